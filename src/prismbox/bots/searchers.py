"""The levels of a game that brings no bots of its own."""

from collections.abc import Sequence

from prismbox.bots.search import SearchBot
from prismbox.engine.data import Seat
from prismbox.engine.game import Game
from prismbox.engine.perspective import Perspective
from prismbox.engine.state import State

TRIALS = 2
FEWEST_SIMULATIONS = 4
# Listing so many actions costs about as much as playing one.
ACTIONS_A_MOVE = 25


class Searcher(SearchBot[Game, State]):
    """It knows nothing of the game, so it first plays it out to learn its length and its scores."""

    longest = 400
    # The most moves to imagine for one decision. A long or wide game gets fewer simulations.
    moves: int
    _usual_lead = 1.0

    def budget(self, perspective: Perspective) -> int:
        costs, leads = zip(*(self._trial(perspective) for _ in range(TRIALS)), strict=True)
        self._usual_lead = max(*leads, 1)
        affordable = int(self.moves * TRIALS / sum(costs))
        return min(max(affordable, FEWEST_SIMULATIONS), self.simulations)

    def evaluate(self, state: State) -> Sequence[float]:
        """Random play makes a win mostly luck. The size of the lead says more in fewer games."""
        if (result := state.result) is None:
            return super().evaluate(state)
        leads = [_lead(result.scores, seat) for seat in state.all_seats]
        return [
            result.share(seat) / 4 + 3 / 8 * (1 + lead / (abs(lead) + self._usual_lead))
            for seat, lead in enumerate(leads)
        ]

    def _trial(self, perspective: Perspective) -> tuple[float, int]:
        """What a random game from here costs, in moves, and the largest lead at its end."""
        state, cost = self.imagine(perspective), 0.0
        for _ in range(self.longest):
            seat = self.rng.choice(state.acting)
            legal = state.legal_actions(seat)
            cost += 1 + len(legal) / ACTIONS_A_MOVE
            state.apply(seat, self.rng.choice(legal))
            if result := state.result:
                return cost, max(abs(_lead(result.scores, each)) for each in state.all_seats)
        return cost, 0


def _lead(scores: Sequence[int], seat: Seat) -> int:
    rivals = (score for each, score in enumerate(scores) if each != seat)
    return scores[seat] - max(rivals, default=0)


class EasySearcher(Searcher):
    simulations, moves = 16, 1000


class MediumSearcher(Searcher):
    simulations, moves = 120, 5000


class ExpertSearcher(Searcher):
    simulations, moves = 800, 30_000


SEARCHERS = {"easy": EasySearcher, "medium": MediumSearcher, "expert": ExpertSearcher}
