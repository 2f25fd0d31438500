"""The routes of a room: its link, its people, its clock and its next game. All are private."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from pydantic import Field

from prismbox.server import hosting, joining
from prismbox.server.errors import Refusal
from prismbox.server.hall import Hall
from prismbox.server.invites import invitation
from prismbox.server.plans import Plan
from prismbox.server.requests import (
    Body,
    Joining,
    Member,
    NewTable,
    OwnToken,
    Player,
    TheHall,
    TheTable,
    reply,
)
from prismbox.server.seating import hashed, new_token

LONGEST_CLOCK = 3600
MAX_SHARERS = 16

Seconds = Annotated[int, Field(ge=0, le=LONGEST_CLOCK)]

router = APIRouter(include_in_schema=False)


class Order(NewTable):
    turn_clock: Seconds = 0
    # The names of the others who play on the caller's device.
    sharers: list[str] = Field([], max_length=MAX_SHARERS)
    sharer_seats: list[int] = Field([], max_length=MAX_SHARERS)

    async def plan(self, hall: Hall) -> Plan:
        game = await self.chosen_game(hall)
        offered = hall.offers.names_for(game)
        return Plan(game, self.seats, offered, self.turn_clock, self.sharers, self.sharer_seats)


class Filling(Body):
    kind: str


class Naming(Body):
    name: str


class Removing(Naming):
    # If the request comes twice, a newcomer may have the name by then.
    key: OwnToken | None = None


class Switching(Body):
    on: bool


class Timing(Body):
    seconds: Seconds


class Leaving(Body):
    notes: dict[str, str]
    name: str | None = None  # who moves, if not whoever has the caller's seat


class Arriving(Body):
    code: str
    token: OwnToken


@router.get("/r/{room}")
async def enter(hall: TheHall, room: str) -> Response:
    """The room's one link leads to its latest table. The page explains one that is wrong."""
    try:
        room = (await hall.latest(await hall.find(room))).heading.id
    except Refusal:
        room = "".join(filter(str.isalnum, room)) or "-"
    return RedirectResponse(f"/t/{room}")


@router.post("/api/rooms")
async def open_room(hall: TheHall, body: Order) -> Response:
    token = body.token or new_token()
    table = await hall.create(await body.plan(hall), body.name or "", hashed(token))
    return reply({"id": table.heading.id, "token": token}, 201)


@router.post("/api/tables/{table_id}/next")
async def next_game(hall: TheHall, table: TheTable, caller: Member, body: Order) -> Response:
    return reply({"id": (await hall.go_on(table, caller, await body.plan(hall))).heading.id})


@router.post("/api/tables/{table_id}/rematch")
async def rematch(hall: TheHall, table: TheTable, caller: Member) -> Response:
    """It joins the room's next game if there is one, so asking twice does no harm."""
    return reply({"id": (await hall.go_on(table, caller, None)).heading.id})


@router.post("/api/tables/{table_id}/guests")
async def come_in(table: TheTable, body: Joining) -> Response:
    token = body.token or new_token()
    await table.rearrange(lambda at, now: joining.come_in(at, body.name or "", hashed(token), now))
    return reply({"token": token})


@router.post("/api/tables/{table_id}/sit")
async def sit_down(table: TheTable, caller: Member) -> Response:
    await table.rearrange(lambda at, now: joining.sit(at, caller.token_hash or "", now))
    return reply({})


@router.post("/api/tables/{table_id}/sit-sharer")
async def seat_sharer(table: TheTable, caller: Member, body: Naming) -> Response:
    await table.rearrange(lambda at, now: joining.seat_sharer(at, caller, body.name, now))
    return reply({})


@router.put("/api/tables/{table_id}/seats/{number}")
async def fill_seat(
    hall: TheHall, table: TheTable, caller: Member, number: int, body: Filling
) -> Response:
    await table.rearrange(
        lambda _, now: hosting.fill(table, caller, number, body.kind, hall.offers, now)
    )
    return reply({})


@router.put("/api/tables/{table_id}/seats/{number}/person")
async def give_seat(table: TheTable, caller: Member, number: int, body: Naming) -> Response:
    await table.rearrange(lambda _, now: hosting.give_seat(table, caller, body.name, number, now))
    return reply({})


@router.put("/api/tables/{table_id}/seats/{number}/stand-in")
async def stand_in(table: TheTable, caller: Member, number: int, body: Switching) -> Response:
    await table.rearrange(lambda _, now: hosting.stand_in(table, caller, number, body.on, now))
    return reply({})


@router.post("/api/tables/{table_id}/removals")
async def remove(table: TheTable, caller: Member, body: Removing) -> Response:
    if body.key not in table.removals:
        await table.rearrange(lambda at, now: hosting.remove(at, caller, body.name, now))
        if body.key:
            table.removals.append(body.key)
    return reply({})


@router.put("/api/tables/{table_id}/clock")
async def set_clock(table: TheTable, caller: Member, body: Timing) -> Response:
    await table.rearrange(lambda at, now: hosting.set_clock(at, caller, body.seconds, now))
    return reply({})


@router.post("/api/tables/{table_id}/resign")
async def resign(table: TheTable, seat: Player) -> Response:
    await table.resign(seat)
    return reply({})


@router.post("/api/tables/{table_id}/handover")
async def offer_seat(
    request: Request, hall: TheHall, table: TheTable, caller: Member, body: Leaving
) -> Response:
    """The code is in the link's fragment, which no server or proxy is sent."""
    person = table.position.company.person_of(caller, body.name)
    code = hall.handovers.offer(caller.token_hash or "", person.name or "", body.notes)
    return reply(invitation(request, f"/r/{table.heading.room}#seat={code}"))


@router.put("/api/tables/{table_id}/handover")
async def claim_seat(hall: TheHall, table: TheTable, body: Arriving) -> Response:
    heir, latest = hashed(body.token), await hall.latest(table)
    try:
        handover = hall.handovers.claim(body.code, heir)
    except Refusal:
        # A restart forgets the code and its notes, but not a seat that has moved.
        if not latest.position.company.sharing(heir):
            raise
        return reply({"id": latest.heading.id, "notes": {}})
    await latest.rearrange(lambda at, now: joining.change_device(at, handover, heir, now))
    return reply({"id": latest.heading.id, "notes": handover.notes})
