"""Bots for Colorful Clues."""

from __future__ import annotations

from math import hypot
from random import Random
from typing import TYPE_CHECKING, cast

from prismbox.bots.base import Bot
from prismbox.engine.perspective import Perspective
from prismbox.games.clues.optics import with_noise
from prismbox.games.clues.view import CluesView, NestView

if TYPE_CHECKING:
    from prismbox.games.clues.game import Clues  # noqa: F401


class EasyBot(Bot["Clues"]):
    """Guesses what the swatches suggest to a poor eye, once sure enough. Lifts at random."""

    misreading = 40
    sure_enough = 0.6

    def _decide(self, perspective: Perspective) -> str:
        from prismbox.games.clues.inference import Posterior

        view = cast(CluesView, perspective.view)
        seen = [colour for colour in view["covers"] if colour]
        noise = hypot(self.game.noise, self.misreading)
        odds = Posterior(self.misread(view), seen, noise, self.game.dark_blue).covers()
        best = max(odds, key=odds.__getitem__)
        lifts = [action for action in perspective.legal_actions if action.startswith("lift")]
        if lifts and odds[best] < self.sure_enough:
            return self.rng.choice(lifts)
        return f"guess {' '.join(best)}"

    def misread(self, view: CluesView) -> list[NestView]:
        """The nests as this bot sees them: looking again shows it the same wrong colours."""
        nests: list[NestView] = []
        for index, nest in enumerate(view["nests"]):
            eye = Random(f"{self.seed} eye {view['number']}.{index}")
            swatches = [with_noise(swatch, self.misreading, eye) for swatch in nest["swatches"]]
            nests.append({**nest, "swatches": swatches})
        return nests
