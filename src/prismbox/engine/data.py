"""The shapes of the JSON data that leaves a state."""

from typing import Any, TypedDict

Seat = int
Event = dict[str, Any]


class Outcome(TypedDict):
    winners: list[Seat]
    scores: list[int]


class View(TypedDict):
    """What every game's view starts with."""

    seat: Seat | None
    to_act: list[Seat]
    resigned: list[Seat]
    result: Outcome | None


# Most values are of these types, and every view and event is copied, so they skip the call.
_SCALARS = frozenset({str, int, float, bool, type(None)})


def plain(data: Any) -> Any:
    """A deep copy with lists for tuples, which a caller may change freely."""
    if isinstance(data, dict):
        return {
            key: value if type(value) in _SCALARS else plain(value) for key, value in data.items()
        }
    if isinstance(data, (list, tuple)):
        return [item if type(item) in _SCALARS else plain(item) for item in data]
    return data
