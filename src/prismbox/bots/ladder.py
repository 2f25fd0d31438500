"""A game's ladder: its bots from the gentlest to the expert, each with a name and a rating."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from prismbox.bots.names import bot_names
from prismbox.engine.game import Game, Player, is_built_in_module


@dataclass(frozen=True)
class RatedBot:
    """An entry of `Game.bots` that is a rung. `benchmarks/bots/ladder` prints the ratings."""

    factory: Callable[[Any, int | None], Player]
    rating: int
    manner: str

    def __call__(self, game: Game, seed: int | None = None) -> Player:
        return self.factory(game, seed)


class Rung(NamedTuple):
    level: str
    name: str
    rating: int  # on a scale like that of chess, with `easy` at 1000
    manner: str  # how it plays, in a sentence for players


def ladder(game: Game | type[Game]) -> tuple[Rung, ...]:
    """Returns the game's rungs, the weakest first.

    Other people's games have none, even if they extend ours: the ratings hold only for our rules.
    """
    if not is_built_in_module(game.__module__):
        return ()
    return tuple(
        Rung(level, bot_names(level)[0], bot.rating, bot.manner)
        for level, bot in game.bots.items()
        if isinstance(bot, RatedBot)
    )
