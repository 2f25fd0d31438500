"""A game in numbers: its actions in one fixed order, and what a seat knows as an array."""

from __future__ import annotations

from abc import ABC, abstractmethod
from array import array
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from math import prod
from operator import itemgetter
from struct import Struct
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput
from prismbox.engine.game import Game
from prismbox.engine.state import State, take_turn_from

G = TypeVar("G", bound=Game)
S = TypeVar("S", bound=State)
K = TypeVar("K")
T = TypeVar("T")
Array = NDArray[np.float32]
Mask = NDArray[np.int8]
Marked = Seat | tuple[Seat, ...] | None

FLOAT, BYTE = np.dtype(np.float32), np.dtype(np.int8)
LISTS_KEPT = 512  # the same lists of legal actions come up again and again


class Part(NamedTuple):
    """A named slice of an observation: its shape, and the bounds of its values."""

    shape: tuple[int, ...]
    high: float = 1
    low: float = 0

    @property
    def size(self) -> int:
        return prod(self.shape)


def packed(values: Iterable[float]) -> bytes:
    """Returns numbers as an observation holds them. Joining bytes is far faster than NumPy."""
    return array("f", values).tobytes()


class Memo(dict[K, T]):
    """Works each value out when it is first asked for. A lookup is faster than a cached call."""

    def __init__(self, make: Callable[[K], T]) -> None:
        self._make = make

    def __missing__(self, key: K) -> T:
        self[key] = value = self._make(key)
        return value


class Legal:
    """A seat's legal actions, by number. Positions may share one, so never change it."""

    __slots__ = ("_mask", "action", "numbers")

    def __init__(self, numbers: Collection[int], action: Callable[[int], str]) -> None:
        self.numbers = numbers
        self.action = action  # of one of those numbers
        self._mask: Mask | None = None

    @staticmethod
    def of(actions: Mapping[int, str]) -> Legal:
        return Legal(actions, actions.__getitem__)

    def mask(self, size: int) -> Mask:
        if self._mask is not None:
            return self._mask.copy()
        marks = bytearray(size)
        for number in self.numbers:
            marks[number] = 1
        return np.frombuffer(marks, BYTE)

    def keeping_mask(self, size: int) -> Legal:
        self._mask = self.mask(size)
        return self

    def number_of(self, action: str) -> int:
        return next(number for number in self.numbers if self.action(number) == action)


class Encoding(ABC, Generic[G, S]):
    """Each question has two forms: of a state, for an environment, and of a view, for a bot."""

    # Raise it when a trained policy would be misled: by the numbers, the arrays or the rules.
    version: ClassVar[int] = 0
    always_has_a_winner: ClassVar[bool] = True

    def __init__(self, game: G) -> None:
        self.game = game
        self._numbers: dict[Seat, dict[str, int]] = {}
        self._numbered = lru_cache(LISTS_KEPT)(self._number)
        # Seats count from the observer, so that one policy can play them all.
        seats = range(game.players)
        self.clockwise = [[*seats[seat:], *seats[:seat]] for seat in seats]
        # `turned[seat](by_seat)` gives the items in that order.
        self.turned: list[Callable[[Sequence[Any]], tuple[Any, ...]]] = [
            itemgetter(*order) if order[1:] else tuple for order in self.clockwise
        ]
        # `marks[seat][others]` is a packed part that marks one seat, several or none.
        self.marks = [Memo(partial(_marks, order)) for order in self.clockwise]

    def __reduce__(self) -> tuple[type[Encoding[G, S]], tuple[G]]:
        return type(self), (self.game,)

    # What a game supplies.

    @abstractmethod
    def meanings(self, seat: Seat) -> Sequence[str]:
        """Returns the action for each number, or a description if that depends on the position."""

    @abstractmethod
    def parts(self) -> dict[str, Part]:
        """Returns the game's own parts of an observation, in order."""

    @property
    @abstractmethod
    def longest(self) -> int:
        """The number of actions after which a match is cut short."""

    @abstractmethod
    def observe(self, state: S, seat: Seat) -> Array: ...

    @abstractmethod
    def observe_view(self, view: Any) -> Array: ...

    def numbered(self, state: S, seat: Seat) -> Legal:
        """Returns the moves of a seat that is to act. Their numbers must depend on no secret."""
        return self._numbered(seat, *state._call_legal(seat))

    def numbered_in_view(self, view: Any, legal: Sequence[str]) -> Legal:
        return self._numbered(view["seat"], *legal)

    def next_to_act(self, state: S) -> Seat:
        """Chooses one of several seats that may act, since the adapters take one at a time."""
        return state.acting[0]

    # What the adapters use.

    @property
    def name(self) -> str:
        return f"prismbox_{self.game.id}_v{self.version}"

    @cached_property
    def actions(self) -> int:
        return len(self.meanings(0))

    @cached_property
    def layout(self) -> dict[str, Part]:
        seats = Part((self.game.players,))
        return {"seat": seats, "to_act": seats, **self.parts()}

    @cached_property
    def size(self) -> int:
        return sum(part.size for part in self.layout.values())

    def bounds(self) -> tuple[Array, Array]:
        parts = self.layout.values()
        ends = np.array([(part.low, part.high) for part in parts], np.float32)
        low, high = ends.repeat([part.size for part in parts], axis=0).T
        return low, high

    def split(self, observation: Array) -> dict[str, Array]:
        """Returns the named parts, which share the array's memory and keep its leading axes."""
        if np.shape(observation)[-1:] != (self.size,):
            raise BadInput(f"This takes the {self.size} numbers under the key 'observation'.")
        parts, start, observation = {}, 0, np.asarray(observation)
        for name, part in self.layout.items():
            numbers = observation[..., start : start + part.size]
            parts[name] = numbers.reshape(observation.shape[:-1] + part.shape)
            start += part.size
        return parts

    # What a game's encoding uses.

    def packer(self, *unpacked: str) -> Callable[..., None]:
        """Returns `pack(observation, 0, *parts)`, which fills every part in one call.

        The parts named here are given number by number. Each of the others is given `packed`, and
        is padded with zeros if it stops short.
        """
        fields = (
            f"{part.size}f" if name in unpacked else f"{part.size * FLOAT.itemsize}s"
            for name, part in self.layout.items()
        )
        return Struct("".join(fields)).pack_into

    def _number(self, seat: Seat, *legal: str) -> Legal:
        if seat not in self._numbers:
            self._numbers[seat] = {action: at for at, action in enumerate(self.meanings(seat))}
        numbers = self._numbers[seat]
        return Legal.of({numbers[action]: action for action in legal}).keeping_mask(self.actions)


class StateEncoding(Encoding[G, S]):
    """Reads the state itself, since building a view costs more than a move.

    A view is read through a state with made-up secrets. The tests compare the two forms in every
    phase, which shows that `observe` reads no secret.
    """

    @abstractmethod
    def state_from(self, view: Any) -> S:
        """Returns a state whose own attributes fit the view, with anything for its secrets."""

    def observe_view(self, view: Any) -> Array:
        return self.observe(self._seen_state(view), view["seat"])

    def numbered_in_view(self, view: Any, legal: Sequence[str]) -> Legal:
        return self.numbered(self._seen_state(view), view["seat"]) if legal else Legal.of({})

    def _seen_state(self, view: Any) -> S:
        state = self.state_from(view)
        take_turn_from(view, state)
        return state


def _marks(order: Sequence[Seat], marked: Marked) -> bytes:
    return packed(seat in (marked if isinstance(marked, tuple) else [marked]) for seat in order)
