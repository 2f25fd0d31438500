"""Four colour games, with bots.

`docs/researchers/api.md` and `docs/designers/own-game.md` list what is public.
"""

from importlib import import_module
from types import ModuleType

from prismbox import games as games
from prismbox.bots.levels import bot
from prismbox.engine.errors import IllegalAction
from prismbox.engine.game import Game
from prismbox.engine.options import Choice, Idle, Number, Switch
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


def __getattr__(name: str) -> ModuleType:
    """`prismbox.interop` works after a plain `import prismbox`, and loads NumPy on first use."""
    if name == "interop":
        return import_module("prismbox.interop")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
