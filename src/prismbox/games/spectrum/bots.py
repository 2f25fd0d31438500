"""Bots for Spectrum!"""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from prismbox.bots.base import Bot
from prismbox.engine.perspective import Perspective
from prismbox.games.spectrum.board import Placement, worth
from prismbox.games.spectrum.view import SpectrumView, board_of

if TYPE_CHECKING:
    from prismbox.games.spectrum.game import Spectrum  # noqa: F401

MODIFIER_ODDS = 0.4


class EasyBot(Bot["Spectrum"]):
    """Collects the best group in sight, at face value.

    It gives no thought to what it leaves the next player, and scatters its modifiers at random.
    """

    def _decide(self, perspective: Perspective) -> str:
        legal = perspective.legal_actions
        if legal[-1] == "pass":
            return self.rng.choice(legal[:-1]) if self.rng.random() < MODIFIER_ODDS else "pass"
        if not legal[0].startswith("place"):
            return self.rng.choice(legal)
        board = board_of(cast(SpectrumView, perspective.view), self.game.tile_named)

        def gain(action: str) -> int:
            return worth(board, Placement.of(action, self.game.tile_named))

        return max(self.rng.sample(legal, len(legal)), key=gain)
