"""A wrapper for a state, which checks all that the game's own code hands to the engine.

It reports a slip where it is made, and puts a harmless one right: an action that is listed twice,
`acting` out of order or set after the end, or a view that shares its lists with the state.
It changes nothing in a game without slips, but it is slower.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from math import isfinite
from numbers import Integral
from random import Random
from typing import Any, TypeVar

from prismbox.engine.chance import in_order
from prismbox.engine.data import Event, Seat
from prismbox.engine.errors import BrokenGame, game_fault, quoted
from prismbox.engine.events import ENGINE_EVENTS
from prismbox.engine.messages import listed
from prismbox.engine.record import EXPIRE, RESIGN
from prismbox.engine.state import ENGINE_ATTRIBUTES, HOOKS, State, own_attributes

T = TypeVar("T")
S = TypeVar("S", bound=State)

MAX_MATCH_ACTIONS = 5000
_ENGINE_MEMBERS = frozenset(vars(State).keys() - {"_abc_impl"})
_JSON_SCALARS = frozenset({str, int, bool, type(None)})  # a float must also be finite


def with_checks(state: S) -> S:
    """Wraps the state in place, and returns it. Its copies and pickles stay wrapped.

    The wrapper is a subclass of the state's own class, because the rules call `self._announce`
    and `self._finish` directly, where a separate object could not intercept them.
    """
    if not isinstance(state, CheckedState):
        state.__class__ = _checked_class(type(state))
    return state


@cache
def _checked_class(unchecked: type) -> Any:
    members = {"__module__": unchecked.__module__, "_unchecked_class": unchecked}
    return type(unchecked.__name__, (CheckedState, unchecked), members)


def _new_checked(_game: object, unchecked: type) -> object:
    """The game comes first in a pickle, since unpickling it may import the state's class."""
    return object.__new__(_checked_class(unchecked))


class CheckedState(State):
    """The wrapper. Its helpers are functions, so that they take no names from the game."""

    _unchecked_class: type[State]
    __actions_played = 0
    __unnumbered_draws: tuple[str, ...] = ()

    def _call_set_up(self) -> None:
        game = self.game
        try:
            self.set_up()
        finally:
            # A clash of names may be the very reason that the set-up failed.
            clashes = _clashing_names(self) | ({"game"} if self.game is not game else set())
            if clashes:
                names = listed(map(repr, sorted(clashes)))
                problem = f"its state uses {names}, as the engine does. Rename yours."
                raise game_fault(game.id, problem)
        self.acting = _seats_to_act(self)

    def _call_legal(self, seat: Seat) -> list[str]:
        return _actions(self, seat, self._legal(seat))

    def _call_play(self, seat: Seat, action: str) -> None:
        if self.__actions_played >= MAX_MATCH_ACTIONS:
            problem = f"it has not ended after {MAX_MATCH_ACTIONS:,} actions. Give it a limit."
            raise _fault(self, problem)
        self.__actions_played += 1
        self._play(seat, action)
        self.acting = _seats_to_act(self)

    def _call_view(self, seat: Seat | None) -> dict[str, Any]:
        view: object = self.game.view(self, seat)
        if not isinstance(view, dict):
            raise _fault(self, f"`view` must return a dict, not {quoted(view)}.")
        copied: dict[str, Any] = _json_copy(self, view, "its view")
        for name, value in self.common_view(seat).items():
            if copied.get(name, value) != value:
                raise _field_clash(self, "its view", name)
        return copied

    def _announce(self, kind: str, /, **fields: object) -> None:
        State._announce(self, kind, **_event_fields(self, kind, fields))

    def _tell(self, seat: Seat, kind: str, /, **fields: object) -> None:
        State._tell(self, seat, kind, **_event_fields(self, kind, fields))

    def _draw(
        self,
        name: str,
        draw: Callable[[Random], T],
        is_possible: Callable[[Any], bool],
        *,
        numbered: bool = True,
    ) -> T:
        if numbered:
            full_name, is_taken = f"{name} {self._times_drawn.get(name, 0) + 1}", False
        else:
            stem, _, number = name.rpartition(" ")
            full_name = name
            is_taken = number.isdecimal() and 0 < int(number) <= self._times_drawn.get(stem, 0)
        if is_taken or full_name in self.__unnumbered_draws:
            raise _fault(self, f"it names two draws {full_name!r}. Rename one.")
        if not numbered:
            self.__unnumbered_draws += (name,)
        return super()._draw(name, draw, is_possible, numbered=numbered)

    def _finish(self, winners: Iterable[Seat], scores: Iterable[int]) -> None:
        if self.is_over:
            raise _fault(self, "it calls `_finish` twice.")
        points = _scores(self, scores)
        super()._finish(_seats(self, winners, "the winners"), points)

    def __reduce__(self) -> tuple[Any, ...]:
        # Pickle finds a class by its name, and that leads to the unchecked one.
        return _new_checked, (self.game, self._unchecked_class), self.__getstate__()


def _fault(state: State, problem: str) -> BrokenGame:
    return game_fault(state.game.id, problem)


def _field_clash(state: State, where: str, name: str) -> BrokenGame:
    return _fault(state, f"{where} has a field {name!r}, as the engine does. Rename yours.")


def _clashing_names(state: CheckedState) -> set[str]:
    overwritten = (
        name for name, kind in ENGINE_ATTRIBUTES.items() if not isinstance(vars(state)[name], kind)
    )
    return {
        *_clashing_members(state._unchecked_class),
        *(own_attributes(state).keys() & _ENGINE_MEMBERS),
        *overwritten,
    }


@cache
def _clashing_members(kind: type) -> list[str]:
    overridden = [
        name
        for name in _ENGINE_MEMBERS - HOOKS
        if not name.startswith("__") and getattr(kind, name) is not getattr(State, name)
    ]
    shadowing = [name for name in ENGINE_ATTRIBUTES.keys() - {"acting"} if hasattr(kind, name)]
    return overridden + shadowing


def _json_copy(state: State, value: object, where: str) -> Any:
    """Returns a copy that JSON would not change, so a bot in another process is given the same."""
    if type(value) in _JSON_SCALARS or (isinstance(value, float) and isfinite(value)):
        return value
    if isinstance(value, list | tuple):
        return [
            item if type(item) in _JSON_SCALARS else _json_copy(state, item, where)
            for item in value
        ]
    if isinstance(value, dict):
        for key in value:
            if not isinstance(key, str):
                raise _fault(state, f"{where} has the key {quoted(key)}. Keys must be strings.")
        return {str.__str__(key): _json_copy(state, item, where) for key, item in value.items()}
    if isinstance(value, str):
        return str.__str__(value)  # the text of a subclass, such as an enum
    if isinstance(value, Integral):
        return int(value)
    raise _fault(
        state,
        f"{where} holds {quoted(value)}, which is not JSON data. "
        "Use strings, numbers, booleans, None, lists and dicts.",
    )


def _event_fields(state: State, kind: str, fields: Event) -> Event:
    where = f"the event {quoted(kind)}"
    if not isinstance(kind, str) or kind in ENGINE_EVENTS:
        raise _fault(state, f"{where} needs a name that is a string, and not one of the engine's.")
    for name, value in fields.items():
        if name in ("n", "type"):
            raise _field_clash(state, where, name)
        if type(value) not in _JSON_SCALARS:
            fields[name] = _json_copy(state, value, where)
    return fields


def _actions(state: State, seat: Seat, offered: object) -> list[str]:
    if isinstance(offered, str) or not isinstance(offered, Iterable):
        raise _fault(state, f"`_legal` must return a list of strings, not {quoted(offered)}.")
    legal = in_order(offered)
    if not legal:
        raise _fault(state, f"seat {seat} is to act, and has no action. Offer it 'pass'.")
    for action in legal:
        if type(action) is not str or not action:
            raise _fault(state, f"an action must be a string of words, not {quoted(action)}.")
    if RESIGN in legal or EXPIRE in legal:
        problem = f"the actions {RESIGN!r} and {EXPIRE!r} are the engine's. Rename yours."
        raise _fault(state, problem)
    return list(dict.fromkeys(legal))


def _seats_to_act(state: State) -> tuple[Seat, ...]:
    # A game may go on to pass the turn after it has called `_finish`.
    if state.is_over:
        return ()
    seats = _seats(state, state.acting, "`acting`")
    if not seats:
        raise _fault(state, "nobody is to act. Set `self.acting`, or call `self._finish`.")
    return seats


def _seats(state: State, given: object, what: str) -> tuple[Seat, ...]:
    if isinstance(given, Iterable):
        seats = [*given]
        if all(map(state.all_seats.__contains__, seats)):
            return tuple(sorted({*map(int, seats)}))
    last = state.game.players - 1
    raise _fault(state, f"{what} must list seats from 0 to {last}, not {quoted(given)}.")


def _scores(state: State, given: object) -> list[int]:
    if isinstance(given, Iterable) and not isinstance(given, Mapping | set):
        scores = [*given]
        if len(scores) == state.game.players and all(isinstance(each, Integral) for each in scores):
            return [*map(int, scores)]
    raise _fault(state, f"`_finish` takes a whole number for each seat, not {quoted(given)}.")
