"""Every way that the server says no, and how each reaches a caller."""

from enum import Enum
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from prismbox.engine.errors import BadInput, quoted
from prismbox.server.wire import as_json


class Code(Enum):
    """A code's name in lower case is what callers see. Its value ends with its HTTP status."""

    NOT_HTTP = "http", 400
    BAD_REQUEST = "request", 422
    BAD_OPTION = "option", 422
    BAD_SEATS = "seats", 422
    BAD_NAME = "name", 422
    ILLEGAL_MOVE = "move", 422
    BAD_BATCH = "batch", 422
    BAD_TOKEN = "token", 401
    HOST_ONLY = "host", 403
    WRONG_SITE = "site", 403
    NO_HINT = "hint", 403
    NOT_FOUND = "route", 404
    UNKNOWN_GAME = "game", 404
    UNKNOWN_TABLE = "table", 404
    WRONG_METHOD = "method", 405
    TOO_SLOW = "wait", 408
    STALE_SEQ = "seq", 409
    SEAT_TAKEN = "seat", 409
    TABLE_FULL = "full", 409
    NOT_STARTED = "start", 409
    NOT_OVER = "end", 409
    NO_NETWORK = "network", 409
    UNREADABLE_TABLE = "replay", 409
    BROKEN_GAME = "fault", 409
    TOO_LONG = "length", 409
    TOO_LARGE = "size", 413
    TOO_HARD = "time", 422
    TOO_MANY = "rate", 429
    LONG_HEADERS = "headers", 431
    SERVER_BUSY = "connections", 503
    STORE_UNAVAILABLE = "store", 503
    WORKER_UNAVAILABLE = "worker", 503

    @property
    def status(self) -> int:
        return self.value[1]


class Refusal(Exception):
    """The message is fit to show, and depends on no secret."""

    def __init__(self, code: Code, message: str, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.headers = {"Retry-After": str(retry_after)} if retry_after else {}
        if code is Code.BAD_TOKEN:
            self.headers["WWW-Authenticate"] = "Bearer"

    def __reduce__(self) -> tuple[type["Refusal"], tuple[Code, str]]:
        """So that a worker can raise one."""
        return Refusal, (self.code, str(self))

    @property
    def body(self) -> dict[str, Any]:
        return {"error": {"code": self.code.name.lower(), "message": str(self)}}

    def response(self) -> Response:
        return Response(as_json(self.body), self.code.status, self.headers, "application/json")


def answer_errors_alike(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(request: Request, refusal: Refusal) -> Response:
        return refusal.response()

    @app.exception_handler(BadInput)
    async def bad(request: Request, error: BadInput) -> Response:
        return Refusal(Code.BAD_REQUEST, str(error)).response()

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        return Refusal(Code.BAD_REQUEST, in_words(error.errors()[0])).response()

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> Response:
        path = quoted(request.scope["path"])
        if error.status_code == Code.NOT_FOUND.status:
            refusal = Refusal(Code.NOT_FOUND, f"There is nothing at {path}.")
        elif error.status_code == Code.WRONG_METHOD.status:
            refusal = Refusal(Code.WRONG_METHOD, f"{path} does not take {request.method}.")
        else:
            refusal = Refusal(Code.BAD_REQUEST, "The body is not valid JSON.")
        response = refusal.response()
        response.headers.update(error.headers or {})
        return response


def in_words(fault: Any) -> str:
    """One of pydantic's faults, which are placed by a path such as ("body", "seats", 0)."""
    if fault["type"] == "json_invalid":
        return "The body is not valid JSON."
    field = ".".join(map(str, fault["loc"][1:]))
    if not field:
        return "The body should be a JSON object, sent as Content-Type: application/json."
    if fault["type"] == "missing":
        return f"The field {quoted(field)} is missing."
    if fault["type"] == "extra_forbidden":
        return f"There is no field {quoted(field)} in this request."
    return f"The field {quoted(field)} is wrong. {fault['msg']}."
