"""Bots for Colorful Clues. They differ in their eyes, and in when they dare to guess."""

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
        nests = misread(view, self.misreading, self.seed)
        odds = Posterior(nests, seen, noise, self.game.dark_blue).covers()
        # Rounded, so that a tie falls the same way on every machine.
        best = max(odds, key=lambda colours: round(odds[colours], 9))
        lifts = _lifts(perspective)
        if lifts and round(odds[best], 9) < self.sure_enough:
            return self._lift(lifts, nests, seen, noise)
        return f"guess {' '.join(best)}"

    def _lift(
        self, lifts: dict[int, str], nests: list[NestView], seen: list[str], noise: float
    ) -> str:
        return self.rng.choice(list(lifts.values()))


class MediumBot(EasyBot):
    """Has a fair eye and dares sooner. It lifts from the nest whose small puzzles it most."""

    misreading = 20
    sure_enough = 0.45

    def _lift(
        self, lifts: dict[int, str], nests: list[NestView], seen: list[str], noise: float
    ) -> str:
        from prismbox.games.clues.inference import fit_of

        def clearness(index: int) -> float:
            by_small = fit_of(nests[index], seen, noise, self.game.dark_blue).sum(axis=0)
            return round(float(by_small.max() / by_small.sum()), 9)

        return lifts[min(lifts, key=clearness)]


class ExpertBot(Bot["Clues"]):
    """Has an exact eye, weighs guessing first against knowing more, and makes the lift that does
    most for its own next turn and least for its rivals'."""

    simulations = 300
    t = {}

    def _decide(self, perspective: Perspective) -> str:
        from prismbox.games.clues.foresight import Foresight
        from prismbox.games.clues.inference import Posterior

        view = cast(CluesView, perspective.view)
        if not (lifts := _lifts(perspective)):
            seen = [colour for colour in view["covers"] if colour]
            odds = Posterior(view["nests"], seen, self.game.noise, self.game.dark_blue).covers()
            return f"guess {' '.join(max(odds, key=lambda colours: round(odds[colours], 9)))}"
        foresight = type("F", (Foresight,), self.t)(
            self.game, perspective, self.rng, self.simulations
        )
        worth = {f"guess {' '.join(foresight.guess)}": foresight.guessing()}
        worth |= {action: foresight.lifting(index) for index, action in lifts.items()}
        return max(worth, key=worth.__getitem__)


def misread(view: CluesView, error: float, seed: int) -> list[NestView]:
    """The nests as an eye with this error sees them. Looking again shows the same wrong colours."""
    nests: list[NestView] = []
    for index, nest in enumerate(view["nests"]):
        eye = Random(f"{seed} eye {view['number']}.{index}")
        swatches = [with_noise(swatch, error, eye) for swatch in nest["swatches"]]
        nests.append({**nest, "swatches": swatches})
    return nests


def _lifts(perspective: Perspective) -> dict[int, str]:
    """By the index of the nest."""
    lifts = (action for action in perspective.legal_actions if action.startswith("lift"))
    return {int(action.split()[1]) - 1: action for action in lifts}
