"""Four colour games, with bots. `docs/api.md` and `docs/own-game.md` list what is public."""

from prismbox import games as games
from prismbox.bots.levels import bot
from prismbox.engine.errors import IllegalAction
from prismbox.engine.game import Game
from prismbox.engine.idle import Idle
from prismbox.engine.options import Choice, Number, Switch
from prismbox.engine.perspective import Perspective
from prismbox.engine.registry import load
from prismbox.engine.replay import replay
from prismbox.engine.state import State

__all__ = [
    "Choice",
    "Game",
    "Idle",
    "IllegalAction",
    "Number",
    "Perspective",
    "State",
    "Switch",
    "bot",
    "load",
    "replay",
]
