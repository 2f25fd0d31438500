"""What routes take from a request: its body, its table and its seat."""

from functools import partial
from typing import Annotated, Any

from fastapi import Depends, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ConfigDict, Field
from starlette.requests import HTTPConnection

from prismbox.engine.data import Seat
from prismbox.engine.game import Game
from prismbox.server.errors import Code, Refusal
from prismbox.server.hall import Hall
from prismbox.server.plans import game_for
from prismbox.server.seating import Caller
from prismbox.server.table import Table
from prismbox.server.wire import as_json

MAX_ACTIONS = 64
MAX_OPTIONS = 64
MAX_COUNT = 2**31
NOT_A_PLAYER = "Only a player may do that. Send your token as 'Authorization: Bearer TOKEN'."


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


# A caller who makes their own token can send it again if the reply is lost.
OwnToken = Annotated[str, Field(min_length=22, max_length=256, pattern=r"^[A-Za-z0-9._~-]+$")]


class Joining(Body):
    name: str | None = None
    token: OwnToken | None = None


class NewTable(Joining):
    game: str
    options: dict[str, Any] | None = Field(None, max_length=MAX_OPTIONS)
    seats: list[str]

    async def chosen_game(self, hall: Hall) -> Game:
        options = self.options or {}
        size = sum(len(value) for value in options.values() if isinstance(value, str))
        return await hall.workers.read(size, partial(game_for, self.game, options, len(self.seats)))


class NewMove(Body):
    seq: int = Field(ge=0, le=MAX_COUNT)
    actions: list[str] = Field(min_length=1, max_length=MAX_ACTIONS)


class Hello(BaseModel):
    """The first message on a socket."""

    token: str | None = None
    seat: int | None = None
    since: int = Field(0, ge=0, le=MAX_COUNT)


def reply(data: object, status: int = 200) -> Response:
    """Bytes are JSON already."""
    body = data if isinstance(data, bytes) else as_json(data)
    return Response(body, status, media_type="application/json")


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


async def _viewer(
    table: TheTable,
    token: Token,
    seat: Annotated[int | None, Query(include_in_schema=False)] = None,
) -> Caller:
    """`seat` picks among those that share a device."""
    return table.position.company.caller(token, seat)


Viewer = Annotated[Caller, Depends(_viewer)]


async def _member(caller: Viewer) -> Caller:
    if caller.token_hash is None:
        raise Refusal(Code.BAD_TOKEN, NOT_A_PLAYER)
    return caller


async def _player(caller: Viewer) -> Seat:
    if caller.seat is None:
        raise Refusal(Code.BAD_TOKEN, NOT_A_PLAYER)
    return caller.seat


Member = Annotated[Caller, Depends(_member)]
Player = Annotated[Seat, Depends(_player)]
