"""Where a state's random outcomes come from: a seed and the name of the draw, or a record."""

import secrets
from collections.abc import Callable, Iterable, Mapping
from numbers import Integral
from random import Random
from typing import Any, NamedTuple, TypeVar, cast

from prismbox.engine.data import copy_json
from prismbox.engine.errors import BadInput, BadRecord, quoted

T = TypeVar("T")


def seed_or_secret(seed: int | None) -> int:
    """Returns the seed, or one that cannot be foreseen if none is given."""
    if seed is None:
        return secrets.randbits(128)
    if not isinstance(seed, Integral):
        raise BadInput(f"A seed is a whole number, not {quoted(seed)}.")
    return int(seed)


class Chance(NamedTuple):
    """It holds no generator, so copies can share it, and one draw never shifts another."""

    seed: int | None  # None in a replay, where every outcome must be given
    given: Mapping[str, Any] = {}  # fixed outcomes, by the name of the draw

    def outcome(
        self, name: str, draw: Callable[[Random], T], is_possible: Callable[[Any], bool]
    ) -> T:
        if name in self.given:
            if not is_possible(self.given[name]):
                raise BadRecord(f"Its outcome for the draw {name!r} is impossible.")
            return cast(T, copy_json(self.given[name]))
        if self.seed is None:
            raise BadRecord(f"It is incomplete: the outcome of the draw {name!r} is missing.")
        return draw(Random(f"{self.seed} {name}"))


def in_order(items: Iterable[T]) -> list[T]:
    """Lists the items. A set is sorted, because its own order differs between processes."""
    return sorted(items, key=repr) if isinstance(items, (set, frozenset)) else list(items)


def is_recordable(items: list[Any]) -> bool:
    """Says whether a record can hold the items themselves. Others are drawn by their indexes."""
    return {*map(type, items)} in ({str}, {int}, set())


def is_shuffle_of(items: list[Any], outcome: object) -> bool:
    return (
        isinstance(outcome, list)
        and {*map(type, outcome)} == {*map(type, items)}
        and sorted(outcome) == sorted(items)
    )
