"""Turns an HTTP request into a call of the table core, and the call's result into the reply."""

import inspect
import json
from collections.abc import Mapping
from dataclasses import asdict
from functools import cached_property, partial
from typing import Annotated, Any, get_args, get_origin
from urllib.parse import parse_qsl

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model
from starlette.types import Receive, Scope, Send

from prismbox.engine.errors import BadInput, quoted
from prismbox.engine.messages import Message, for_page, sentences
from prismbox.server.net.rate_limits import ADDRESS
from prismbox.server.replies import as_json
from prismbox.server.routes.invites import invite_to
from prismbox.tables.calls.client import Bounds, Call, Client
from prismbox.tables.refusals import Code, Refusal

NOT_AN_OBJECT = "The body should be a JSON object, sent as Content-Type: application/json."
NOT_BEARER = "Send a seat's token as 'Authorization: Bearer TOKEN'."
STRICT = ConfigDict(strict=True, extra="forbid")


class Endpoint:
    """The ASGI application of one call. The call's signature says what a request must hold.

    An argument that the path names is in the path. `file` is the whole body, and `query` the whole
    query. `since` is in the query, and so are the rest if there is a `file` or the method is GET.
    Otherwise the rest are the fields of a JSON body.
    """

    def __init__(self, method: str, path: str, call: Call, status: int = 200) -> None:
        self.method, self.path, self.call, self.status = method, path, call, status
        first, *self.arguments = inspect.signature(call).parameters.values()
        self.takes_client = first.annotation is Client
        names = [each.name for each in self.arguments]
        self._takes_file, self._takes_query = "file" in names, "query" in names
        rest = [name for name in names if name not in ("file", "query")]
        self.in_path = [name for name in rest if f"{{{name}}}" in path]
        has_json = method != "GET" and not self._takes_file
        self.in_body = [name for name in rest if has_json and name not in (*self.in_path, "since")]
        self.in_query = [name for name in rest if name not in (*self.in_path, *self.in_body)]

    def fields(self, names: list[str]) -> dict[str, Any]:
        return {each.name: _field(each) for each in self.arguments if each.name in names}

    @cached_property
    def _url_model(self) -> type[BaseModel]:
        fields = self.fields(self.in_path + self.in_query)
        if self.takes_client:
            fields["client_seat"] = int | None, None
        return create_model("Url", **fields)

    def body_model(self, name: str = "Body") -> type[BaseModel]:
        return create_model(name, __config__=STRICT, **self.fields(self.in_body))

    _body_model = cached_property(body_model)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = dict(reversed(scope["headers"]))
        query = scope["query_string"].decode("latin-1")
        given = dict(parse_qsl(query, keep_blank_values=True))
        # The query's `seat` is the caller's own. A `seat` in the path is an argument.
        given["client_seat"] = given.get("seat")
        # `net` has read the body within its limits, and passes it on as one message.
        body = (await receive())["body"] if self._takes_file or self.in_body else b""
        data = _json(body, headers) if self.in_body else None
        first = scope["app"].core
        try:
            arguments = _checked(self._url_model, given | scope["path_params"])
            if self.in_body:
                arguments |= _checked(self._body_model, data)
        except BadInput:
            await self._check_table_and_token(scope, headers)
            raise
        if self._takes_query:
            arguments["query"] = query
        if self._takes_file:
            arguments["file"] = body
        if self.takes_client:
            seat, invite = arguments.pop("client_seat"), partial(invite_to, scope)
            first = Client(first, _token(headers), seat, ADDRESS.get(), invite)
        reply = as_json(for_page(await self.call(first, **arguments)))
        head = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(reply))]
        await send({"type": "http.response.start", "status": self.status, "headers": head})
        await send({"type": "http.response.body", "body": reply})

    async def _check_table_and_token(self, scope: Scope, headers: Mapping[bytes, bytes]) -> None:
        """A caller hears of a wrong table or token before any fault in the arguments."""
        if table_id := scope["path_params"].get("table_id"):
            await scope["app"].core.find(table_id)
            if self.takes_client:
                client = Client(scope["app"].core, _token(headers))
                await (client.as_viewer if self.method == "GET" else client.as_member)(table_id)


def _field(argument: inspect.Parameter) -> tuple[Any, Any]:
    kind, bounds = argument.annotation, Bounds()
    if get_origin(kind) is Annotated:
        kind, bounds = get_args(kind)
    default = ... if argument.default is argument.empty else argument.default
    return kind, Field(default, **asdict(bounds))


def _token(headers: Mapping[bytes, bytes]) -> str | None:
    if b"authorization" not in headers:
        return None
    scheme, _, token = headers[b"authorization"].decode("latin-1").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Refusal(Code.BAD_TOKEN, NOT_BEARER)
    return token.strip()


def _json(body: bytes, headers: Mapping[bytes, bytes]) -> object:
    media_type = headers.get(b"content-type", b"").partition(b";")[0].strip().lower()
    is_json = media_type.startswith(b"application/") and media_type.endswith((b"/json", b"+json"))
    try:
        return json.loads(body) if body and is_json else None
    except (ValueError, RecursionError):
        raise BadInput("The body is not valid JSON.") from None


def _checked(model: type[BaseModel], data: object) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise BadInput(NOT_AN_OBJECT)
    try:
        return vars(model.model_validate(data))
    except ValidationError as error:
        fault = error.errors()[0]
    field = quoted(".".join(map(str, fault["loc"])).removeprefix("client_"))
    if fault["type"] == "missing":
        raise BadInput(f"The field {field} is missing.")
    if fault["type"] == "extra_forbidden":
        raise BadInput(f"There is no field {field} in this request.")
    problem = Message("The field {field, label} is wrong.", field=field)
    raise BadInput(sentences(problem, f"{fault['msg']}."))
