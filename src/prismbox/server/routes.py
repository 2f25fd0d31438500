"""The HTTP routes of games and tables. `docs/http.md` says which are public."""

from fastapi import APIRouter, Response

from prismbox.engine.data import Seat
from prismbox.server import joining
from prismbox.server.catalogue import catalogue
from prismbox.server.errors import Code, Refusal
from prismbox.server.plans import Plan
from prismbox.server.replies import Created, Joined, Snapshot
from prismbox.server.requests import (
    Joining,
    NewMove,
    NewTable,
    Player,
    Since,
    TheHall,
    TheTable,
    Viewer,
    reply,
)
from prismbox.server.seating import Caller, hashed, new_token
from prismbox.server.snapshot import snapshot
from prismbox.server.table import Table

public = APIRouter()
private = APIRouter(include_in_schema=False)


@public.get("/healthz")
async def health(hall: TheHall) -> Response:
    await hall.store.check()
    return reply({"status": "ok"})


@public.post("/api/tables", status_code=201, response_model=Created)
async def create_table(hall: TheHall, body: NewTable) -> Response:
    game, token = await body.chosen_game(hall), body.token or new_token()
    plan = Plan(game, body.seats, hall.offers.names_for(game))
    table = await hall.create(plan, body.name or "", hashed(token))
    return reply({"id": table.heading.id, "seat": _seat_of(token, table), "token": token}, 201)


@public.post("/api/tables/{table_id}/join", response_model=Joined)
async def join(table: TheTable, body: Joining) -> Response:
    token = body.token or new_token()
    await table.rearrange(lambda at, now: joining.join(at, body.name or "", hashed(token), now))
    return reply({"seat": _seat_of(token, table), "token": token})


def _seat_of(token: str, table: Table) -> Seat:
    if (seat := table.position.company.caller(token).seat) is None:
        raise Refusal(Code.TABLE_FULL, "Your seat has been given away. You can still watch.")
    return seat


@public.get("/api/tables/{table_id}", response_model=Snapshot)
async def look(table: TheTable, caller: Viewer, since: Since = 0) -> Response:
    return reply(snapshot(table, caller, since).json)


@public.post("/api/tables/{table_id}/moves", response_model=Snapshot)
async def move(
    table: TheTable, caller: Viewer, seat: Player, body: NewMove, since: Since = 0
) -> Response:
    return reply(await moved(table, caller, seat, body, since))


async def moved(table: Table, caller: Caller, seat: Seat, move: NewMove, since: int) -> bytes:
    await table.move(seat, move.seq, move.actions)
    return snapshot(table, caller, since).json


@public.get("/api/tables/{table_id}/record")
async def record(table: TheTable) -> Response:
    if table.position.status != "over":
        raise Refusal(Code.NOT_OVER, "A record holds every secret, so it comes after the game.")
    return reply(table.position.state.record())


@private.get("/api/games")
async def games(hall: TheHall) -> Response:
    return reply(catalogue(hall.offers))


@private.post("/api/caution")
async def caution(hall: TheHall, body: NewTable) -> Response:
    return reply({"caution": (await body.chosen_game(hall)).caution})


@private.get("/api/tables/{table_id}/why")
async def why_not(table: TheTable, seat: Player, action: str) -> Response:
    if seat not in table.position.to_act:
        return reply({"reason": "It is not your turn."})
    return reply({"reason": table.position.state.why_not(seat, action)})
