"""The bots for Spectrum!"""

from collections import Counter
from math import ceil
from random import Random
from typing import TYPE_CHECKING, cast

from prismbox.bots.base import Bot
from prismbox.engine.perspective import Perspective
from prismbox.games.spectrum.board import Board, Cell, Placement, cell_named, collected_value
from prismbox.games.spectrum.bots.modifier_odds import ROUNDS_REMEMBERED, ModifierOdds
from prismbox.games.spectrum.bots.payoffs import MatchPayoffs, Weights
from prismbox.games.spectrum.bots.rating import MANY_TURNS, Rater, Style, collectable_groups
from prismbox.games.spectrum.scoring import PASSES
from prismbox.games.spectrum.view import SpectrumView, board_of, cell_of, unseen_modifiers

if TYPE_CHECKING:
    from prismbox.games.spectrum.game import Spectrum  # noqa: F401

# A bluff needs a tile that is worth more than this, plus or minus.
BIG_TILE = 45


class EasyBot(Bot["Spectrum"]):
    """Notices only some of its placements, and of those takes the best at face value.

    It gives no thought to what it leaves the next player, and scatters its modifiers at random.
    """

    noticed_share = 0.3  # of its placements
    used_share = 0.4  # of its modifier chances

    def _decide(self, perspective: Perspective) -> str:
        legal = perspective.legal_actions
        if legal[-1] == "pass":
            return self.rng.choice(legal[:-1]) if self.rng.random() < self.used_share else "pass"
        if not legal[0].startswith("place"):
            return self.rng.choice(legal)
        board = board_of(cast(SpectrumView, perspective.view), self.game.tile_named)

        def gain(action: str) -> int:
            return self._gain(board, Placement.of(action, self.game.tile_named))

        return max(self.rng.sample(legal, ceil(len(legal) * self.noticed_share)), key=gain)

    def _gain(self, board: Board, placement: Placement) -> int:
        return collected_value(board, placement, self.game.group_size)


class MediumBot(Bot["Spectrum"]):
    """Weighs what it collects against what it leaves, and puts each modifier where it gains most.

    It treats a rival's modifier as an average one, whoever placed it.
    """

    style = Style()

    def allowance(self, perspective: Perspective) -> float:
        return 0.05

    def _decide(self, perspective: Perspective) -> str:
        legal, named = perspective.legal_actions, self.game.tile_named
        if len(legal) == 1:
            return legal[0]
        if legal[0].startswith("discard"):
            # A discard is the likeliest tile to stay unplayed, so it picks the cheapest.
            return min(legal, key=lambda action: abs(named[action.partition(" ")[2]].value))
        ratings = self.ratings(perspective)
        return max(self.rng.sample(list(ratings), len(ratings)), key=ratings.__getitem__)

    def ratings(self, perspective: Perspective) -> dict[str, float]:
        """Rates each legal placement, or each use of a modifier chance, in points of lead."""
        view, named = cast(SpectrumView, perspective.view), self.game.tile_named
        rater = Rater(self.game, view, self._odds(perspective), self.style)

        def rating(action: str) -> float:
            match action.split():
                case ["put", name, "in", cell]:
                    return round(self._rate_modifier(rater, view, name, cell_named(cell)), 6)
                case ["pass"]:
                    return 0
            return round(rater.rate_placement(Placement.of(action, named)), 6)

        return {action: rating(action) for action in self._noticed(perspective)}

    def _odds(self, perspective: Perspective) -> dict[Cell, Weights]:
        """Returns what the bot believes of each modifier on the board."""
        view = cast(SpectrumView, perspective.view)
        unseen = Counter(unseen_modifiers(self.game.modifier_set, view))
        return {
            cell_of(placed): {modifier["name"]: 1} if modifier["name"] else unseen
            for placed in view["board"]
            if (modifier := placed["modifier"])
        }

    def _rate_modifier(self, rater: Rater, view: SpectrumView, name: str, cell: Cell) -> float:
        return rater.rate_modifier(name, cell)


class ExpertBot(MediumBot):
    """Also infers what rivals' modifiers are, and bluffs with its own.

    A bluff hides a modifier in a big tile that nobody can collect yet. It does so with helpful and
    harmful ones alike, so that rivals cannot tell which it has left on the board.
    """

    style = Style(MatchPayoffs, eagerness=2.5, values_hand=True, rival_discount=0.25)
    bluff_chance = 0.6

    def _odds(self, perspective: Perspective) -> dict[Cell, Weights]:
        odds, view = super()._odds(perspective), cast(SpectrumView, perspective.view)
        if hidden := [cell for cell in odds if len(odds[cell]) > 1]:
            groups = collectable_groups(board_of(view, self.game.tile_named), self.game.matcher)
            events = perspective.events_from_last("round", ROUNDS_REMEMBERED)
            inferred = ModifierOdds(events, self.game)
            for cell in hidden:
                odds[cell] = inferred.odds(cell, any(cell in group for group in groups), odds[cell])
        return odds

    def _rate_modifier(self, rater: Rater, view: SpectrumView, name: str, cell: Cell) -> float:
        held = view["players"][view["to_act"][0]]["modifiers"].count(name)
        # Each modifier has one toss for the whole round. With a new toss at every chance, whichever
        # way uses the modifier sooner would mostly win.
        toss = Random(f"{self.seed} bluff {view['round']} {name} {held}").random()
        if toss >= self.bluff_chance or name in PASSES or rater.turns.own < MANY_TURNS:
            return super()._rate_modifier(rater, view, name, cell)
        is_collectable = any(cell in group for group in rater.groups)
        return -1 if is_collectable else abs(rater.board[cell].value) - BIG_TILE
