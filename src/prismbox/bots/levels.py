"""The built-in bots by the name of their level, and those of a game that has none of its own."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from prismbox.bots.base import RandomBot
from prismbox.bots.ladder import ladder
from prismbox.bots.search import SearchBot
from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput, quoted, suggestion
from prismbox.engine.game import Game, Player
from prismbox.engine.messages import Message, sentences
from prismbox.engine.perspective import Perspective
from prismbox.engine.state import State

BotFactory = Callable[[Any, int | None], Player]  # called with a game and a seed

# The weakest level that plays sensibly. Every game has one.
DEFAULT_BOT = "easy"
COMMON_LEVELS = ("random", "easy", "medium", "expert")
TRIAL_GAMES = 2
MIN_SIMULATIONS = 4
# Listing this many actions costs about as much as playing one.
LISTED_PER_MOVE = 25


def levels(game: Game | type[Game]) -> dict[str, BotFactory]:
    """Returns the levels that play this game, the weakest first."""
    generic: dict[str, BotFactory] = {
        "random": RandomBot,
        "easy": EasyBot,
        "medium": MediumBot,
        "expert": ExpertBot,
    }
    known = {**generic, **game.bots}
    order = ["random", *(rung.level for rung in ladder(game))]
    return {level: known[level] for level in order} | known


def bot_factory(name: str, game: Game | type[Game]) -> BotFactory:
    """Returns the factory for a level. It never loads code, so the name may come from anyone."""
    known = levels(game)
    if name not in known:
        raise BadInput(no_such_bot(name, game, known))
    return known[name]


def no_such_bot(name: str, game: Game | type[Game], known: Iterable[str]) -> Message:
    problem = Message("There is no {game} bot {name, label}.", game=game.title, name=quoted(name))
    return sentences(problem, suggestion(name, known))


def bot(name: str, game: Game, seed: int | None = None) -> Player:
    """Returns a bot for the game. The same seed makes the same choices."""
    return bot_factory(name, game)(game, seed)


class GenericBot(SearchBot[Game, State]):
    """It knows nothing of the game, so it first plays it out to learn its length and scores."""

    longest = 400
    # The most moves to simulate for one decision. A long or wide game gets fewer simulations.
    moves: int
    _usual_lead = 1.0

    def budget(self, perspective: Perspective) -> int:
        trials = [self._trial_game(perspective) for _ in range(TRIAL_GAMES)]
        costs, leads = zip(*trials, strict=True)
        self._usual_lead = max(*leads, 1)
        affordable = int(self.moves * TRIAL_GAMES / sum(costs))
        return min(max(affordable, MIN_SIMULATIONS), self.simulations)

    def evaluate(self, state: State) -> Sequence[float]:
        """Values the lead as well as the win, since a win by random play is mostly luck."""
        if (result := state.result) is None:
            return super().evaluate(state)
        leads = [_lead(result.scores, seat) for seat in state.all_seats]
        return [
            result.share(seat) / 4 + 3 / 8 * (1 + lead / (abs(lead) + self._usual_lead))
            for seat, lead in enumerate(leads)
        ]

    def _trial_game(self, perspective: Perspective) -> tuple[float, int]:
        """Plays a random game, and returns its cost in moves and the largest lead at its end."""
        state, cost = self.imagine(perspective), 0.0
        for _ in range(self.longest):
            seat = self.rng.choice(state.acting)
            legal = state.legal_actions(seat)
            cost += 1 + len(legal) / LISTED_PER_MOVE
            state.apply(seat, self.rng.choice(legal))
            if result := state.result:
                return cost, max(abs(_lead(result.scores, each)) for each in state.all_seats)
        return cost, 0


def _lead(scores: Sequence[int], seat: Seat) -> int:
    rivals = (score for each, score in enumerate(scores) if each != seat)
    return scores[seat] - max(rivals, default=0)


class EasyBot(GenericBot):
    simulations, moves = 16, 1000


class MediumBot(GenericBot):
    simulations, moves = 120, 5000


class ExpertBot(GenericBot):
    simulations, moves = 800, 30_000
