"""The shapes of the JSON data that leaves a state."""

from typing import Any, TypedDict

Seat = int
Event = dict[str, Any]


class Outcome(TypedDict):
    winners: list[Seat]
    scores: list[int]


class View(TypedDict):
    """The fields that the engine adds to every game's view."""

    seat: Seat | None
    to_act: list[Seat]
    resigned: list[Seat]
    result: Outcome | None


# Most values have these types. Testing for them first saves a recursive call.
_SCALARS = frozenset({str, int, float, bool, type(None)})


def copy_json(data: Any) -> Any:
    """Returns a deep copy of JSON data, with each tuple turned into a list."""
    if isinstance(data, dict):
        return {
            key: value if type(value) in _SCALARS else copy_json(value)
            for key, value in data.items()
        }
    if isinstance(data, (list, tuple)):
        return [item if type(item) in _SCALARS else copy_json(item) for item in data]
    return data
