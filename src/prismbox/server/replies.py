"""Replies and refusals as HTTP sends them."""

import json

from pydantic_core import PydanticSerializationError, to_json
from starlette.responses import Response
from starlette.types import Scope

from prismbox.tables.refusals import Code, Refusal

# The header by which the page asks for refusals that it can translate.
PAGE_ACCEPTS = (b"accept", b"application/json; text=keys")
_CODES = {
    400: [Code.NOT_HTTP],
    401: [Code.BAD_TOKEN],
    403: [Code.HOST_ONLY, Code.WRONG_SITE, Code.NO_HINT],
    404: [Code.NOT_FOUND, Code.UNKNOWN_GAME, Code.UNKNOWN_TABLE],
    405: [Code.WRONG_METHOD],
    408: [Code.TOO_SLOW],
    413: [Code.TOO_LARGE],
    422: [
        *(Code.BAD_REQUEST, Code.BAD_OPTION, Code.BAD_SEATS, Code.BAD_NAME, Code.BAD_BATCH),
        *(Code.ILLEGAL_MOVE, Code.TOO_HARD),
    ],
    429: [Code.TOO_MANY],
    431: [Code.LONG_HEADERS],
    503: [Code.SERVER_BUSY, Code.STORE_UNAVAILABLE, Code.WORKER_UNAVAILABLE],
}


def status_of(code: Code) -> int:
    """Every code that is not listed is a conflict with the table's state."""
    return next((status for status, codes in _CODES.items() if code in codes), 409)


def as_json(data: object) -> bytes:
    """Several times as fast as `json.dumps`. Bytes are taken to be JSON already."""
    if isinstance(data, bytes):
        return data
    try:
        return to_json(data)
    except PydanticSerializationError:
        # A lone surrogate, which a caller may send, can be written only as an escape.
        return json.dumps(data, separators=(",", ":")).encode()


def refusal_response(refusal: Refusal, scope: Scope | None = None) -> Response:
    """Only the page gets more than the documented fields. There is no scope before a request."""
    is_for_page = scope is not None and PAGE_ACCEPTS in scope["headers"]
    body = refusal.body_for_page if is_for_page else refusal.body
    headers = {"Retry-After": str(refusal.retry_after)} if refusal.retry_after else {}
    if refusal.code is Code.BAD_TOKEN:
        headers["WWW-Authenticate"] = "Bearer"
    return Response(as_json(body), status_of(refusal.code), headers, "application/json")
