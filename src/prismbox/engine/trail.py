"""A list that only grows, and that copies of a state share."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class Trail(Generic[T]):
    """Immutable: `plus` makes a longer trail, so copying a state costs the same at any length."""

    __slots__ = ("_before", "_last", "length")

    # There is no `__init__`: every move adds links, and the call would double their cost.
    _before: Trail[T]
    _last: T
    length: int

    @staticmethod
    def of(items: Iterable[T] = ()) -> Trail[T]:
        trail: Trail[T] = Trail()
        trail.length = 0
        for item in items:
            trail = trail.plus(item)
        return trail

    def plus(self, item: T) -> Trail[T]:
        longer: Trail[T] = Trail()
        longer._before, longer._last, longer.length = self, item, self.length + 1
        return longer

    def __reversed__(self) -> Iterator[T]:
        trail = self
        while trail.length:
            yield trail._last
            trail = trail._before

    def __iter__(self) -> Iterator[T]:
        return reversed(list(reversed(self)))

    def __reduce__(self) -> tuple[Callable[[list[T]], Trail[T]], tuple[list[T]]]:
        # Pickling link by link would overflow the stack.
        return Trail.of, (list(self),)
