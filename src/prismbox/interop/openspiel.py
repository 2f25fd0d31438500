"""Importing this registers each game with OpenSpiel."""

from __future__ import annotations

import json
import logging
from collections.abc import Callable, Mapping
from random import Random
from typing import Any, ClassVar

import numpy as np

from prismbox.bots import levels
from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput, IllegalAction, quoted
from prismbox.engine.game import Game, Player
from prismbox.engine.hooks.encoding import Array, Encoding
from prismbox.engine.options import Components, Value
from prismbox.engine.perspective import Perspective
from prismbox.engine.registry import find, game_ids, load
from prismbox.interop import require
from prismbox.interop.episode import Deals, Episode, encoding_of

require("openspiel", "pyspiel")

import pyspiel  # noqa: E402

__all__ = ["bot"]

SEED, UNSEEDED = "rng_seed", -1
TERMINAL = int(pyspiel.PlayerId.TERMINAL)

log = logging.getLogger(__name__)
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

    def __init__(self, source: CachedEpisode | Callable[[], CachedEpisode]) -> None:
        self._source = source

    def dealt(self) -> CachedEpisode:
        if not isinstance(self._source, CachedEpisode):
            self._source = self._source()
        return self._source

    def __deepcopy__(self, memo: object) -> _LazyMatch:
        return _LazyMatch(self.dealt().copy())

    def __reduce__(self) -> tuple[Any, ...]:
        return _LazyMatch, (self.dealt().copy(),)


class SpielState(pyspiel.State):
    def __init__(
        self, game: pyspiel.Game, source: CachedEpisode | Callable[[], CachedEpisode]
    ) -> None:
        super().__init__(game)
        self._match = _LazyMatch(source)

    @property
    def cached(self) -> CachedEpisode:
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
        self.cached.apply(action)

    def _action_to_string(self, player: Seat, action: int) -> str:
        return self.episode.name_of(action, player)

    def resample_from_infostate(self, player: Seat, sampler: Callable[[], float]) -> SpielState:
        """Returns a sample. Its history is empty, since the real one holds rivals' secret moves."""
        return SpielState(self.get_game(), self.cached.sample(player, Random(sampler())))

    # These are faster than OpenSpiel's own, which call back into Python several times.

    def legal_actions(self, player: Seat | None = None) -> list[int]:
        episode = self.episode
        return sorted(episode.legal) if player in (None, episode.seat) else []

    def is_chance_node(self) -> bool:
        return False

    def observation_tensor(self, player: Seat | None = None) -> list[float]:
        """Replaces OpenSpiel's own, which would use up a deal to learn the size."""
        seat = self.current_player() if player is None else player
        tensor: list[float] = self.episode.observe(seat).tolist()
        return tensor

    def __str__(self) -> str:
        return str(self.episode.state)

    def __deepcopy__(self, memo: object) -> pyspiel.State:
        return self.clone()

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle_state, (self.get_game(), self.serialize())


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
            self.tensor[:] = state.episode.observe(player)

    def string_from(self, state: SpielState, player: Seat) -> str:
        seat = player if self._is_seated else None
        if self._has_perfect_recall:
            return state.cached.information_state(seat)
        return state.cached.observation(seat)


def register_games() -> None:
    for game_id in game_ids():
        try:
            if encoding := load(game_id).encoding():
                # OpenSpiel frees the factory after Python has stopped. Only a class survives that.
                factory = type(SpielGame.__name__, (SpielGame,), {"game_id": game_id})
                pyspiel.register_game(type_of(encoding), factory)
        except Exception as error:  # One broken package must not cost the user the other games.
            log.warning("The game %r is left out of OpenSpiel: %r", game_id, error)


def type_of(encoding: Encoding[Any, Any]) -> pyspiel.GameType:
    game, kinds = encoding.game, pyspiel.GameType
    options = game.declared()
    return pyspiel.GameType(
        short_name=f"prismbox_{game.id}",
        long_name=game.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.SAMPLED_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.CONSTANT_SUM
        if encoding.always_has_a_winner
        else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=type(game).players.high,
        min_num_players=type(game).players.low,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={name: each.default for name, each in options.items()}
        | {SEED: UNSEEDED},
    )


def _with_separator(game: type[Game], options: Mapping[str, Value], old: str, new: str) -> Any:
    """Swaps the separator in a list of components. In OpenSpiel, a comma ends a parameter."""
    return {
        name: value.replace(old, new)
        if isinstance(game.option(name), Components)
        and isinstance(value, str)
        and "\n" not in value
        else value
        for name, value in options.items()
    }


class SpielGame(pyspiel.Game):
    game_id: ClassVar[str]

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        options, declared = dict(params or {}), find(self.game_id)
        seed = options.pop(SEED, UNSEEDED)
        game = declared(_with_separator(declared, options, ";", ","))
        self.encoding = encoding = encoding_of(game)
        self.deals = Deals(None if seed == UNSEEDED else seed)
        info = pyspiel.GameInfo(
            num_distinct_actions=encoding.actions,
            max_chance_outcomes=0,
            num_players=game.players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0 if encoding.always_has_a_winner else None,
            max_game_length=encoding.longest,
        )
        params = _with_separator(declared, game.options, ",", ";") | {SEED: seed}
        super().__init__(type_of(encoding), info, params)

    def new_initial_state(self) -> SpielState:
        return SpielState(self, self._deal)

    def _deal(self) -> CachedEpisode:
        return CachedEpisode(Episode(self.encoding, self.encoding.game.new(self.deals.take())))

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Observer:
        if isinstance(iig_obs_type, dict):  # `make_observer(params)` passes them first
            iig_obs_type, params = None, iig_obs_type
        return Observer(self.encoding, iig_obs_type, params)

    # OpenSpiel would find these by observing a new game, which would use up a deal.

    def observation_tensor_shape(self) -> list[int]:
        return [self.encoding.size]

    def observation_tensor_size(self) -> int:
        return self.encoding.size

    def max_chance_nodes_in_history(self) -> int:
        return 0

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle_game, (self.get_type().short_name, self.get_parameters(), self.deals)


def _unpickle_game(name: str, params: Mapping[str, Value], deals: Deals) -> pyspiel.Game:
    """Pickle imports this module to find the function, and that registers the games."""
    game = pyspiel.load_game(name, params)
    game.deals = deals
    return game


class SpielBot(pyspiel.Bot):
    """It decides from the perspective alone, so it has nothing to restart and plays any seat."""

    def __init__(self, player: Player) -> None:
        super().__init__()
        self._player = player

    def step(self, state: SpielState) -> int:
        episode = state.episode
        if episode.is_over:
            raise IllegalAction("The game is over.")
        return episode.number_of(self._player.choose(episode.state.perspective(episode.seat)))

    def restart(self) -> None:
        pass

    def restart_at(self, state: SpielState) -> None:
        pass


def bot(name: str, game: pyspiel.Game, seed: int | None = None) -> pyspiel.Bot:
    if not isinstance(game, SpielGame):
        raise BadInput(f"This takes a prismbox game from pyspiel.load_game, not {quoted(game)}.")
    return SpielBot(levels.bot(name, game.encoding.game, seed))


register_games()
