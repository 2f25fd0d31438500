"""What happens to the seats and people. It is stored with the table, and everyone reads it."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypedDict

from prismbox.engine.data import Seat
from prismbox.tables.rooms.people import Participant
from prismbox.tables.rooms.roster import Roster

SeatChange = Literal[
    "given",
    "moved",
    "removed",
    "left",
    "renamed",
    "stand_in",
    "stand_in_ended",
    "timed_out",
    "claimed",
    "host",
]


class Change(NamedTuple):
    what: SeatChange
    seat: Seat | None
    # Names are kept, since the seat may change hands again.
    name: str
    name_before: str


class Entry(NamedTuple):
    """A change, and its place in each log."""

    what: SeatChange
    seat: Seat | None
    name: str
    name_before: str
    heard: Sequence[int]  # the number of events so far for each seat, and then for a spectator


class EntryView(TypedDict):
    number: int
    after: int  # the number of the reader's event that it follows
    what: SeatChange
    seat: Seat | None
    name: str
    name_before: str


def changes_of_seats(before: Roster, after: Roster, is_leaving: bool) -> Iterator[Change]:
    """Compares the seats before and after, so that no way of changing one can skip the log."""
    claimed = {change.name for change in _claims(before, after)}
    for seat, (old, new) in enumerate(zip(before.seated, after.seated, strict=True)):
        what = _change(old, new)
        if what == "removed" and (is_leaving or after.known_as(old.identity)):
            what = "left"
        if what and new.name not in claimed:
            yield Change(what, seat, new.name or "", old.name or "")


def _change(old: Participant, new: Participant) -> SeatChange | None:
    if new.token_hash is None:
        return "removed" if old.token_hash else None
    if old.token_hash is None or new.identity != old.identity:
        return "given"
    if new.token_hash != old.token_hash:
        return "moved"
    if new.name != old.name:
        return "renamed"
    if new.stand_in != old.stand_in:
        return "stand_in" if new.stand_in else "stand_in_ended"
    return None


def changes_of_people(before: Roster, after: Roster) -> Iterator[Change]:
    """These are logged before and after play too."""
    yield from _claims(before, after)
    old, new = before.host, after.host
    if old and new and old.identity != new.identity and old.token_hash != new.token_hash:
        yield Change("host", after.seat_of(new), new.name or "", old.name or "")


def _claims(before: Roster, after: Roster) -> Iterator[Change]:
    for claimant in (each for each in before.people if each.claims):
        owner = after.find(claimant.claims or "")
        if (
            owner
            and owner.token_hash == claimant.token_hash
            and not after.find(claimant.name or "")
        ):
            yield Change("claimed", after.seat_of(owner), owner.name or "", claimant.name or "")


def entries_since(log: Sequence[Entry], seat: Seat | None, since: int) -> list[EntryView]:
    """Returns the entries that a reader who has had `since` events may lack."""
    reader = -1 if seat is None else seat
    first = bisect_left(log, since, key=lambda entry: entry.heard[reader])
    return [
        {
            "number": number,
            "after": entry.heard[reader],
            "what": entry.what,
            "seat": entry.seat,
            "name": entry.name,
            "name_before": entry.name_before,
        }
        for number, entry in enumerate(log[first:], first)
    ]
