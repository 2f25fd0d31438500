"""From a record back to the state, refusing whatever could not have been played."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from prismbox.engine.chance import Chance, seed_or_secret
from prismbox.engine.errors import BadInput, BadRecord, quoted
from prismbox.engine.game import Game
from prismbox.engine.insight import Turn
from prismbox.engine.record import EXPIRE, FORMAT, RESIGN
from prismbox.engine.registry import find
from prismbox.engine.state import State

MAX_ACTIONS = 100_000

T = TypeVar("T")
_KINDS = {int: "a whole number", str: "text", dict: "an object", list: "a list"}


def replay(record: Mapping[str, Any], seed: int | None = None) -> State:
    """The state that a record describes. It plays on with later chance from `seed`."""
    later = Chance(seed_or_secret(seed))
    *_, state = states_of(record)
    state.chance = later
    return state


def turns_of(record: Mapping[str, Any]) -> tuple[State, list[Turn]]:
    """The opening position, and each move after it."""
    states = (state.copy() for state in states_of(record))
    opening = before = next(states)
    turns: list[Turn] = []
    for after, step in zip(states, record["actions"], strict=True):
        seat, action = step.get("seat"), step["action"]
        if action in (EXPIRE, RESIGN) or not before.is_private_step(seat, action):
            turns.append(Turn(len(turns) + 1, seat, action, before, after))
        before = after
    return opening, turns


def states_of(record: Mapping[str, Any]) -> Iterator[State]:
    """One state, at the opening and again after each action."""
    try:
        yield from _replay(record)
    except BadInput as error:
        raise BadRecord(f"The record cannot be replayed. {error}") from None


def _replay(record: Mapping[str, Any]) -> Iterator[State]:
    game = _game_of(record)
    actions = _field(record, "actions", list)
    if len(actions) > MAX_ACTIONS:
        raise BadRecord(f"It has more than {MAX_ACTIONS:,} actions.")
    state = game.start(Chance(None, _field(record, "chance", dict)))
    yield state
    for number, step in enumerate(actions, 1):
        try:
            _repeat(state, step)
        except BadInput as error:
            action = step.get("action") if isinstance(step, dict) else step
            raise BadRecord(f"Action {number}, {quoted(action)}, fails. {error}") from None
        yield state


def _game_of(record: Mapping[str, Any]) -> Game:
    _check_version("format", _field(record, "format", int), FORMAT)
    declared = find(_field(record, "game", str))
    _check_version(f"{declared.title} rules", _field(record, "rules", int), declared.rules_version)
    options = _field(record, "options", dict)
    game = declared(options)
    # Falling back on a default would replay another game in silence.
    for name in game.options:
        if name not in options and name not in declared.later_options:
            raise BadRecord(f"It is incomplete: the option {name!r} is missing.")
    return game


def _check_version(what: str, found: int, known: int) -> None:
    if found > known:
        raise BadRecord(
            f"It has {what} version {quoted(found)}, from a newer prismbox; this one reads "
            f"version {known}. Upgrade to open it."
        )
    if found < known:
        raise BadRecord(f"It has {what} version {quoted(found)}, which this prismbox cannot read.")


def _repeat(state: State, step: Any) -> None:
    action = _field(step, "action", str)
    state.chance = Chance(None, _field(step, "chance", dict) if "chance" in step else {})
    if action == EXPIRE:
        state.expire()
    elif action == RESIGN:
        state.resign(_field(step, "seat", int))
    else:
        state.apply(_field(step, "seat", int), action)


def _field(data: object, name: str, kind: type[T]) -> T:
    if not isinstance(data, Mapping):
        raise BadRecord(f"It should be a JSON object, not {quoted(data)}.")
    if name not in data:
        raise BadRecord(f"It is incomplete: {name!r} is missing.")
    value = data[name]
    if not isinstance(value, kind) or isinstance(value, bool):
        raise BadRecord(f"Its {name!r} should be {_KINDS[kind]}, not {quoted(value)}.")
    return value
