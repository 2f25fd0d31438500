"""A match, as OpenSpiel sees it."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import Any

import pyspiel

from prismbox.engine.data import Seat
from prismbox.interop.episode import Episode
from prismbox.interop.openspiel.position import Position

TERMINAL = int(pyspiel.PlayerId.TERMINAL)


class _Undealt:
    """OpenSpiel clones a state by starting a new game and copying over its attributes.

    So a game is not dealt until it is used, or each clone would cost a deal and shift the next.
    """

    def __init__(self, source: Position | Callable[[], Position]) -> None:
        self._source = source

    def dealt(self) -> Position:
        if not isinstance(self._source, Position):
            self._source = self._source()
        return self._source

    def __deepcopy__(self, memo: object) -> _Undealt:
        return _Undealt(self.dealt().copy())

    def __reduce__(self) -> tuple[Any, ...]:
        return _Undealt, (self.dealt().copy(),)


class SpielState(pyspiel.State):
    def __init__(self, game: pyspiel.Game, source: Position | Callable[[], Position]) -> None:
        super().__init__(game)
        self._match = _Undealt(source)

    @property
    def position(self) -> Position:
        return self._match.dealt()

    @property
    def episode(self) -> Episode:
        return self._match.dealt().episode

    def current_player(self) -> int:
        seat = self.episode.seat
        return TERMINAL if seat is None else seat

    def is_terminal(self) -> bool:
        return self.episode.is_over

    def returns(self) -> list[float]:
        return self.episode.returns()

    def _legal_actions(self, player: Seat) -> list[int]:
        return sorted(self.episode.legal)

    def _apply_action(self, action: int) -> None:
        self.position.apply(action)

    def _action_to_string(self, player: Seat, action: int) -> str:
        return self.episode.name_of(action, player)

    def resample_from_infostate(self, player: Seat, sampler: Callable[[], float]) -> SpielState:
        """Its history starts empty, since the real one holds the rivals' secret moves."""
        return SpielState(self.get_game(), self.position.sample(player, Random(sampler())))

    # The rest answer sooner than OpenSpiel's own, which call back into Python several times.

    def legal_actions(self, player: Seat | None = None) -> list[int]:
        episode = self.episode
        return sorted(episode.legal) if player in (None, episode.seat) else []

    def is_chance_node(self) -> bool:
        return False

    def observation_tensor(self, player: Seat | None = None) -> list[float]:
        """OpenSpiel's own also uses up a deal, to learn the size."""
        tensor: list[float] = self.episode.observe(
            self.current_player() if player is None else player
        ).tolist()
        return tensor

    def __str__(self) -> str:
        return str(self.episode.state)

    def __deepcopy__(self, memo: object) -> pyspiel.State:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (self.get_game(), self.serialize())


def _load(game: pyspiel.Game, serialised: str) -> pyspiel.State:
    return game.deserialize_state(serialised)
