"""A player's rating at a game, from their results against its ladder, whose ratings are fixed.

OpenSkill's Thurstone-Mosteller model rates a duel with each rival. Its own way with a table of
several would count them as independent, and so be too sure.
"""

from collections.abc import Sequence
from math import fsum, hypot
from typing import NamedTuple

from prismbox.bots.ladder import Rung, ladder
from prismbox.bots.levels import DEFAULT_BOT
from prismbox.engine.errors import BadInput, no_such
from prismbox.engine.game import Game

# The deviation of one game's performance about a player's rating, as in chess.
LUCK = 200
# The deviation of a player's change in strength from one game to the next.
DRIFT = 12
MIN_FIRST_DEVIATION = 250
# The correlation of two duels at one table, which share the player's own luck.
CORRELATION = 1 / 3


class Rating(NamedTuple):
    value: float
    deviation: float


def first_rating(game: Game | type[Game]) -> Rating:
    """Returns the rating of someone new: that of `easy`, with the expert within two deviations."""
    value = _rating_of(game, DEFAULT_BOT)
    return Rating(value, max((_rungs(game)[-1].rating - value) / 2, MIN_FIRST_DEVIATION))


def rating_after(
    game: Game | type[Game], before: Rating, opponents: Sequence[str], places: Sequence[int]
) -> Rating:
    """Returns a player's rating after a game against bots of these levels.

    `places` are the player's and then each opponent's. The lowest is best, and a tie is equal.
    """
    if not opponents or len(places) != len(opponents) + 1:
        raise BadInput("A rated game needs an opponent, and a place for the player and for each.")
    prior = Rating(before.value, hypot(before.deviation, DRIFT))
    weight = 1 / (1 + CORRELATION * (len(opponents) - 1))
    duels = []
    for level, place in zip(opponents, places[1:], strict=True):
        # A tie is half a win and half a loss, as in the ladder's own ratings.
        results = [True, False] if place == places[0] else [places[0] < place]
        for has_won in results:
            duels.append(
                (_after_duel(prior, _rating_of(game, level), has_won), weight / len(results))
            )
    return _combined(prior, duels)


def suited(game: Game | type[Game], rating: Rating) -> str:
    """Returns the level whose rating is nearest."""
    return min(_rungs(game), key=lambda rung: abs(rung.rating - rating.value)).level


def _after_duel(prior: Rating, rival: int, has_won: bool) -> Rating:
    from openskill.models import ThurstoneMostellerFull

    # The default `gamma` slows the fall of the deviation, which would then be too wide.
    model = ThurstoneMostellerFull(beta=LUCK, tau=0, epsilon=0, gamma=lambda *_: 1)
    # It cannot take a deviation of 0.
    teams = [[model.rating(*prior)], [model.rating(rival, 1)]]
    [[after], _] = model.rate(teams, ranks=[1, 2] if has_won else [2, 1])
    return Rating(after.mu, after.sigma)


def _combined(prior: Rating, duels: Sequence[tuple[Rating, float]]) -> Rating:
    """Adds to the prior what each duel taught, by its weight. The order makes no difference."""
    known = prior.deviation**-2
    precision = known + fsum(weight * (each.deviation**-2 - known) for each, weight in duels)
    pull = fsum(weight * (each.value - prior.value) / each.deviation**2 for each, weight in duels)
    return Rating(prior.value + pull / precision, precision**-0.5)


def _rating_of(game: Game | type[Game], level: str) -> int:
    ratings = {rung.level: rung.rating for rung in _rungs(game)}
    if level not in ratings:
        raise BadInput(no_such(f"rated {game.title} bot", level, ratings))
    return ratings[level]


def _rungs(game: Game | type[Game]) -> tuple[Rung, ...]:
    if not (rungs := ladder(game)):
        raise BadInput(f"{game.title} has no rated bots.")
    return rungs
