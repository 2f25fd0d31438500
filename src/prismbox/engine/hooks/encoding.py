"""A game in numbers: its actions in one fixed order, and a seat's view as an array."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from math import prod
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from prismbox.engine.data import Seat, View
from prismbox.engine.game import Game

G = TypeVar("G", bound=Game)
V = TypeVar("V", bound=View)
Array = NDArray[np.float32]
Parts = Mapping[str, Array]


class Part(NamedTuple):
    """A named slice of an observation: its shape, and the bounds of its values."""

    shape: tuple[int, ...]
    high: float = 1
    low: float = 0


class Encoding(ABC, Generic[G, V]):
    """Seats are counted clockwise from the observer, so that one policy can play them all."""

    # Raise it when a trained policy would be misled: by the numbers, the arrays or the rules.
    version: ClassVar[int] = 0
    always_has_a_winner: ClassVar[bool] = True

    def __init__(self, game: G) -> None:
        self.game = game
        self._numbers: dict[Seat, dict[str, int]] = {}

    # What a game supplies.

    @abstractmethod
    def meanings(self, seat: Seat) -> Sequence[str]:
        """Returns the action for each number, or a description if that depends on the position."""

    @abstractmethod
    def parts(self) -> dict[str, Part]:
        """Returns the game's own parts of an observation, in order."""

    @abstractmethod
    def fill(self, parts: Parts, view: V, seat: Seat) -> None:
        """Writes a view into the parts, which start as zeros."""

    @property
    @abstractmethod
    def longest(self) -> int:
        """The number of actions after which a match is cut short."""

    def numbered(self, state: Any, seat: Seat) -> dict[int, str]:
        """Returns the seat's legal actions, by number. The numbers must depend on no secret."""
        if seat not in self._numbers:
            self._numbers[seat] = {action: at for at, action in enumerate(self.meanings(seat))}
        numbers = self._numbers[seat]
        return {numbers[action]: action for action in state.legal_actions(seat)}

    def next_to_act(self, state: Any) -> Seat:
        """Chooses one seat, since the adapters take one at a time even if several may act."""
        seat: Seat = state.acting[0]
        return seat

    # What the adapters use.

    @cached_property
    def actions(self) -> int:
        return len(self.meanings(0))

    @cached_property
    def layout(self) -> dict[str, Part]:
        seats = Part((self.game.players,))
        return {"seat": seats, "to_act": seats, **self.parts()}

    @cached_property
    def size(self) -> int:
        return sum(prod(part.shape) for part in self.layout.values())

    def bounds(self) -> tuple[Array, Array]:
        parts = self.layout.values()
        ends = np.array([(part.low, part.high) for part in parts], np.float32)
        low, high = ends.repeat([prod(part.shape) for part in parts], axis=0).T
        return low, high

    def split(self, observation: Array) -> dict[str, Array]:
        """Returns the named parts, which share the array's memory and keep its leading axes."""
        parts, start = {}, 0
        for name, part in self.layout.items():
            end = start + prod(part.shape)
            parts[name] = observation[..., start:end].reshape(observation.shape[:-1] + part.shape)
            start = end
        return parts

    def observe(self, view: V) -> Array:
        seat = view["seat"]
        assert seat is not None
        observation = np.zeros(self.size, np.float32)
        parts = self.split(observation)
        parts["seat"][seat] = 1
        self.mark(parts["to_act"], view["to_act"], seat)
        self.fill(parts, view, seat)
        return observation

    # What a game's encoding uses.

    def clockwise(self, seat: Seat) -> list[Seat]:
        """Returns every seat, starting with this one."""
        return [*range(seat, self.game.players), *range(seat)]

    def row_of(self, other: Seat, seat: Seat) -> int:
        """Returns the row that stands for `other` in `seat`'s observation."""
        return (other - seat) % self.game.players

    def mark(self, part: Array, others: Iterable[Seat], seat: Seat) -> None:
        """Sets the rows that stand for these seats to 1."""
        for other in others:
            part[self.row_of(other, seat)] = 1
