"""What happens to the seats during a game. It is stored with the table, and everyone reads it."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypedDict

from prismbox.engine.data import Seat
from prismbox.engine.state import State
from prismbox.tables.rooms.people import Participant

SeatChange = Literal["given", "moved", "removed", "stand_in", "stand_in_ended", "timed_out"]


class Entry(NamedTuple):
    what: SeatChange
    seat: Seat
    # Names are kept, since the seat may change hands again.
    name: str
    name_before: str
    heard: Sequence[int]  # the number of events so far for each seat, and then for a spectator

    @staticmethod
    def of(
        what: SeatChange, seat: Seat, before: Participant, after: Participant, state: State
    ) -> "Entry":
        heard = [state.count_events_seen(viewer) for viewer in (*state.all_seats, None)]
        return Entry(what, seat, after.name or "", before.name or "", heard)


class EntryView(TypedDict):
    number: int
    after: int  # the number of the reader's event that it follows
    what: SeatChange
    seat: Seat
    name: str
    name_before: str


def changes(
    before: Sequence[Participant], after: Sequence[Participant], state: State
) -> Iterator[Entry]:
    """Compares the seats before and after, so that no way of changing one can skip the log."""
    for seat, (old, new) in enumerate(zip(before, after, strict=True)):
        if what := _change(old, new):
            yield Entry.of(what, seat, old, new, state)


def _change(old: Participant, new: Participant) -> SeatChange | None:
    if new.token_hash is None:
        return "removed" if old.token_hash else None
    if old.token_hash is None or new.name != old.name:
        return "given"
    if new.token_hash != old.token_hash:
        return "moved"
    if new.stand_in != old.stand_in:
        return "stand_in" if new.stand_in else "stand_in_ended"
    return None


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
