"""The encoding of a designer's own game, from its `possible_actions` and `observation_parts`."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import Any

import numpy as np

from prismbox.engine.checks.wrapper import MAX_MATCH_ACTIONS
from prismbox.engine.data import Seat
from prismbox.engine.errors import BrokenGame, game_fault, quoted
from prismbox.engine.game import Game
from prismbox.engine.hooks.encoding import FLOAT, Array, Encoding, Legal, Part
from prismbox.engine.messages import listed
from prismbox.engine.state import State

# They are not members of `Game`, so that an option may still have either name.
HOOKS = ("possible_actions", "observation_parts")
LARGEST = float(np.finfo(FLOAT).max)


def hooks_missing(game: Game) -> list[str]:
    return [hook for hook in HOOKS if not callable(getattr(game, hook, None))]


def encoding_if_any(game: Game) -> Encoding[Any, Any] | None:
    return game.encoding() if hooks_missing(game) else OwnEncoding(game)


class OwnEncoding(Encoding[Any, State]):
    """The game's hook sees only views, so an observation can hold no secret."""

    always_has_a_winner = False
    longest = MAX_MATCH_ACTIONS

    def meanings(self, seat: Seat) -> list[str]:
        return self._possible

    @cached_property
    def _possible(self) -> list[str]:
        given: object = self.game.possible_actions()
        if not (isinstance(given, list | tuple) and {*map(type, given)} == {str}):
            problem = f"`possible_actions` must return a list of strings, not {quoted(given)}."
            raise self._fault(problem)
        return [*dict.fromkeys(given)]

    def _number(self, seat: Seat, *legal: str) -> Legal:
        try:
            return super()._number(seat, *legal)
        except KeyError as error:
            problem = f"{error.args[0]!r} is legal, and `possible_actions` does not list it."
            raise self._fault(problem) from None

    def parts(self) -> dict[str, Part]:
        return {name: Part(shape, LARGEST, -LARGEST) for name, shape in self._shapes.items()}

    @cached_property
    def _shapes(self) -> dict[str, tuple[int, ...]]:
        """The shapes in an opening position, which all others must keep."""
        arrays = self._arrays(self.game.new(0).view(0))
        if taken := [name for name in arrays if name in ("seat", "to_act")]:
            raise self._fault(f"the engine adds the part {taken[0]!r} itself. Rename yours.")
        return {name: array.shape for name, array in arrays.items()}

    def observe(self, state: State, seat: Seat) -> Array:
        return self.observe_view(state.view(seat))

    def observe_view(self, view: Any) -> Array:
        seat = view["seat"]
        parts = [self.marks[0][seat], self.marks[seat][tuple(view["to_act"])]]
        arrays = self._arrays(view)
        if arrays.keys() != self._shapes.keys():
            names = listed(map(repr, self._shapes))
            raise self._fault(f"`observation_parts` must give {names} in every position.")
        for name, shape in self._shapes.items():
            if arrays[name].shape != shape:
                problem = f"the part {name!r} began with the shape {shape}"
                raise self._fault(f"{problem}, and now has {arrays[name].shape}. Pad it with 0.")
            parts.append(arrays[name].tobytes())
        return np.frombuffer(bytearray().join(parts), FLOAT)

    def _arrays(self, view: dict[str, Any]) -> dict[str, Array]:
        parts: object = self.game.observation_parts(view)
        if not isinstance(parts, Mapping):
            raise self._fault(f"`observation_parts` must return a dict, not {quoted(parts)}.")
        arrays = {}
        for name, values in parts.items():
            try:
                arrays[name] = np.array(values, FLOAT, ndmin=1)
                # NumPy turns None into NaN, which would spoil a network without a word.
                is_numbers = bool(np.isfinite(arrays[name]).all())
            except (TypeError, ValueError):
                is_numbers = False
            if not is_numbers:
                problem = f"the part {name!r} must be numbers, in rows of one length"
                raise self._fault(f"{problem}, not {quoted(values)}.")
        return arrays

    def _fault(self, problem: str) -> BrokenGame:
        return game_fault(self.game.id, problem)
