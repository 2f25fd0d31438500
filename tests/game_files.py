"""The example game, saved as a designer's own file."""

import sys
from contextlib import contextmanager

import pytest

from prismbox.engine import file_import, registry
from tests.packages import MUD

SOURCE = (MUD / "mud.py").read_text(encoding="utf-8")
IMPORT = next(line for line in SOURCE.splitlines(True) if line.startswith("from prismbox "))

PAINTS = """\
from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from prismbox import State


class Finish(Enum):
    MATT = 1


@dataclass
class Brush:
    finish: Finish


class Painted(State):
    def __init__(self, game):
        super().__init__(game)
        self.brush = Brush(Finish.MATT)
"""
# It fails unless its classes are those of the game that it is sent.
BOT = """

class Keen:
    def __init__(self, game, seed):
        assert type(game) is Mud

    def choose(self, perspective):
        assert isinstance(perspective.game.new(0), MudState)
        return perspective.legal_actions[0]
"""


def save_game(path, game_id="silt", more="", *, helper=""):
    """Writes Mud under another id. With `helper`, its state's base is in a module of that name."""
    source = SOURCE.replace('id = "mud"', f"id = {game_id!r}")
    path.parent.mkdir(parents=True, exist_ok=True)
    if helper:
        path.with_name(f"{helper}.py").write_text(PAINTS, encoding="utf-8")
        source = source.replace(IMPORT, f"{IMPORT}from {helper} import Painted as State\n")
    path.write_text(source + more, encoding="utf-8")
    return f"{path}:Mud"


@contextmanager
def forgetting_game_files():
    """Later tests in this process do not find the games that the block names."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(registry, "_files", registry.named_files())
        patch.setattr(sys, "path", [*sys.path])
        patch.setenv("PYTHONSAFEPATH", "")
        modules, folders = set(sys.modules), set(sys.path)
        yield
        added = tuple(set(sys.path) - folders)
        for name in sys.modules.keys() - modules:
            if (getattr(sys.modules[name], "__file__", None) or "").startswith(added):
                del sys.modules[name]
        for file in [each for each in file_import._imported if str(each.parent) in added]:
            del file_import._imported[file]
