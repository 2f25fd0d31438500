"""Our bots, as OpenSpiel's."""

import pyspiel

from prismbox.bots import levels
from prismbox.engine.errors import BadInput, IllegalAction, quoted
from prismbox.engine.game import Player
from prismbox.interop.openspiel.game import SpielGame
from prismbox.interop.openspiel.state import SpielState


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
    """One of our bots, for a game from `pyspiel.load_game`."""
    if not isinstance(game, SpielGame):
        raise BadInput(f"This takes a prismbox game from pyspiel.load_game, not {quoted(game)}.")
    return SpielBot(levels.bot(name, game.encoding.game, seed))
