"""The calls that open a room, bring people into it, and take it on to its next game."""

from collections.abc import Container, Sequence
from typing import Annotated, Literal, TypedDict

from prismbox.bots.levels import DEFAULT_BOT, levels
from prismbox.engine.data import Seat
from prismbox.engine.messages import Message
from prismbox.tables.calls.client import OWN_TOKEN, Bounds, Client, Invite, NewToken, call
from prismbox.tables.calls.options import Options, chosen_game
from prismbox.tables.calls.seats import Seconds, with_device_seated
from prismbox.tables.core import Core
from prismbox.tables.playtests import FIXED_OPTIONS, NO_PLAYTEST
from prismbox.tables.position import Position
from prismbox.tables.refusals import Code, Refusal
from prismbox.tables.rooms.handover import expired_link
from prismbox.tables.rooms.people import HUMAN, Caller, hashed, new_token
from prismbox.tables.rooms.plans import Plan, guests_for_bots
from prismbox.tables.solo.origins import RATED, in_force
from prismbox.tables.solo.rated import check_rated
from prismbox.tables.table import Table

Sharers = Annotated[Sequence[str], Bounds(max_length=16)]
SharerSeats = Annotated[Sequence[Seat], Bounds(max_length=16)]


class Joined(TypedDict):
    seat: Seat
    token: str


class Created(Joined):
    id: str


class HandedOver(TypedDict):
    id: str  # of the room's latest table
    notes: dict[str, str]


@call
async def create_table(
    core: Core,
    *,
    name: str | None = None,
    token: NewToken = None,
    game: str,
    options: Options = None,
    seats: list[str],
) -> Created:
    """The public form of `open_room`."""
    return await open_room(core, game, seats, options, name, token)


@call
async def open_room(
    core: Core,
    game: str,
    seats: list[str],
    options: Options = None,
    name: str | None = None,
    token: NewToken = None,
    turn_clock: Seconds = 0,
    sharers: Sharers = (),
    sharer_seats: SharerSeats = (),
    is_rated: bool = False,
) -> Created:
    """Makes a room and its first table. The caller is the host, and takes the first human seat."""
    chosen, token = await chosen_game(core, game, options, seats), token or new_token()
    plan = Plan(chosen, seats, core.workers.custom_bots(chosen), turn_clock, sharers, sharer_seats)
    table = await core.open_room(_rated(plan) if is_rated else plan, name or "", hashed(token))
    return {"id": table.info.id, "seat": seat_of(token, table), "token": token}


@call
async def join(
    core: Core, table_id: str, name: str | None = None, token: NewToken = None
) -> Joined:
    table, token = await core.find(table_id), token or new_token()
    token_hash = hashed(token)

    def change(position: Position, now: float) -> Position:
        roster = position.roster
        if roster.on_device(token_hash):
            return with_device_seated(position, token_hash, now)
        roster.check_new_token(token_hash)
        return position.with_roster(roster.with_player(name or "", token_hash), now)

    await table.change_room(change)
    return {"seat": seat_of(token, table), "token": token}


@call
async def join_as_guest(
    core: Core, table_id: str, name: str | None = None, token: NewToken = None
) -> dict[Literal["token"], str]:
    table, token = await core.find(table_id), token or new_token()
    token_hash = hashed(token)

    def change(position: Position, now: float) -> Position:
        roster = position.roster
        if roster.on_device(token_hash):
            return position
        roster.check_new_token(token_hash)
        return position.with_roster(roster.with_guest(name or "", token_hash, "Guest"), now)

    await table.change_room(change)
    return {"token": token}


@call
async def invite(client: Client, table_id: str, review: bool = False) -> Invite:
    """Returns the link to the table's room, or to its review."""
    info = (await client.core.find(table_id)).info
    return client.invite_to(f"/review/{info.id}" if review else f"/r/{info.room}")


@call
async def next_game(
    client: Client,
    table_id: str,
    game: str,
    seats: list[str],
    options: Options = None,
    turn_clock: Seconds = 0,
    sharers: Sharers = (),
    sharer_seats: SharerSeats = (),
    is_rated: bool = False,
) -> dict[Literal["id"], str]:
    """Makes the room's next table, or joins it if someone else has."""
    core, (table, caller) = client.core, await client.as_member(table_id)
    chosen = await chosen_game(core, game, options, seats)
    plan = Plan(chosen, seats, core.workers.custom_bots(chosen), turn_clock, sharers, sharer_seats)
    plan = _rated(plan) if is_rated else plan
    return {"id": (await _next_table(core, table, caller, plan)).info.id}


@call
async def rematch(client: Client, table_id: str) -> dict[Literal["id"], str]:
    """As `next_game`, with the same game and seats. Guests who are waiting replace bots. In a
    playtest, the study decides the options."""
    table, caller = await client.as_member(table_id)
    return {"id": (await _next_table(client.core, table, caller, None)).info.id}


@call
async def offer_handover(
    client: Client, table_id: str, notes: dict[str, str], name: str | None = None
) -> Invite:
    """Returns a link that moves one person to another device, with the page's notes."""
    table, caller = await client.as_member(table_id)
    person = table.position.roster.person_of(caller, name)
    code = client.core.handovers.offer(
        caller.token_hash or "", person.identity, notes, client.address
    )
    # A link's fragment is sent to no server or proxy.
    return client.invite_to(f"/r/{table.info.room}#seat={code}")


@call
async def claim_handover(
    core: Core, table_id: str, code: str, token: Annotated[str, OWN_TOKEN]
) -> HandedOver:
    """Moves that person to this token. Any others on their old device stay there."""
    table, token_hash = await core.latest(await core.find(table_id)), hashed(token)
    try:
        handover = core.handovers.claim(code, token_hash)
    except Refusal:
        # A restart forgets the code and its notes, but not a seat that has moved.
        if not table.position.roster.on_device(token_hash):
            raise
        return {"id": table.info.id, "notes": {}}

    def change(position: Position, now: float) -> Position:
        roster = position.roster
        person = roster.known_as(handover.identity)
        if not person or person.token_hash not in (handover.token_hash, token_hash):
            raise expired_link()
        roster.check_new_token(token_hash)
        return position.with_roster(roster.with_new_token(person, token_hash), now)

    await table.change_room(change)
    return {"id": table.info.id, "notes": handover.notes}


def _rated(plan: Plan) -> Plan:
    check_rated(plan.game, plan.kinds)
    return plan._replace(origin=RATED)


def seat_of(token: str, table: Table) -> Seat:
    if (seat := table.position.roster.caller(token).seat) is None:
        message = Message("Your seat has been given away. You can still watch.")
        raise Refusal(Code.TABLE_FULL, message)
    return seat


async def _next_table(core: Core, table: Table, caller: Caller, plan: Plan | None) -> Table:
    """The first to ask makes the table, as planned or else as a rematch. The rest join it."""
    token_hash = caller.token_hash or ""
    async with table.locked() as position:
        position.roster.check_member(token_hash)
        if table.next_table is None:
            _check_may_go_on(table, caller, plan)
            if plan:
                new = await _planned_table(core, table, token_hash, plan)
            elif table.info.study:
                new = await _next_playtest_table(core, table, token_hash)
            else:
                new = await _rematch_table(core, table, token_hash)
            table.next_table = {"id": new.info.id, "game": new.position.state.game.id}
            table.publish()
            return new

    def change(position: Position, now: float) -> Position:
        position.roster.check_member(token_hash)
        return position.with_roster(position.roster.with_device_seated(token_hash), now)

    latest = await core.latest(table)
    await latest.change_room(change)
    return latest


async def _planned_table(core: Core, table: Table, token_hash: str, plan: Plan) -> Table:
    before, state = table.position.roster, table.position.state
    roster = plan.next_roster(before, state, token_hash, table.connected)
    return await core.create(plan, roster, token_hash, table)


async def _next_playtest_table(core: Core, table: Table, token_hash: str) -> Table:
    """Seats the players and any guests who are there, with the variant whose turn it is."""
    study, roster = core.blind_study, table.position.roster
    if not study or study.title != table.info.study:
        raise Refusal(Code.NOT_FOUND, NO_PLAYTEST)
    here = (token_hash, *table.connected)
    people = sum(each in roster.seated or each.token_hash in here for each in roster.people)
    people = min(people, study.most_people)
    async with core.playtests.next_plan(people, core.clock(), table.info.variant) as plan:
        return await _planned_table(core, table, token_hash, plan)


async def _rematch_table(core: Core, table: Table, token_hash: str) -> Table:
    position = table.position
    guests = guests_for_bots(position.roster, token_hash, table.connected)
    plan = _rematch_plan(core, position, guests)
    if in_force(table.info.origin, position) == RATED and plan.kinds.count(HUMAN) == 1:
        plan = plan._replace(origin=RATED)
    roster = plan.rematch_roster(position.roster, position.state, token_hash, guests)
    return await core.create(plan, roster, token_hash, table)


def _rematch_plan(core: Core, position: Position, for_guests: Container[Seat]) -> Plan:
    game = position.state.game
    custom_bots = core.workers.custom_bots(game)
    # The host may have stopped offering one of its own bots.
    known = (HUMAN, *levels(game), *custom_bots)
    kinds = [each.kind if each.kind in known else DEFAULT_BOT for each in position.seated]
    kinds = [HUMAN if seat in for_guests else kind for seat, kind in enumerate(kinds)]
    return Plan(game, kinds, custom_bots, position.turn_clock)


def _check_may_go_on(table: Table, caller: Caller, plan: Plan | None) -> None:
    roster, status = table.position.roster, table.position.status
    if plan and table.info.study:
        raise Refusal(Code.BAD_OPTION, FIXED_OPTIONS)
    if status == "playing" or (status == "waiting" and plan is None):
        raise Refusal(Code.NOT_OVER, Message("The next game has to wait until this one is over."))
    has_played = status == "over" and roster.seats_of(caller.token_hash)
    if not (has_played or table.may_fill(caller)):
        message = Message("The host chooses the game, or after one, any of its players.")
        raise Refusal(Code.HOST_ONLY, message)
