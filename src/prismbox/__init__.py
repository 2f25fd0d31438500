"""Four colour games, with bots. `docs/api.md` lists what is public."""

from prismbox import games as games
from prismbox.bots.levels import bot
from prismbox.engine.errors import IllegalAction
from prismbox.engine.registry import load
from prismbox.engine.replay import replay

__all__ = ["IllegalAction", "bot", "load", "replay"]
