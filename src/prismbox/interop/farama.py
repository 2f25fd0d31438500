"""What the environments for Gymnasium and PettingZoo share. Both libraries are Farama's."""

from __future__ import annotations

import warnings
from collections.abc import Mapping
from typing import Any, SupportsIndex

import numpy as np

from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput, no_such
from prismbox.engine.game import Game
from prismbox.engine.hooks.encoding import BYTE, Array, Encoding
from prismbox.engine.record import Record
from prismbox.interop.episode import Episode
from prismbox.interop.lookup import require

require("rl", "gymnasium")

from gymnasium import spaces  # noqa: E402

RENDER_MODES = ("ansi", "human")


class Actions(spaces.Discrete):
    """Draws from a mask what `Discrete` would. Its own way takes longer than a step."""

    def sample(self, mask: Any = None, *more: Any, **named: Any) -> Any:
        is_usual = isinstance(mask, np.ndarray) and mask.dtype == BYTE and mask.shape == (self.n,)
        if is_usual and not (more or named):
            (legal,) = mask.view(np.bool_).nonzero()
            # `Discrete` deals with an empty mask, and refuses one with a number other than 0 or 1.
            if len(legal) and mask[legal].tobytes().count(1) == len(legal):
                return legal[self.np_random.integers(len(legal))]
        return super().sample(mask, *more, **named)


class EnvironmentBase:
    def __init__(self, encoding: Encoding[Any, Any], render_mode: str | None) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise BadInput(no_such("render mode", render_mode, RENDER_MODES))
        self.game: Game = encoding.game
        self.render_mode = render_mode
        self.metadata: dict[str, Any] = {"name": encoding.name, "render_modes": list(RENDER_MODES)}
        self._encoding = encoding
        self._current: Episode | None = None

    def render(self) -> Any:
        if self.render_mode is None:
            warnings.warn("To render, give env() a render_mode: ansi or human.", stacklevel=2)
        elif self.render_mode == "human":
            print(self._episode.state, end="\n\n")
        else:
            return str(self._episode.state)
        return None

    def close(self) -> None:
        """Does nothing, as there is nothing to release."""

    def action_name(self, number: SupportsIndex) -> str:
        """Returns the action that a number stands for, for the agent that is to step."""
        return self._episode.name_of(number, self._selected_seat())

    def action_number(self, action: str) -> int:
        """Returns the number of one of that agent's legal actions."""
        return self._episode.number_of(action)

    def split(self, observation: Array) -> dict[str, Array]:
        """Returns the named parts of an observation's array, or of a batch of them."""
        return self._encoding.split(observation)

    def record(self) -> Record:
        return self._episode.state.record()

    @property
    def _episode(self) -> Episode:
        if self._current is None:
            raise BadInput("No game has begun. Call reset() first.")
        return self._current

    def _selected_seat(self) -> Seat:
        raise NotImplementedError

    def _box(self, times: int = 1) -> spaces.Space[Any]:
        """Returns the space of so many observations, one after another."""
        low, high = (np.tile(ends, times) for ends in self._encoding.bounds())
        return spaces.Box(low, high, dtype=np.float32)

    def _check_reset(self, options: Mapping[str, Any] | None) -> None:
        """The game's options fix the spaces, so they cannot change in a reset."""
        if options and (named := sorted(self.game.options.keys() & options)):
            raise BadInput(f"Give the option {named[0]} to env(): a reset cannot change it.")
