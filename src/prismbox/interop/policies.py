"""From a perspective to a policy's arrays, and from its number back to an action."""

from __future__ import annotations

from typing import Any, SupportsIndex

from numpy.typing import NDArray

from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput, IllegalAction, quoted
from prismbox.engine.game import Game
from prismbox.engine.hooks.encoding import Array, Encoding, Legal
from prismbox.engine.perspective import Perspective
from prismbox.interop.episode import action_number, not_legal
from prismbox.interop.lookup import encoding_named, encoding_of


def encoding(game: Game | str, /, **options: object) -> PerspectiveEncoding:
    """Takes a game, or a name and options as `env` does."""
    if not isinstance(game, Game):
        return PerspectiveEncoding(encoding_named(game, options))
    if options:
        raise BadInput("This game has its options already. Give options only with a game's name.")
    return PerspectiveEncoding(encoding_of(game))


class PerspectiveEncoding:
    """It keeps nothing of a match, so it serves any seat of any match of its game."""

    def __init__(self, encoding: Encoding[Any, Any]) -> None:
        self._encoding = encoding
        self.game: Game = encoding.game
        self.name = encoding.name

    def observe(self, perspective: Perspective) -> dict[str, NDArray[Any]]:
        """Returns `observation` and `action_mask`, as PettingZoo's environment does."""
        _, legal = self._turn(perspective)
        return {
            "observation": self._encoding.observe_view(perspective.view),
            "action_mask": legal.mask(self._encoding.actions),
        }

    def action(self, perspective: Perspective, number: SupportsIndex) -> str:
        """Returns the legal action that has this number."""
        seat, legal = self._turn(perspective)
        number = action_number(self._encoding, number)
        if number not in legal.numbers:
            raise not_legal(self._encoding, seat, number)
        return legal.action(number)

    def number(self, perspective: Perspective, action: str) -> int:
        """Returns the number of a legal action."""
        seat, legal = self._turn(perspective)
        if action not in perspective.legal_actions:
            raise IllegalAction(f"{quoted(action)} is not legal for seat {seat} now.")
        return legal.number_of(action)

    def split(self, observation: Array) -> dict[str, Array]:
        """Returns the named parts of an observation's array, or of a batch of them."""
        return self._encoding.split(observation)

    def _turn(self, perspective: Perspective) -> tuple[Seat, Legal]:
        if not isinstance(perspective, Perspective):
            raise BadInput(f"This takes a perspective, not {quoted(perspective)}.")
        if perspective.seat is None:
            raise BadInput("A spectator has no observation. Give a seat's perspective.")
        if perspective.game is not self.game and (difference := self._difference(perspective.game)):
            raise BadInput(f"This encoding is for {difference}. Make one from `perspective.game`.")
        legal = self._encoding.numbered_in_view(perspective.view, perspective.legal_actions)
        return perspective.seat, legal

    def _difference(self, other: Game) -> str | None:
        if other.id != self.game.id:
            return f"{self.game.title}, not {other.title}"
        for name, value in self.game.options.items():
            if value != (theirs := getattr(other, name)):
                return f"{name}={quoted(value)}, not {quoted(theirs)}"
        return None
