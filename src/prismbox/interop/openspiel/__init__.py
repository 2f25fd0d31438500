"""Importing this registers each game with OpenSpiel. `docs/openspiel.md` is the manual."""

from prismbox.interop.extras import require

require("openspiel", "pyspiel")

from prismbox.interop.openspiel.bots import bot  # noqa: E402
from prismbox.interop.openspiel.registering import register_games  # noqa: E402

__all__ = ["bot"]

register_games()
