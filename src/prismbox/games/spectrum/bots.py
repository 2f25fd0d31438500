"""Bots for Spectrum!"""

from __future__ import annotations

from collections import Counter
from math import ceil
from random import Random
from typing import TYPE_CHECKING, cast

from prismbox.bots.base import Bot
from prismbox.engine.perspective import Perspective
from prismbox.games.spectrum.board import Placement, worth
from prismbox.games.spectrum.hexes import Cell, cell_named
from prismbox.games.spectrum.openings import openings
from prismbox.games.spectrum.outlook import ENOUGH_TURNS, Outlook, Style
from prismbox.games.spectrum.reading import ROUNDS_REMEMBERED, Reading
from prismbox.games.spectrum.scoring import PASSES
from prismbox.games.spectrum.stakes import MatchStakes, Odds
from prismbox.games.spectrum.view import SpectrumView, board_of, cell_of, unseen_modifiers

if TYPE_CHECKING:
    from prismbox.games.spectrum.game import Spectrum  # noqa: F401

# The part of its placements that the easy bot considers.
NOTICED = 0.3
MODIFIER_ODDS = 0.4
# A bluff needs a tile of more than this size.
BIG_TILE = 45


class EasyBot(Bot["Spectrum"]):
    """Notices only some of its placements, and of those takes the best at face value.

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

        return max(self.rng.sample(legal, ceil(len(legal) * NOTICED)), key=gain)


class MediumBot(Bot["Spectrum"]):
    """Weighs what it collects against what it leaves, and puts each modifier where it does most.

    It takes a rival's modifier for an average one, whoever placed it.
    """

    style = Style()

    def allowance(self, perspective: Perspective) -> float:
        return 0.05

    def _decide(self, perspective: Perspective) -> str:
        legal, named = perspective.legal_actions, self.game.tile_named
        if len(legal) == 1:
            return legal[0]
        if legal[0].startswith("discard"):
            # The bottom of the stack is the likeliest to be left over.
            return min(legal, key=lambda action: abs(named[action.partition(" ")[2]].value))
        ratings = self.ratings(perspective)
        return max(self.rng.sample(legal, len(legal)), key=ratings.__getitem__)

    def ratings(self, perspective: Perspective) -> dict[str, float]:
        """Of each placement, or each use of a modifier chance, in points of lead."""
        view, named = cast(SpectrumView, perspective.view), self.game.tile_named
        outlook = Outlook(self.game, view, self._odds(perspective), self.style)

        def rating(action: str) -> float:
            match action.split():
                case ["put", name, "in", cell]:
                    return round(self._putting(outlook, view, name, cell_named(cell)), 6)
                case ["pass"]:
                    return 0
            return round(outlook.placing(Placement.of(action, named)), 6)

        return {action: rating(action) for action in perspective.legal_actions}

    def _odds(self, perspective: Perspective) -> dict[Cell, Odds]:
        view = cast(SpectrumView, perspective.view)
        unseen = Counter(unseen_modifiers(self.game.modifier_set, view))
        return {
            cell_of(placed): {modifier["name"]: 1} if modifier["name"] else unseen
            for placed in view["board"]
            if (modifier := placed["modifier"])
        }

    def _putting(self, outlook: Outlook, view: SpectrumView, name: str, cell: Cell) -> float:
        return outlook.modifying(name, cell)


class ExpertBot(MediumBot):
    """Also reads each rival's modifiers, and bluffs with its own.

    A bluff buries a modifier in a big tile that nobody can collect yet. Helpful and harmful ones
    are buried alike, so that a tile which it leaves lying may be either.
    """

    style = Style(MatchStakes, eagerness=2.5, minds_its_hand=True, rivals_count=0.25)
    bluffing = 0.6

    def _odds(self, perspective: Perspective) -> dict[Cell, Odds]:
        odds, view = super()._odds(perspective), cast(SpectrumView, perspective.view)
        if hidden := [cell for cell in odds if len(odds[cell]) > 1]:
            groups = openings(board_of(view, self.game.tile_named), self.game.fit)
            reading = Reading(perspective.back_to("round", ROUNDS_REMEMBERED), self.game)
            for cell in hidden:
                odds[cell] = reading.odds(cell, any(cell in group for group in groups), odds[cell])
        return odds

    def _putting(self, outlook: Outlook, view: SpectrumView, name: str, cell: Cell) -> float:
        held = view["players"][view["to_act"][0]]["modifiers"].count(name)
        # One toss for each modifier. With one for each chance, the quicker way would mostly win.
        toss = Random(f"{self.seed} bluff {view['round']} {name} {held}").random()
        if toss >= self.bluffing or name in PASSES or outlook.turns.own < ENOUGH_TURNS:
            return super()._putting(outlook, view, name, cell)
        is_open = any(cell in group for group in outlook.openings)
        return -1 if is_open else abs(outlook.board[cell].value) - BIG_TILE
