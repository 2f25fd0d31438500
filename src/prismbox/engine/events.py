"""The log of a game: what everyone heard, and what each seat alone was told."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from prismbox.engine.data import Event, Seat, plain
from prismbox.engine.trail import Trail

Whisper = tuple[int, Event]  # how many public events came before it, and the event


class EventLog(NamedTuple):
    """Each seat's private events are kept apart, so they leave no gap in another's numbers."""

    public: Trail[Event]
    private: tuple[Trail[Whisper], ...]

    def heard_by(self, seat: Seat | None) -> EventLog:
        """The log without the other seats' private events."""
        kept = (trail if owner == seat else Trail.of() for owner, trail in enumerate(self.private))
        return EventLog(self.public, tuple(kept))

    def newest_first(self, seat: Seat | None) -> Iterator[Event]:
        """The stored events themselves: do not change them."""
        public = reversed(self.public)
        left = self.public.length
        if seat is not None:
            for before, event in reversed(self.private[seat]):
                yield from islice(public, left - before)
                left = before
                yield event
        yield from public

    def length(self, seat: Seat | None) -> int:
        return self.public.length + (0 if seat is None else self.private[seat].length)

    def after(
        self, seat: Seat | None, since: int, copy: Callable[[Event], Event] = plain
    ) -> list[Event]:
        """The seat's events after the first `since`, each with its number `n`, counted from 1."""
        numbered = zip(range(self.length(seat), since, -1), self.newest_first(seat), strict=False)
        return [{"n": n, "type": event["type"], **copy(event)} for n, event in numbered][::-1]
