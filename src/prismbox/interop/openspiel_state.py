"""A match as an OpenSpiel state, and its observer."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import Any

import numpy as np

from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput
from prismbox.engine.hooks.encoding import Array, Encoding
from prismbox.engine.perspective import Perspective
from prismbox.interop.episode import Deals, Episode
from prismbox.interop.lookup import require

require("openspiel", "pyspiel")

import pyspiel  # noqa: E402

TERMINAL = int(pyspiel.PlayerId.TERMINAL)
LONG_ARRAY = 1000  # a longer one is mostly zeros
_as_text = json.JSONEncoder(separators=(",", ":"), sort_keys=True).encode

EventText = tuple[int, str]  # the number of events, and the text with a line for each


class CachedEpisode:
    """Caches what OpenSpiel's searches ask of one position again and again."""

    def __init__(self, episode: Episode, texts: dict[Seat | None, EventText] | None = None) -> None:
        self.episode = episode
        self._event_texts = texts or {}
        self._clear()

    def _clear(self) -> None:
        self._information_states: dict[Seat | None, str] = {}
        self._perspectives: dict[Seat, Perspective] = {}

    def apply(self, number: int) -> None:
        self.episode.apply(number)
        self._clear()

    def array(self, seat: Seat) -> Array:
        encoding, players = self.episode.encoding, self.episode.state.game.players
        if not 0 <= seat < players:
            raise BadInput(f"An observation is for a player from 0 to {players - 1}, not {seat}.")
        return encoding.observe(self.episode.state, seat)

    def observation(self, seat: Seat | None) -> str:
        return _as_text(self.episode.state.view(seat))

    def information_state(self, seat: Seat | None) -> str:
        """The view follows the events, because a sample lacks the rivals' past private events."""
        if seat not in self._information_states:
            self._information_states[seat] = self._event_text(seat)[1] + self.observation(seat)
        return self._information_states[seat]

    def sample(self, seat: Seat, rng: Random) -> CachedEpisode:
        episode = self.episode
        if seat not in self._perspectives:
            self._perspectives[seat] = episode.state.perspective(seat)
        state = self._perspectives[seat].sample(rng)
        # In a sample, the rivals have seen only what a spectator has.
        texts = dict.fromkeys([None, *state.all_seats], self._event_text(None))
        texts[seat] = self._event_text(seat)
        return CachedEpisode(Episode(episode.encoding, state, episode.moves), texts)

    def copy(self) -> CachedEpisode:
        return CachedEpisode(self.episode.copy(), self._event_texts.copy())

    def _event_text(self, seat: Seat | None) -> EventText:
        count, text = self._event_texts.get(seat, (0, ""))
        if events := self.episode.state.uncopied_events(seat, count):
            lines = "".join(_as_text(event) + "\n" for event in events)
            count, text = self._event_texts[seat] = count + len(events), text + lines
        return count, text


class _LazyMatch:
    """Puts off dealing a match until it is first used.

    OpenSpiel clones a state by starting a new game and copying its attributes over. Without this,
    each clone would cost a deal and shift the next one.
    """

    def __init__(self, source: CachedEpisode | Callable[[], CachedEpisode], deals: Deals) -> None:
        self._source = source
        self.deals = deals  # the game's, which OpenSpiel's text of a game has no place for

    @cached_property
    def dealt(self) -> CachedEpisode:
        return self._source if isinstance(self._source, CachedEpisode) else self._source()

    def __deepcopy__(self, memo: object) -> _LazyMatch:
        return _LazyMatch(self.dealt.copy(), self.deals)

    def __reduce__(self) -> tuple[Any, ...]:
        return _LazyMatch, (self.dealt.copy(), self.deals)


class SpielState(pyspiel.State):
    _match: _LazyMatch

    def __init__(
        self, game: pyspiel.Game, source: CachedEpisode | Callable[[], CachedEpisode]
    ) -> None:
        super().__init__(game)
        self.__dict__["_match"] = _LazyMatch(source, game.deals)

    def __setattr__(self, name: str, value: object) -> None:
        """OpenSpiel restores a state by setting its attributes, on a new one."""
        if isinstance(value, _LazyMatch):
            deals = self._match.deals
            deals.go_on_from(value.deals)
            value.deals = deals
        super().__setattr__(name, value)

    @property
    def cached(self) -> CachedEpisode:
        return self._match.dealt

    @property
    def episode(self) -> Episode:
        return self._match.dealt.episode

    def get_type(self) -> pyspiel.GameType:
        return self.get_game().get_type()

    def current_player(self) -> int:
        seat = self._match.dealt.episode.seat
        return TERMINAL if seat is None else seat

    def is_terminal(self) -> bool:
        return self._match.dealt.episode.seat is None

    def returns(self) -> list[float]:
        return self.episode.returns()

    def _legal_actions(self, player: Seat) -> list[int]:
        return sorted(self.episode.legal.numbers)

    def _apply_action(self, action: int) -> None:
        self._match.dealt.apply(action)

    def _action_to_string(self, player: Seat, action: int) -> str:
        return self.episode.name_of(action, player)

    def resample_from_infostate(self, player: Seat, sampler: Callable[[], float]) -> SpielState:
        """Returns a sample. Its history is empty, since the real one holds rivals' secret moves."""
        return SpielState(self.get_game(), self.cached.sample(player, Random(sampler())))

    # These are faster than OpenSpiel's own, which call back into Python several times.

    def legal_actions(self, player: Seat | None = None) -> list[int]:
        episode = self._match.dealt.episode
        return sorted(episode.legal.numbers) if player in (None, episode.seat) else []

    def is_chance_node(self) -> bool:
        return False

    def observation_tensor(self, player: Seat | None = None) -> list[float]:
        """Replaces OpenSpiel's own, which would use up a deal to learn the size."""
        return _as_list(
            self._match.dealt.array(self.current_player() if player is None else player)
        )

    def __str__(self) -> str:
        return str(self.episode.state)

    def __deepcopy__(self, memo: object) -> pyspiel.State:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle_state, (self.get_game(), self.serialize())


def _as_list(observation: Array) -> list[float]:
    if len(observation) < LONG_ARRAY:
        numbers: list[float] = observation.tolist()
        return numbers
    # `tolist` would make an object for each zero.
    numbers, (filled,) = [0.0] * len(observation), (observation != 0).nonzero()
    for at, number in zip(filled.tolist(), observation[filled].tolist(), strict=True):
        numbers[at] = number
    return numbers


def _unpickle_state(game: pyspiel.Game, serialised: str) -> pyspiel.State:
    return game.deserialize_state(serialised)


class Observer:
    """Only an observation has a tensor: an array of a useful size cannot hold a whole match."""

    def __init__(self, encoding: Encoding[Any, Any], kind: Any, params: Any) -> None:
        kind = kind or pyspiel.IIGObservationType(perfect_recall=False)
        if params:
            raise BadInput("An observation takes no parameters.")
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise BadInput("An observation holds what is public, and at most one seat's secrets.")
        self._has_perfect_recall = kind.perfect_recall
        self._is_seated = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self.tensor: Array | None = None
        self.dict: dict[str, Array] = {}
        if self._is_seated and not self._has_perfect_recall:
            self.tensor = np.zeros(encoding.size, np.float32)
            self.dict = encoding.split(self.tensor)

    def set_from(self, state: SpielState, player: Seat) -> None:
        if self.tensor is not None:
            self.tensor[:] = state.cached.array(player)

    def string_from(self, state: SpielState, player: Seat) -> str:
        seat = player if self._is_seated else None
        if self._has_perfect_recall:
            return state.cached.information_state(seat)
        return state.cached.observation(seat)
