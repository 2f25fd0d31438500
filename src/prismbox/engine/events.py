"""A game's events: those that everyone saw, and those that one seat alone was told."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from prismbox.engine.data import Event, Seat, copy_json

ENGINE_EVENTS = ("over", "resigned")  # the kinds that the engine announces itself

T = TypeVar("T")
PrivateEvent = tuple[int, Event]  # how many public events came before it, and the event


class LinkedList(Generic[T]):
    """An immutable list, which copies of a state share. `plus` costs the same at any length."""

    __slots__ = ("_before", "_last", "length")

    # There is no `__init__`: every move adds links, and the call would double their cost.
    _before: LinkedList[T]
    _last: T
    length: int

    @staticmethod
    def of(items: Iterable[T] = ()) -> LinkedList[T]:
        result: LinkedList[T] = LinkedList()
        result.length = 0
        for item in items:
            result = result.plus(item)
        return result

    def plus(self, item: T) -> LinkedList[T]:
        longer: LinkedList[T] = LinkedList()
        longer._before, longer._last, longer.length = self, item, self.length + 1
        return longer

    def __reversed__(self) -> Iterator[T]:
        link = self
        while link.length:
            yield link._last
            link = link._before

    def __iter__(self) -> Iterator[T]:
        return reversed(list(reversed(self)))

    def __reduce__(self) -> tuple[Callable[[list[T]], LinkedList[T]], tuple[list[T]]]:
        # Pickling link by link would overflow the stack.
        return LinkedList.of, (list(self),)


class EventLog(NamedTuple):
    """Each seat's private events are kept apart, so they leave no gap in another's numbers."""

    public: LinkedList[Event]
    private: tuple[LinkedList[PrivateEvent], ...]

    def seen_by(self, seat: Seat | None) -> EventLog:
        empty: LinkedList[PrivateEvent] = LinkedList.of()
        kept = (events if owner == seat else empty for owner, events in enumerate(self.private))
        return EventLog(self.public, tuple(kept))

    def newest_first(self, seat: Seat | None) -> Iterator[Event]:
        """Yields the seat's events, public and private. They are not copies: do not change them."""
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
        self, seat: Seat | None, since: int, copy: Callable[[Event], Event] = copy_json
    ) -> list[Event]:
        """Returns the seat's events after the first `since`, each with its number `n`, from 1."""
        numbered = zip(range(self.length(seat), since, -1), self.newest_first(seat), strict=False)
        return [{"n": n, "type": event["type"], **copy(event)} for n, event in numbered][::-1]
