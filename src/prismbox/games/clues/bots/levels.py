"""The bots for Colorful Clues. They differ in how well they read colours, and when they guess."""

from abc import abstractmethod
from math import hypot, inf
from random import Random
from typing import TYPE_CHECKING, cast

from prismbox.bots.base import Bot
from prismbox.engine.perspective import Perspective
from prismbox.games.clues.components import with_noise
from prismbox.games.clues.view import CluesView, NestView

if TYPE_CHECKING:
    from prismbox.games.clues.game import Clues  # noqa: F401

Lifts = dict[int, str]  # by the index of the nest
Colours = tuple[str, ...]


class _CluesBot(Bot["Clues"]):
    """Works out the likeliest guess from the swatches, and makes it once it is likely enough."""

    reading_noise: float  # the standard deviation of its error in each channel (rule 10)
    guess_threshold: float  # it guesses once its best guess is this likely

    def _decide(self, perspective: Perspective) -> str:
        from prismbox.games.clues.sampler import Posterior

        view = cast(CluesView, perspective.view)
        evidence = self._evidence(view)
        odds = Posterior(misread(view, self.reading_noise, self.seed), *evidence).covers()
        # Rounded, so that a tie falls the same way on every machine.
        best = max(odds, key=lambda colours: round(odds[colours], 9))
        guess = f"guess {' '.join(best)}"
        legal = perspective.legal_actions
        lifts = {int(each.split()[1]) - 1: each for each in legal if each.startswith("lift")}
        if not lifts or round(odds[best], 9) >= self.guess_threshold:
            return guess
        return self._choose_lift(perspective, lifts, best) or guess

    def _evidence(self, view: CluesView) -> tuple[list[str], float, bool]:
        """Returns the arguments that inference takes after the nests."""
        noise = hypot(self.game.noise, self.reading_noise)
        return self._covers_known(view), noise, self.game.dark_blue

    def _covers_known(self, view: CluesView) -> list[str]:
        return [colour for colour in view["covers"] if colour]

    @abstractmethod
    def _choose_lift(self, perspective: Perspective, lifts: Lifts, best: Colours) -> str | None:
        """Returns a lift, or None to guess `best` although it is under the threshold."""


class EasyBot(_CluesBot):
    reading_noise = 40
    guess_threshold = 0.6

    def _choose_lift(self, perspective: Perspective, lifts: Lifts, best: Colours) -> str | None:
        return self.rng.choice(list(lifts.values()))


class MediumBot(_CluesBot):
    """Reads colours better and guesses sooner. It lifts where it is least sure of the small."""

    reading_noise = 20
    guess_threshold = 0.45

    def _choose_lift(self, perspective: Perspective, lifts: Lifts, best: Colours) -> str | None:
        from prismbox.games.clues.sampler import nest_likelihoods

        view = cast(CluesView, perspective.view)
        nests = misread(view, self.reading_noise, self.seed)

        def certainty(index: int) -> float:
            by_small = nest_likelihoods(nests[index], *self._evidence(view)).sum(axis=0)
            return round(float(by_small.max() / by_small.sum()), 9)

        return lifts[min(lifts, key=certainty)]


class ExpertBot(_CluesBot):
    """Reads colours exactly, and weighs guessing first against learning more.

    It makes the lift that helps its own next turn most and its rivals' least.
    """

    reading_noise = 0
    # It looks ahead even when it is certain, so that its thinking time gives nothing away.
    guess_threshold = inf
    simulations = 300

    def _choose_lift(self, perspective: Perspective, lifts: Lifts, best: Colours) -> str | None:
        from prismbox.games.clues.bots.lookahead import Lookahead

        lookahead = Lookahead(self.game, perspective, self.rng, self.simulations)
        values = {None: lookahead.value_of_guess(best)} | {
            lift: lookahead.value_of_lift(index) for index, lift in lifts.items()
        }
        return max(values, key=values.__getitem__)


def misread(view: CluesView, noise: float, seed: int) -> list[NestView]:
    """Returns the nests with a bot's own noise added, which is the same at every look."""
    nests: list[NestView] = []
    for index, nest in enumerate(view["nests"]):
        rng = Random(f"{seed} eye {view['number']}.{index}")
        swatches = [with_noise(swatch, noise, rng) for swatch in nest["swatches"]]
        nests.append({**nest, "swatches": swatches})
    return nests
