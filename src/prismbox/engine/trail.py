"""A list that only grows, and that copies of a state share."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Trail(Generic[T]):
    """Immutable: `plus` makes a longer trail, so copying a state costs the same at any length."""

    __slots__ = ("_before", "_last", "length")

    def __init__(self, before: Trail[T] | None = None, last: Any = None) -> None:
        self._before = before
        self._last: T = last
        self.length: int = 0 if before is None else before.length + 1

    @staticmethod
    def of(items: Iterable[T]) -> Trail[T]:
        trail: Trail[T] = Trail()
        for item in items:
            trail = trail.plus(item)
        return trail

    def plus(self, item: T) -> Trail[T]:
        return Trail(self, item)

    def __reversed__(self) -> Iterator[T]:
        trail = self
        while trail._before is not None:
            yield trail._last
            trail = trail._before

    def __iter__(self) -> Iterator[T]:
        return reversed(list(reversed(self)))

    def __reduce__(self) -> tuple[Callable[[list[T]], Trail[T]], tuple[list[T]]]:
        # Pickling link by link would overflow the stack.
        return Trail.of, (list(self),)
