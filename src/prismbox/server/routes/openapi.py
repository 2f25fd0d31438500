"""The OpenAPI schema of the public routes. FastAPI writes it, and serves no request."""

from collections.abc import Iterable
from importlib.metadata import version
from inspect import Parameter, Signature
from typing import Annotated, Any, Literal

from fastapi import Depends, FastAPI
from fastapi.security import HTTPBearer
from pydantic import BaseModel

from prismbox.engine.options import Value
from prismbox.server.routes.endpoints import Endpoint


class Fault(BaseModel):
    code: str
    message: str


class Refused(BaseModel):
    error: Fault


class Joined(BaseModel):
    seat: int
    token: str


class Created(Joined):
    id: str


class SeatView(BaseModel):
    name: str | None
    kind: str
    connected: bool


class Result(BaseModel):
    winners: list[int]
    scores: list[int]


class Snapshot(BaseModel):
    """Any other field, and the insides of `view` and `events`, are private to the page."""

    game: str
    options: dict[str, Value]
    seat: int | None
    seats: list[SeatView]
    status: Literal["waiting", "playing", "over"]
    version: int
    seq: int
    to_act: list[int]
    seconds_left: float | None
    legal_actions: list[str]
    view: dict[str, Any] | None
    events: list[dict[str, Any]]
    result: Result | None


# By the call's name. Generated clients depend on the models' names.
REPLIES = {"create_table": Created, "join": Joined, "look": Snapshot, "move": Snapshot}
BODY_NAMES = {"create_table": "NewTable", "join": "Joining", "move": "NewMove"}
REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refused, "description": "Refused"},
    503: {"model": Refused, "description": "Not just now: send it again"},
}


def schema_of(endpoints: Iterable[Endpoint]) -> dict[str, Any]:
    app = FastAPI(title="prismbox", version=version("prismbox"), responses=REFUSALS)
    app.add_api_route("/healthz", lambda: None, name="health")
    for endpoint in endpoints:
        name = endpoint.call.__name__
        app.add_api_route(
            endpoint.path,
            _handler_with_signature(endpoint, BODY_NAMES.get(name, name)),
            name=name,
            methods=[endpoint.method],
            status_code=endpoint.status,
            response_model=REPLIES.get(name),
            dependencies=[Depends(HTTPBearer())] if endpoint.takes_client else [],
        )
    return app.openapi()


def _handler_with_signature(endpoint: Endpoint, body_name: str) -> Any:
    """FastAPI reads a route's parameters from the signature of its handler."""
    parameters = [
        Parameter(
            name,
            Parameter.KEYWORD_ONLY,
            annotation=Annotated[kind, *field.metadata, None],
            default=Parameter.empty if field.is_required() else field.default,
        )
        for name, (kind, field) in endpoint.fields(endpoint.in_path + endpoint.in_query).items()
    ]
    if endpoint.in_body:
        body = endpoint.body_model(body_name)
        parameters.append(Parameter("body", Parameter.KEYWORD_ONLY, annotation=body))
    handler: Any = lambda: None  # noqa: E731
    handler.__signature__ = Signature(parameters)
    return handler
