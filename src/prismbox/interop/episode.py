"""A match as both adapters play it: one seat at a time, by number, and of bounded length."""

from __future__ import annotations

from operator import index
from random import Random
from typing import Any, SupportsIndex

from prismbox.engine.chance import seed_or_secret
from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput, IllegalAction, quoted
from prismbox.engine.game import Game
from prismbox.engine.hooks.encoding import Array, Encoding
from prismbox.engine.state import State


class Deals:
    """The seeds of a series of matches. The first match is what `game.new(seed)` deals."""

    def __init__(self, seed: int | None) -> None:
        self._seed = seed_or_secret(seed)

    def take(self) -> int:
        seed = self._seed
        self._seed = Random(f"after {seed}").getrandbits(128)
        return seed


def encoding_of(game: Game) -> Encoding[Any, Any]:
    if (encoding := game.encoding()) is None:
        raise BadInput(
            f"{game.title} does not number its actions, so PettingZoo and OpenSpiel cannot play it."
        )
    return encoding


class Episode:
    def __init__(self, encoding: Encoding[Any, Any], state: State, moves: int = 0) -> None:
        self.encoding = encoding
        self.state = state
        self.moves = moves
        self._update_turn()

    def _update_turn(self) -> None:
        self.is_over = self.state.is_over or self.moves >= self.encoding.longest
        self.seat = None if self.is_over else self.encoding.next_to_act(self.state)
        self._legal: dict[int, str] | None = None

    @property
    def legal(self) -> dict[int, str]:
        """The actions of the seat to act, by number. Copies share it: do not change it."""
        if self._legal is None:
            self._legal = {} if self.seat is None else self.encoding.numbered(self.state, self.seat)
        return self._legal

    def apply(self, number: SupportsIndex) -> None:
        seat, number = self._seat_to_act(), self._action_number(number)
        if number not in self.legal:
            meaning = self.encoding.meanings(seat)[number]
            raise IllegalAction(f"Action {number} ({meaning}) is not legal for seat {seat} now.")
        self.state.apply(seat, self.legal[number])
        self.moves += 1
        self._update_turn()

    def name_of(self, number: SupportsIndex, seat: Seat) -> str:
        number = self._action_number(number)
        if seat == self.seat and number in self.legal:
            return self.legal[number]
        return self.encoding.meanings(seat)[number]

    def number_of(self, action: str) -> int:
        if reason := self.state.why_not(self._seat_to_act(), action):
            raise IllegalAction(reason)
        return next(number for number, each in self.legal.items() if each == action)

    def observe(self, seat: Seat) -> Array:
        return self.encoding.observe(self.state.view(seat))

    def returns(self) -> list[float]:
        result = self.state.result
        return [result.share(seat) if result else 0.0 for seat in self.state.all_seats]

    def copy(self) -> Episode:
        twin = object.__new__(Episode)
        twin.__dict__ = self.__dict__ | {"state": self.state.copy()}
        return twin

    def _seat_to_act(self) -> Seat:
        if self.seat is None:
            raise IllegalAction("The game is over.")
        return self.seat

    def _action_number(self, number: SupportsIndex) -> int:
        try:
            whole = index(number)
        except TypeError:
            whole = -1
        if isinstance(number, bool) or not 0 <= whole < self.encoding.actions:
            raise IllegalAction(
                f"An action is a whole number from 0 to {self.encoding.actions - 1}, "
                f"not {quoted(number)}."
            )
        return whole
