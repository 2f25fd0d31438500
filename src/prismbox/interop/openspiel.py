"""Importing this registers each game with OpenSpiel."""

from __future__ import annotations

import logging
from collections.abc import Mapping
from functools import wraps
from typing import Any, ClassVar

from prismbox.bots import levels
from prismbox.engine.errors import BadInput, IllegalAction, quoted
from prismbox.engine.game import Game, Player
from prismbox.engine.hooks.encoding import Encoding
from prismbox.engine.hooks.own_encoding import encoding_if_any
from prismbox.engine.options import Components, Value
from prismbox.engine.registry import find, game_ids, load
from prismbox.interop.episode import Deals, Episode
from prismbox.interop.lookup import encoding_of, require
from prismbox.interop.openspiel_state import CachedEpisode, Observer, SpielState

require("openspiel", "pyspiel")

import pyspiel  # noqa: E402
from open_spiel.python import rl_environment  # noqa: E402

__all__ = ["bot", "register"]

SEED, UNSEEDED = "rng_seed", -1
CHANCE = pyspiel.GameType.ChanceMode

log = logging.getLogger(__name__)


def register(game: str, /) -> str:
    """Registers a game that is named as `file.py:Class`, and returns OpenSpiel's name for it."""
    return _register(encoding_of(load(game)))


def _register(encoding: Encoding[Any, Any]) -> str:
    # OpenSpiel frees the factory after Python has stopped. Only a class survives that.
    factory = type(SpielGame.__name__, (SpielGame,), {"game_id": encoding.game.id})
    pyspiel.register_game(kind := type_of(encoding), factory)
    return str(kind.short_name)


def _register_known_games() -> None:
    for game_id in game_ids():
        try:
            if encoding := encoding_if_any(find(game_id)({})):
                _register(encoding)
        except Exception as error:  # One broken package must not cost the user the other games.
            log.warning("The game %r is left out of OpenSpiel: %r", game_id, error)


def _extend_environment_seed() -> None:
    """OpenSpiel's own method seeds only chance nodes, and has no hook for a game without any."""
    seed_chance_nodes = rl_environment.Environment.seed

    @wraps(seed_chance_nodes)
    def seed(self: Any, seed: int | None = None) -> None:
        seed_chance_nodes(self, seed)
        if isinstance(self.game, SpielGame):
            self.game.deals.restart(seed)

    rl_environment.Environment.seed = seed


def type_of(
    encoding: Encoding[Any, Any], chance: Any = CHANCE.SAMPLED_STOCHASTIC
) -> pyspiel.GameType:
    game, kinds = encoding.game, pyspiel.GameType
    options = game.declared()
    return pyspiel.GameType(
        short_name=f"prismbox_{game.id}",
        long_name=game.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=chance,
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
        # To serialise a game with sampled chance, C++ asks for its generator's state, which no
        # game in Python can give. Our states hold their own luck, so C++ alone is told otherwise.
        super().__init__(type_of(encoding, CHANCE.EXPLICIT_STOCHASTIC), info, params)
        self._type = type_of(encoding)

    def get_type(self) -> pyspiel.GameType:
        return self._type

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
        return _unpickle_game, (self.encoding, self.get_parameters(), self.deals)


def _unpickle_game(
    encoding: Encoding[Any, Any], params: Mapping[str, Value], deals: Deals
) -> pyspiel.Game:
    """Pickle imports this module, which registers the installed games, but not a file's."""
    if (name := type_of(encoding).short_name) not in pyspiel.registered_names():
        _register(encoding)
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
        if episode.seat is None:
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


_register_known_games()
_extend_environment_seed()
