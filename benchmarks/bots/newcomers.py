"""Scripts that play as a newcomer might: they know the rules, and plan nothing."""

from math import dist
from typing import Any

from prismbox.bots.base import Bot
from prismbox.engine.perspective import Perspective
from prismbox.games.clues.bots.levels import misread
from prismbox.games.clues.components import smalls, tints, true_colour
from prismbox.games.spectrum.board import Placement, collected_value
from prismbox.games.spectrum.view import board_of


def starting(perspective: Perspective, *verbs: str) -> list[str]:
    return [action for action in perspective.legal_actions if action.startswith(verbs)]


class CluesNewcomer(Bot[Any]):
    """Lifts at random until it must guess. Its eye errs by 20. It takes the nests one by one, gives
    each the nearest-looking small that is still free, and guesses the four left over."""

    def _decide(self, perspective: Perspective) -> str:
        if lifts := starting(perspective, "lift"):
            return self.rng.choice(lifts)
        view: Any = perspective.view
        colours = smalls(self.game.dark_blue)
        free = [colour for colour in colours if colour not in view["covers"]]
        for nest in sorted(misread(view, 20, self.seed), key=lambda nest: -nest["lifted"]):
            free.remove(self._small(nest["colours"], nest["swatches"], free))
        return "guess " + " ".join(each for each in colours if each in free + view["covers"])

    def _small(self, named: list[str], swatches: list[list[int]], free: list[str]) -> str:
        def nearest(above: list[str], swatch: list[int], colours: list[str]) -> str:
            return min(colours, key=lambda colour: dist(true_colour((*above, colour)), swatch))

        if len(named) > 1:
            return named[2] if len(named) > 2 else nearest(named[1:], swatches[2], free)
        others = [tint for tint in tints(self.game.dark_blue) if tint not in named]
        return nearest([*named, nearest(named, swatches[0], others)], swatches[1], free)


class ElementsNewcomer(Bot[Any]):
    """Makes every exchange as soon as it can, attacks on half of its turns, and never backs out of
    a fight. Which exchange, whom to attack and which card are all left to chance."""

    def _decide(self, perspective: Perspective) -> str:
        actions = starting(perspective, "buy", "purge", "negate", "give")
        actions = actions or starting(perspective, "lay", "trump", "counter", "block", "take")
        if not actions and self.rng.random() < 0.5:
            actions = starting(perspective, "attack")
        return self.rng.choice(actions or perspective.legal_actions[-1:])


class SpectrumNewcomer(Bot[Any]):
    """Overlooks a quarter of its placements, and of the rest makes the one that collects most at
    face value. It uses half of its modifier chances, at random."""

    def _decide(self, perspective: Perspective) -> str:
        legal, named = perspective.legal_actions, self.game.tile_named
        if not starting(perspective, "place"):
            passes = legal[-1] == "pass" and self.rng.random() < 0.5
            return "pass" if passes else self.rng.choice(starting(perspective, "put") or legal)
        view: Any = perspective.view
        board = board_of(view, named)
        noticed = self.rng.sample(legal, len(legal) - len(legal) // 4)
        size = self.game.group_size
        return max(
            noticed, key=lambda each: collected_value(board, Placement.of(each, named), size)
        )


NEWCOMERS = {"clues": CluesNewcomer, "elements": ElementsNewcomer, "spectrum": SpectrumNewcomer}
