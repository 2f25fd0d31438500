"""Bots for Colorful Clues. They differ in their eyes, and in when they dare to guess."""

from __future__ import annotations

from abc import abstractmethod
from math import hypot, inf
from random import Random
from typing import TYPE_CHECKING, cast

from prismbox.bots.base import Bot
from prismbox.engine.perspective import Perspective
from prismbox.games.clues.optics import with_noise
from prismbox.games.clues.view import CluesView, NestView

if TYPE_CHECKING:
    from prismbox.games.clues.game import Clues  # noqa: F401

Lifts = dict[int, str]  # by the index of the nest
Colours = tuple[str, ...]


class _Guesser(Bot["Clues"]):
    """Guesses what the swatches suggest to its eye, once sure enough."""

    misreading: float
    sure_enough: float

    def _decide(self, perspective: Perspective) -> str:
        from prismbox.games.clues.inference import Posterior

        view = cast(CluesView, perspective.view)
        reading = self._reading(view)
        odds = Posterior(misread(view, self.misreading, self.seed), *reading).covers()
        # Rounded, so that a tie falls the same way on every machine.
        best = max(odds, key=lambda colours: round(odds[colours], 9))
        guess = f"guess {' '.join(best)}"
        legal = perspective.legal_actions
        lifts = {int(each.split()[1]) - 1: each for each in legal if each.startswith("lift")}
        if not lifts or round(odds[best], 9) >= self.sure_enough:
            return guess
        return self._in_doubt(perspective, lifts, best) or guess

    def _reading(self, view: CluesView) -> tuple[list[str], float, bool]:
        seen = [colour for colour in view["covers"] if colour]
        return seen, hypot(self.game.noise, self.misreading), self.game.dark_blue

    @abstractmethod
    def _in_doubt(self, perspective: Perspective, lifts: Lifts, best: Colours) -> str | None:
        """A lift, or None to guess the best colours all the same."""


class EasyBot(_Guesser):
    """Has a poor eye, and lifts at random."""

    misreading = 40
    sure_enough = 0.6

    def _in_doubt(self, perspective: Perspective, lifts: Lifts, best: Colours) -> str | None:
        return self.rng.choice(list(lifts.values()))


class MediumBot(_Guesser):
    """Has a fair eye and dares sooner. It lifts from the nest whose small puzzles it most."""

    misreading = 20
    sure_enough = 0.45

    def _in_doubt(self, perspective: Perspective, lifts: Lifts, best: Colours) -> str | None:
        from prismbox.games.clues.inference import fit_of

        view = cast(CluesView, perspective.view)
        nests = misread(view, self.misreading, self.seed)

        def clearness(index: int) -> float:
            by_small = fit_of(nests[index], *self._reading(view)).sum(axis=0)
            return round(float(by_small.max() / by_small.sum()), 9)

        return lifts[min(lifts, key=clearness)]


class ExpertBot(_Guesser):
    """Has an exact eye, weighs guessing first against knowing more, and makes the lift that does
    most for its own next turn and least for its rivals'."""

    misreading = 0
    # It weighs even a certainty, so that its pace tells nothing.
    sure_enough = inf
    simulations = 300

    def _in_doubt(self, perspective: Perspective, lifts: Lifts, best: Colours) -> str | None:
        from prismbox.games.clues.foresight import Foresight

        foresight = Foresight(self.game, perspective, self.rng, self.simulations)
        worth = {None: foresight.guessing(best)} | {
            lift: foresight.lifting(index) for index, lift in lifts.items()
        }
        return max(worth, key=worth.__getitem__)


def misread(view: CluesView, error: float, seed: int) -> list[NestView]:
    """The nests as an eye with this error sees them. Looking again shows the same wrong colours."""
    nests: list[NestView] = []
    for index, nest in enumerate(view["nests"]):
        eye = Random(f"{seed} eye {view['number']}.{index}")
        swatches = [with_noise(swatch, error, eye) for swatch in nest["swatches"]]
        nests.append({**nest, "swatches": swatches})
    return nests
