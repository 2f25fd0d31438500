"""A room is a run of tables. This is what its people see of it: who is there, and the tally."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypedDict

from prismbox.engine.data import Seat
from prismbox.server.position import Position
from prismbox.server.seating import Caller

if TYPE_CHECKING:
    from prismbox.server.table import Table


class Standing(TypedDict):
    name: str
    games: int
    wins: int


class Sequel(TypedDict):
    """The table that follows."""

    id: str
    game: str


class PersonView(TypedDict):
    name: str
    seat: Seat | None
    kept_seat: Seat | None  # the empty one that waits for them
    connected: bool
    is_host: bool
    is_here: bool  # on the caller's own device
    has_stand_in: bool


class RoomView(TypedDict):
    id: str | None  # its first table's, unless this is that table
    people: list[PersonView]
    tally: list[Standing]
    turn_clock: int
    stand_ins_wait: bool
    is_time_stopped: bool
    failed_bots: list[Seat]  # another plays for each
    may_fill: bool
    sequel: Sequel | None


def tally_after(earlier: Sequence[Standing], position: Position) -> list[Standing]:
    """The most wins first. A shared win counts for each, and a quiz master has not played."""
    result = position.state.result
    if result is None:
        return list(earlier)
    tally = {standing["name"]: standing for standing in earlier}
    for seat in position.state.game.contenders:
        name = position.company.names[seat] or ""
        games, wins = (tally[name]["games"], tally[name]["wins"]) if name in tally else (0, 0)
        tally[name] = {"name": name, "games": games + 1, "wins": wins + (seat in result.winners)}
    return sorted(tally.values(), key=lambda standing: -standing["wins"])


def room_view(table: Table, caller: Caller) -> RoomView:
    position, heading, present = table.position, table.heading, table.present
    return {
        "id": None if heading.room == heading.id else heading.room,
        "people": [
            {
                "name": person.name or "",
                "seat": position.company.seat_of(person),
                "kept_seat": position.company.seat_kept_for(person),
                "connected": person.token_hash in present,
                "is_host": person.is_host,
                "is_here": person.token_hash == caller.token_hash,
                "has_stand_in": person.stand_in is not None,
            }
            for person in position.company.people
        ],
        "tally": tally_after(heading.tally, position),
        "turn_clock": position.turn_clock,
        "stand_ins_wait": table.stand_ins_wait,
        "is_time_stopped": position.is_stopped,
        "failed_bots": [
            seat for seat, each in enumerate(position.sitters) if each.is_bot and each.stand_in
        ],
        "may_fill": table.may_fill(caller),
        "sequel": table.sequel,
    }
