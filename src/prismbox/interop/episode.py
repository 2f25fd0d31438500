"""A match as the adapters play it: one seat at a time, by number, and of bounded length."""

from __future__ import annotations

from operator import index
from random import Random
from typing import Any, SupportsIndex

import numpy as np

from prismbox.engine.chance import seed_or_secret
from prismbox.engine.data import Seat
from prismbox.engine.errors import IllegalAction, quoted
from prismbox.engine.hooks.encoding import Encoding, Legal
from prismbox.engine.state import State, apply_known_legal

WHOLE = (int, np.int64)  # the usual types of an action's number, which need no check


class Deals:
    """The seeds of a series of matches. The first match is what `game.new(seed)` deals."""

    def __init__(self, seed: int | None) -> None:
        self.restart(seed)

    def restart(self, seed: int | None) -> None:
        self._first, self._seed, self._has_begun = seed, seed_or_secret(seed), False

    def go_on_from(self, saved: Deals) -> None:
        """Takes up a saved series, if this one has the same seed and has dealt nothing."""
        if not self._has_begun and self._first is not None and self._first == saved._first:
            self._seed, self._has_begun = saved._seed, saved._has_begun

    def take(self) -> int:
        if self._has_begun:
            self._seed = Random(f"after {self._seed}").getrandbits(128)
        self._has_begun = True
        return self._seed


def action_number(encoding: Encoding[Any, Any], number: SupportsIndex) -> int:
    """Returns a caller's number as an int, or raises IllegalAction if the game has no such."""
    try:
        whole = index(number)
    except TypeError:
        whole = -1
    if number is True or number is False or not 0 <= whole < encoding.actions:
        raise IllegalAction(
            f"An action is a whole number from 0 to {encoding.actions - 1}, not {quoted(number)}."
        )
    return whole


def not_legal(encoding: Encoding[Any, Any], seat: Seat, number: int) -> IllegalAction:
    meaning = encoding.meanings(seat)[number]
    return IllegalAction(f"Action {number} ({meaning}) is not legal for seat {seat} now.")


class Episode:
    seat: Seat | None  # the one to act, or None at the end
    legal: Legal  # its actions

    def __init__(self, encoding: Encoding[Any, Any], state: State, moves: int = 0) -> None:
        self.encoding = encoding
        self.state = state
        self.moves = moves
        self._longest = encoding.longest
        self._update_turn()

    def _update_turn(self) -> None:
        acting = self.state.acting
        if acting and self.moves < self._longest:
            self.seat = seat = self.encoding.next_to_act(self.state) if acting[1:] else acting[0]
            self.legal = self.encoding.numbered(self.state, seat)
        else:
            self.seat, self.legal = None, Legal.of({})

    def apply(self, number: SupportsIndex) -> None:
        if (seat := self.seat) is None:
            raise IllegalAction("The game is over.")
        legal = self.legal
        number = index(number) if type(number) in WHOLE else action_number(self.encoding, number)
        if number not in legal.numbers:
            raise not_legal(self.encoding, seat, action_number(self.encoding, number))
        apply_known_legal(self.state, seat, legal.action(number))
        self.moves += 1
        self._update_turn()

    def resign(self, seat: Seat) -> None:
        self.state.resign(seat)
        self._update_turn()

    def name_of(self, number: SupportsIndex, seat: Seat) -> str:
        number = action_number(self.encoding, number)
        if seat == self.seat and number in self.legal.numbers:
            return self.legal.action(number)
        return self.encoding.meanings(seat)[number]

    def number_of(self, action: str) -> int:
        if self.seat is None:
            raise IllegalAction("The game is over.")
        if reason := self.state.why_not(self.seat, action):
            raise IllegalAction(reason)
        return self.legal.number_of(action)

    def returns(self) -> list[float]:
        result = self.state.result
        return [result.share(seat) if result else 0.0 for seat in self.state.all_seats]

    def copy(self) -> Episode:
        twin = object.__new__(Episode)
        twin.__dict__ = self.__dict__ | {"state": self.state.copy()}
        return twin
