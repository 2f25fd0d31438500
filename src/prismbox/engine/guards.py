"""Checks what a plain game hands the engine, so that a slip is mended or named where it is made."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from math import isfinite
from numbers import Integral
from typing import TYPE_CHECKING, Any, TypeVar

from prismbox.engine.data import Event, Seat
from prismbox.engine.errors import BrokenGame, quoted
from prismbox.engine.record import EXPIRE, RESIGN

if TYPE_CHECKING:
    from prismbox.engine.game import Game
    from prismbox.engine.state import State

T = TypeVar("T")

MOST_ACTIONS = 5000
ENDINGS = ("over", "resigned")  # the events that the engine announces
_EXACT = frozenset({str, int, bool, type(None)})


def fault(game: Game, problem: str) -> BrokenGame:
    return BrokenGame(f"The game {game.id!r} has a fault: {problem}")


def in_order(items: Iterable[T]) -> list[T]:
    """A set's own order changes from one process to the next."""
    return sorted(items, key=repr) if isinstance(items, set | frozenset) else list(items)


def data(game: Game, value: object, where: str) -> Any:
    """A copy that JSON would leave as it is, so a bot in another process is given the same."""
    if type(value) in _EXACT or (isinstance(value, float) and isfinite(value)):
        return value
    if isinstance(value, list | tuple):
        return [item if type(item) in _EXACT else data(game, item, where) for item in value]
    if isinstance(value, dict):
        for key in value:
            if not isinstance(key, str):
                raise fault(game, f"{where} has the key {quoted(key)}. Keys must be strings.")
        return {str.__str__(key): data(game, item, where) for key, item in value.items()}
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, Integral):
        return int(value)
    raise fault(
        game,
        f"{where} holds {quoted(value)}, which is not JSON data. "
        "Use strings, numbers, booleans, None, lists and dicts.",
    )


def event(game: Game, kind: str, fields: Event) -> Event:
    where = f"the event {quoted(kind)}"
    if not isinstance(kind, str) or kind in ENDINGS:
        raise fault(game, f"{where} needs a name that is a string, and not one of the engine's.")
    for name, value in fields.items():
        if name in ("n", "type"):
            raise fault(game, f"{where} has a field {name!r}, as the engine does. Rename yours.")
        if type(value) not in _EXACT:
            fields[name] = data(game, value, where)
    return fields


def view(game: Game, own: object, common: Mapping[str, object]) -> dict[str, Any]:
    if not isinstance(own, dict):
        raise fault(game, f"`view` must return a dict, not {quoted(own)}.")
    copied = data(game, own, "its view")
    for name, value in common.items():
        if copied.get(name, value) != value:
            raise fault(game, f"its view has a field {name!r}, as the engine does. Rename yours.")
    return {**common, **copied}


def actions(game: Game, seat: Seat, offered: object) -> list[str]:
    if isinstance(offered, str) or not isinstance(offered, Iterable):
        raise fault(game, f"`_legal` must return a list of strings, not {quoted(offered)}.")
    legal = in_order(offered)
    if not legal:
        raise fault(game, f"seat {seat} is to act, and has no action. Offer it 'pass'.")
    for action in legal:
        if type(action) is not str or not action:
            raise fault(game, f"an action must be a string of words, not {quoted(action)}.")
    if RESIGN in legal or EXPIRE in legal:
        raise fault(game, f"the actions {RESIGN!r} and {EXPIRE!r} are the engine's. Rename yours.")
    return list(dict.fromkeys(legal))


def turn(state: State) -> tuple[Seat, ...]:
    """Who acts next. A game may go on to pass the turn after it has called `_finish`."""
    if state.is_over:
        return ()
    seats = _seats(state, state.acting, "`acting`")
    if not seats:
        raise fault(state.game, "nobody is to act. Set `self.acting`, or call `self._finish`.")
    return seats


def ending(state: State, winners: object, scores: object) -> tuple[list[Seat], list[int]]:
    """Where only seats that have resigned would win, the best of the rest do."""
    game = state.game
    if state.is_over:
        raise fault(game, "it calls `_finish` twice.")
    is_list = isinstance(scores, Iterable) and not isinstance(scores, Mapping | set)
    points = [*scores] if isinstance(scores, Iterable) and is_list else []
    if len(points) != game.players or not all(isinstance(each, Integral) for each in points):
        raise fault(game, f"`_finish` takes a whole number for each seat, not {quoted(scores)}.")
    named = _seats(state, winners, "the winners")
    staying = [seat for seat in named if seat not in state.resigned]
    if named and not staying:
        best = max(points[seat] for seat in state.staying)
        staying = [seat for seat in state.staying if points[seat] == best]
    return staying, [int(each) for each in points]


def endless(game: Game) -> BrokenGame:
    return fault(game, f"it has not ended after {MOST_ACTIONS:,} actions. Give it a limit.")


def _seats(state: State, given: object, what: str) -> tuple[Seat, ...]:
    if isinstance(given, Iterable):
        seats, known = [*given], state.all_seats
        if all(seat in known for seat in seats):
            return tuple(sorted({*map(int, seats)}))
    last = state.game.players - 1
    raise fault(state.game, f"{what} must list seats from 0 to {last}, not {quoted(given)}.")
