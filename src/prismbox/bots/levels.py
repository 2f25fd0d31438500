"""Bots by name."""

from collections.abc import Callable
from typing import Any

from prismbox.bots.base import RandomBot
from prismbox.bots.searchers import SEARCHERS
from prismbox.engine.errors import BadInput, no_such
from prismbox.engine.game import Game, Player

Maker = Callable[[Any, int | None], Player]  # from a game and a seed

# The gentlest bot that plays sensibly. Every game has one.
DEFAULT_BOT = "easy"


def levels(game: Game | type[Game]) -> dict[str, Maker]:
    """The bots that play this game, the weakest first."""
    return {"random": RandomBot, **SEARCHERS, **game.bots}


def maker_of(name: str, game: Game | type[Game]) -> Maker:
    """It never loads code, so a stranger may give the name."""
    known = levels(game)
    if name not in known:
        raise BadInput(no_such(f"{game.title} bot", name, known))
    return known[name]


def bot(name: str, game: Game, seed: int | None = None) -> Player:
    """A bot for the game. The same seed makes the same choices."""
    return maker_of(name, game)(game, seed)
