"""The calls about one person in a room: their name, their role, leaving, and coming back.

`name` picks a person. It may be left out for the caller, unless they share their device.
"""

from prismbox.engine.errors import quoted
from prismbox.engine.messages import Message
from prismbox.tables.calls.client import Client, NewToken, call
from prismbox.tables.position import Position
from prismbox.tables.refusals import Code, Refusal
from prismbox.tables.rooms.people import Participant, checked_name, free_name, hashed
from prismbox.tables.rooms.roster import Roster
from prismbox.tables.table import Table


@call
async def rename(client: Client, table_id: str, new_name: str, name: str | None = None) -> None:
    table, caller = await client.as_member(table_id)
    if not (wanted := checked_name(new_name)):
        raise Refusal(Code.BAD_NAME, Message("A name needs at least one letter."))

    def change(position: Position, now: float) -> Position:
        roster = position.roster
        here = [each.name for each in roster.on_device(caller.token_hash)]
        if name is not None and name not in here and wanted in here:
            return position
        person = roster.person_of(caller, name)
        if free_name(wanted, []) != wanted:
            message = Message("The page calls every player {name, label}.", name=quoted(wanted))
            raise Refusal(Code.BAD_NAME, message)
        if free_name(wanted, set(roster.names_in_use) - {person.name}) != wanted:
            message = Message("Someone here is already called {who, name}.", who=wanted)
            raise Refusal(Code.BAD_NAME, message)
        return position.with_roster(roster.with_name(person, wanted), now)

    await table.change_room(change)


@call
async def set_host(client: Client, table_id: str, name: str) -> None:
    """Hands the role on for good, which someone who has only borrowed it may not."""
    table, caller = await client.as_member(table_id)

    def change(position: Position, now: float) -> Position:
        roster = position.roster
        if (person := roster.named(name)).is_host:
            return position
        if not roster.is_host(caller.token_hash):
            message = Message("Only the room's own host may hand that role on.")
            raise Refusal(Code.HOST_ONLY, message)
        return position.with_roster(roster.with_host(person), now)

    await table.change_room(change)


@call
async def leave_seat(
    client: Client, table_id: str, name: str | None = None, key: NewToken = None
) -> None:
    """The person stays in the room, and watches. Once play has begun, a bot takes their seat.

    In a waiting room the host may do it for someone who is away, so that the others can start.
    """
    table, caller = await client.as_member(table_id)
    token_hash = caller.token_hash or ""

    def change(position: Position, now: float) -> Position:
        roster = position.roster
        person = roster.person_of(caller) if name is None else roster.named(name)
        if person not in roster.seated and roster.seat_kept_for(person) is None:
            return position
        if person.token_hash != caller.token_hash:
            table.check_host(caller, Message("Only the host may free another person's seat."))
            if position.status != "waiting":
                message = Message("Play has begun. Let a bot play for them instead.")
                raise Refusal(Code.SEAT_TAKEN, message)
            _check_away(table, person)
        if position.status == "over":
            message = Message("The game is over, so there is no seat to leave.")
            raise Refusal(Code.BAD_SEATS, message)
        after = roster.with_person_unseated(person, position.successor_of(person))
        if position.status == "playing" and not _is_managed(after, {*table.present, token_hash}):
            message = Message(
                "Nobody else is here to run the room. Resign instead, to end this game."
            )
            raise Refusal(Code.BAD_SEATS, message)
        return position.with_roster(after, now)

    await table.change_room(change, key)


@call
async def leave_room(client: Client, table_id: str, name: str | None = None) -> None:
    """Takes the person out of the room's latest table, or everyone on the device without `name`."""
    table = await client.core.latest(await client.core.find(table_id))
    token_hash = hashed(client.token or "")

    def change(position: Position, now: float) -> Position:
        roster = position.roster
        if token_hash not in roster.revoked:
            roster.check_member(token_hash)
        leaving = [each for each in roster.on_device(token_hash) if name in (None, each.name)]
        if leaving == roster.people:
            message = Message("Nobody else is in this room. Just close the page.")
            raise Refusal(Code.BAD_SEATS, message)
        for person in leaving:
            roster = roster.without(roster.named(person.name or ""), position.successor_of(person))
        if not roster.host:
            # Players come before guests in this list, and `max` takes the first of equals.
            heir = max(roster.people, key=lambda each: each.token_hash in table.present)
            roster = roster.with_host(heir)
        return position.with_roster(roster, now, is_leaving=True)

    await table.change_room(change)


@call
async def remove_person(client: Client, table_id: str, name: str, key: NewToken = None) -> None:
    """Revokes a person's token. Once play has begun, a bot takes their seat.

    The page makes a `key` for each removal: if the call comes twice, a newcomer may have the name.
    """
    table, caller = await client.as_member(table_id)

    def change(position: Position, now: float) -> Position:
        table.check_host(caller, Message("Only the host may remove someone."))
        if not (person := position.roster.find(name)):
            return position
        if person.is_host:
            raise Refusal(Code.BAD_NAME, Message("The host cannot be removed."))
        after = position.roster.without(person, position.successor_of(person))
        return position.with_roster(after, now)

    await table.change_room(change, key)


@call
async def claim_place(
    client: Client, table_id: str, place: str | None, name: str | None = None, key: NewToken = None
) -> None:
    """Says that the caller is the person called `place`, on another device. None takes it back."""
    table, caller = await client.as_member(table_id)

    def change(position: Position, now: float) -> Position:
        roster = position.roster
        claimant = roster.person_of(caller, name)
        if place is not None:
            owner = roster.named(place)
            if owner.token_hash == caller.token_hash:
                message = Message("{who, name} is on this device already.", who=place)
                raise Refusal(Code.BAD_NAME, message)
            _check_away(table, owner)
        return position.with_roster(roster.with_claim(claimant, place), now)

    await table.change_room(change, key)


@call
async def answer_claim(
    client: Client, table_id: str, name: str, place: str, is_granted: bool, key: NewToken = None
) -> None:
    """The claimant would see the seat's secrets, so the host decides, and never for themselves."""
    table, caller = await client.as_member(table_id)

    def change(position: Position, now: float) -> Position:
        table.check_host(caller, Message("Only the host may confirm who someone is."))
        roster = position.roster
        claimant = roster.find(name)
        if not claimant or claimant.claims != place:
            return position
        if not is_granted:
            return position.with_roster(roster.with_claim(claimant, None), now)
        if claimant.token_hash == caller.token_hash and not claimant.is_host:
            raise Refusal(Code.HOST_ONLY, Message("Someone else must confirm who you are."))
        owner = roster.named(place)
        _check_away(table, owner)
        after = roster.with_claim_granted(claimant, owner, position.successor_of(owner))
        return position.with_roster(after, now)

    await table.change_room(change, key)


def _is_managed(roster: Roster, present: set[str]) -> bool:
    """Whether the host is there, or a player who could borrow the role."""
    return any(each and each.token_hash in present for each in (roster.host, *roster.seated))


def _check_away(table: Table, person: Participant) -> None:
    if person.token_hash in table.present:
        message = Message(
            "{who, name} is connected, so the place stays theirs.", who=person.name or ""
        )
        raise Refusal(Code.SEAT_TAKEN, message)
