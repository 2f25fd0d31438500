"""A game with its options, as OpenSpiel sees it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar

import pyspiel

from prismbox.engine.components import Components
from prismbox.engine.encoding import Encoding
from prismbox.engine.game import Game
from prismbox.engine.options import Value
from prismbox.engine.registry import find
from prismbox.interop.deals import Deals
from prismbox.interop.episode import Episode, encoding_of
from prismbox.interop.openspiel.observer import Observer
from prismbox.interop.openspiel.position import Position
from prismbox.interop.openspiel.state import SpielState

SEED, UNSEEDED = "rng_seed", -1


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
    """A comma ends a parameter in a game's string, so there a list has semicolons."""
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

    def _deal(self) -> Position:
        return Position(Episode(self.encoding, self.encoding.game.new(self.deals.take())))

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
        return _load, (self.get_type().short_name, self.get_parameters(), self.deals)


def _load(name: str, params: Mapping[str, Value], deals: Deals) -> pyspiel.Game:
    """To find this function is to import the adapter, so a new process knows the name."""
    game = pyspiel.load_game(name, params)
    game.deals = deals
    return game
