"""What happens to the seats during a game. It is stored with the table, and everyone reads it."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypedDict

from prismbox.engine.data import Seat
from prismbox.engine.state import State
from prismbox.server.seating import Sitter

Happening = Literal["given", "moved", "removed", "stand_in", "stand_in_ended", "timed_out"]


class Entry(NamedTuple):
    what: Happening
    seat: Seat
    # Names are kept, since the seat may change hands again.
    name: str
    name_before: str
    heard: Sequence[int]  # how many events each seat had had by then, and last a spectator

    @staticmethod
    def of(what: Happening, seat: Seat, before: Sitter, after: Sitter, state: State) -> "Entry":
        heard = [state.events_heard(viewer) for viewer in (*state.all_seats, None)]
        return Entry(what, seat, after.name or "", before.name or "", heard)


class EntryView(TypedDict):
    number: int
    after: int  # the number of the reader's event that it follows
    what: Happening
    seat: Seat
    name: str
    name_before: str


def changes(before: Sequence[Sitter], after: Sequence[Sitter], state: State) -> Iterator[Entry]:
    """Found by comparing, so that no way of changing a seat can skip the log."""
    for seat, (old, new) in enumerate(zip(before, after, strict=True)):
        if what := _change(old, new):
            yield Entry.of(what, seat, old, new, state)


def _change(old: Sitter, new: Sitter) -> Happening | None:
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
    """Those that a reader who has had `since` events may lack."""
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
