"""The calls that change a table's seats or its turn clock, and who may make each.

Each checks and changes the position inside `change_room`, where no other change can come between.
Where the position is already as asked, it is returned as it is.
"""

from typing import Annotated

from prismbox.bots.levels import DEFAULT_BOT
from prismbox.engine.data import Seat
from prismbox.engine.messages import Message
from prismbox.tables.calls.client import Bounds, Client, call
from prismbox.tables.playtests import FIXED_OPTIONS
from prismbox.tables.position import Position
from prismbox.tables.refusals import Code, Refusal
from prismbox.tables.rooms.people import Participant, new_seat

Seconds = Annotated[int, Bounds(ge=0, le=3600)]


@call
async def sit_down(client: Client, table_id: str) -> None:
    """Seats the guests of the caller's device."""
    table, caller = await client.as_member(table_id)
    await table.change_room(lambda at, now: with_device_seated(at, caller.token_hash or "", now))


@call
async def seat_sharer(client: Client, table_id: str, name: str) -> None:
    """Seats one more of the people on the caller's device."""
    table, caller = await client.as_member(table_id)

    def change(position: Position, now: float) -> Position:
        roster = position.roster
        person = roster.person_of(caller, name)
        if person in roster.seated:
            return position
        return position.with_roster(roster.with_guest_seated(person, roster.free_seat()), now)

    await table.change_room(change)


@call
async def fill_seat(client: Client, table_id: str, seat: Seat, kind: str) -> None:
    """Gives an empty seat to a bot, or frees a bot's seat or a kept one for anybody."""
    table, caller = await client.as_member(table_id)

    def change(position: Position, now: float) -> Position:
        if not table.may_fill(caller):
            message = Message("Only the host, or whoever chose this game, may fill a seat.")
            raise Refusal(Code.HOST_ONLY, message)
        before, game = _seated_at(position, seat), position.state.game
        if before.kind == kind and not before.kept_for:
            return position
        if before.token_hash or position.status != "waiting":
            raise Refusal(Code.SEAT_TAKEN, Message("That seat has been taken."))
        after = new_seat(kind, game, client.core.workers.custom_bots(game))
        return position.with_roster(position.roster.with_seat(seat, after), now)

    await table.change_room(change)


@call
async def give_seat(client: Client, table_id: str, seat: Seat, name: str) -> None:
    """A guest takes over from a bot, and so sees its secrets. That is why the host decides."""
    table, caller = await client.as_member(table_id)

    def change(position: Position, now: float) -> Position:
        table.check_host(caller, Message("Only the host may give a seat away."))
        roster = position.roster
        guest = roster.named(name)
        if roster.seat_of(guest) == seat:
            return position
        if guest not in roster.guests:
            raise Refusal(Code.SEAT_TAKEN, Message("{who, name} has a seat already.", who=name))
        if position.status == "over" or not _seated_at(position, seat).bot:
            message = Message("Only a seat that a bot is playing can be given away.")
            raise Refusal(Code.SEAT_TAKEN, message)
        if position.seated[seat].token_hash in table.connected:
            raise _still_theirs(position.seated[seat])
        return position.with_roster(roster.with_guest_seated(guest, seat), now)

    await table.change_room(change)


@call
async def set_stand_in(client: Client, table_id: str, seat: Seat, on: bool) -> None:
    """People decide for their own seats. Any player may call a bot for one who is away."""
    table, caller = await client.as_member(table_id)

    def change(position: Position, now: float) -> Position:
        player, roster = _seated_at(position, seat), position.roster
        if not player.is_bot and bool(player.stand_in) == on:
            return position
        if position.status != "playing" or player.is_bot:
            message = Message("A bot stands in only for a person, while a game is on.")
            raise Refusal(Code.BAD_SEATS, message)
        if player.token_hash != caller.token_hash:
            if not (roster.seats_of(caller.token_hash) or table.is_host(caller)):
                raise Refusal(Code.HOST_ONLY, Message("Only a player or the host may do that."))
            if on and player.token_hash in table.connected:
                raise _still_theirs(player)
        return position.with_stand_in(seat, DEFAULT_BOT if on else None, now)

    await table.change_room(change)


@call
async def set_clock(client: Client, table_id: str, seconds: Seconds) -> None:
    """The host sets the turn clock. Once it has stopped, any player may restart it as it is."""
    table, caller = await client.as_member(table_id)

    def change(position: Position, now: float) -> Position:
        if table.info.study and seconds != position.turn_clock:
            raise Refusal(Code.BAD_OPTION, FIXED_OPTIONS)
        if not (seconds == position.turn_clock and position.roster.seats_of(caller.token_hash)):
            table.check_host(caller, Message("Only the host may set the turn clock."))
        return position.with_clock(seconds, now)

    await table.change_room(change)


def with_device_seated(position: Position, token_hash: str, now: float) -> Position:
    roster = position.roster.with_device_seated(token_hash)
    if not roster.seats_of(token_hash):
        raise roster.no_free_seat()
    return position.with_roster(roster, now)


def _still_theirs(player: Participant) -> Refusal:
    message = Message("{who, name} is connected, so the seat stays theirs.", who=player.name or "")
    return Refusal(Code.SEAT_TAKEN, message)


def _seated_at(position: Position, seat: Seat) -> Participant:
    if seat not in position.state.all_seats:
        raise Refusal(Code.BAD_SEATS, f"This table has {len(position.seated)} seats.")
    return position.seated[seat]
