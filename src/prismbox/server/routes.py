"""The HTTP routes of games and tables. `docs/http.md` says which are public."""

from fastapi import APIRouter, Response

from prismbox.server.catalogue import catalogue
from prismbox.server.errors import Code, Refusal
from prismbox.server.hall import game_for
from prismbox.server.requests import (
    Filling,
    Joining,
    NewMove,
    NewTable,
    Player,
    Since,
    TheHall,
    TheTable,
    Token,
    Viewer,
    reply,
)
from prismbox.server.seating import new_token
from prismbox.server.snapshot import snapshot

public = APIRouter()
private = APIRouter(include_in_schema=False)


@public.get("/healthz")
async def health() -> Response:
    return reply({"status": "ok"})


@public.post("/api/tables", status_code=201)
async def create_table(hall: TheHall, body: NewTable) -> Response:
    game, token = game_for(body.game, body.options or {}, len(body.seats)), new_token()
    heading = (await hall.create(game, body.seats, body.name or "", token)).heading
    return reply({"id": heading.id, "seat": heading.host, "token": token}, 201)


@public.post("/api/tables/{table_id}/join")
async def join(table: TheTable, body: Joining) -> Response:
    token = new_token()
    return reply({"seat": await table.join(body.name or "", token), "token": token})


@public.get("/api/tables/{table_id}")
async def look(table: TheTable, seat: Viewer, since: Since = 0) -> Response:
    return reply(snapshot(table, seat, since))


@public.post("/api/tables/{table_id}/moves")
async def move(table: TheTable, seat: Player, body: NewMove, since: Since = 0) -> Response:
    await table.move(seat, body.seq, body.actions)
    return reply(snapshot(table, seat, since))


@public.get("/api/tables/{table_id}/record")
async def record(table: TheTable) -> Response:
    if table.position.status != "over":
        raise Refusal(Code.NOT_OVER, "A record holds every secret, so it comes after the game.")
    return reply(table.position.state.record())


@private.get("/api/games")
async def games() -> Response:
    return reply(catalogue())


@private.post("/api/caution")
async def caution(body: NewTable) -> Response:
    return reply({"caution": game_for(body.game, body.options or {}, len(body.seats)).caution})


@private.get("/api/tables/{table_id}/why")
async def why_not(table: TheTable, seat: Player, action: str) -> Response:
    if seat not in table.position.to_act:
        return reply({"reason": "It is not your turn."})
    return reply({"reason": table.position.state.why_not(seat, action)})


@private.put("/api/tables/{table_id}/seats/{seat}")
async def fill_seat(table: TheTable, asker: Player, seat: int, body: Filling) -> Response:
    await table.fill(asker, seat, body.kind)
    return reply({})


@private.post("/api/tables/{table_id}/rematch")
async def rematch(hall: TheHall, table: TheTable, seat: Player, token: Token) -> Response:
    """The caller's token holds their new seat too, so asking twice does no harm."""
    new, new_seat = await hall.rematch(table, seat, token or "")
    return reply({"id": new.heading.id, "seat": new_seat, "token": token})
