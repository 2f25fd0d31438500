"""What routes take from a request: its body, its table and its seat."""

import json
from typing import Annotated, Any

from fastapi import Depends, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict, Field
from starlette.requests import HTTPConnection

from prismbox.engine.data import Seat
from prismbox.server.errors import Code, Refusal
from prismbox.server.hall import Hall
from prismbox.server.table import Table

MAX_ACTIONS = 64
MAX_COUNT = 2**31


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Joining(Body):
    name: str | None = None


class NewTable(Joining):
    game: str
    options: dict[str, Any] | None = None
    seats: list[str]


class Filling(Body):
    kind: str


class NewMove(Body):
    seq: int = Field(ge=0, le=MAX_COUNT)
    actions: list[str] = Field(min_length=1, max_length=MAX_ACTIONS)


class Hello(BaseModel):
    """The first message on a socket."""

    token: str | None = None
    since: int = Field(0, ge=0, le=MAX_COUNT)


def as_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def reply(data: object, status: int = 200) -> Response:
    """FastAPI's own encoder is ten times slower."""
    return Response(as_json(data), status, media_type="application/json")


async def _hall(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


TheHall = Annotated[Hall, Depends(_hall)]
Since = Annotated[int, Query(ge=0, le=MAX_COUNT)]
_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _table(hall: TheHall, table_id: str) -> Table:
    return await hall.find(table_id)


async def _token(request: Request, bearer: _Bearer) -> str | None:
    if bearer is None and "authorization" in request.headers:
        raise Refusal(Code.BAD_TOKEN, "Send a seat's token as 'Authorization: Bearer TOKEN'.")
    return bearer.credentials if bearer else None


TheTable = Annotated[Table, Depends(_table)]
Token = Annotated[str | None, Depends(_token)]


async def _viewer(table: TheTable, token: Token) -> Seat | None:
    return table.seat_of(token)


Viewer = Annotated[Seat | None, Depends(_viewer)]


async def _player(seat: Viewer) -> Seat:
    if seat is None:
        message = "Only a player may do that. Send your token as 'Authorization: Bearer TOKEN'."
        raise Refusal(Code.BAD_TOKEN, message)
    return seat


Player = Annotated[Seat, Depends(_player)]
