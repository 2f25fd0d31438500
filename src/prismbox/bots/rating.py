"""A player's rating at a game, from their results against its ladder."""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

from prismbox.bots.ladder import Rung, ladder
from prismbox.bots.levels import DEFAULT_BOT
from prismbox.engine.errors import BadInput, no_such
from prismbox.engine.game import Game

# The deviation of one game's performance about a player's rating, as in chess.
LUCK = 200
# The deviation of a player's change in strength from one game to the next.
DRIFT = 12


class Rating(NamedTuple):
    value: float
    deviation: float


def first_rating(game: Game | type[Game]) -> Rating:
    """Returns the rating of someone who has not played: that of `easy`, and unsure."""
    return Rating(_rating_of(game, DEFAULT_BOT), 300)


def rating_after(
    game: Game | type[Game], before: Rating, opponents: Sequence[str], places: Sequence[int]
) -> Rating:
    """Returns a player's rating after a game against bots of these levels.

    `places` are the player's and then each opponent's. The lowest is best, and a tie is equal.
    """
    from openskill.models import ThurstoneMostellerFull

    if not opponents or len(places) != len(opponents) + 1:
        raise BadInput("A rated game needs an opponent, and a place for the player and for each.")
    model = ThurstoneMostellerFull(beta=LUCK, tau=0, gamma=lambda *_: 1)
    player = model.rating(before.value, hypot(before.deviation, DRIFT))
    for level, place in zip(opponents, places[1:], strict=True):
        bot = model.rating(_rating_of(game, level), 1)
        [[player], _] = model.rate([[player], [bot]], ranks=[places[0], place])
    return Rating(player.mu, player.sigma)


def suited(game: Game | type[Game], rating: Rating) -> str:
    """Returns the level whose rating is nearest."""
    return min(_rungs(game), key=lambda rung: abs(rung.rating - rating.value)).level


def _rating_of(game: Game | type[Game], level: str) -> int:
    ratings = {rung.level: rung.rating for rung in _rungs(game)}
    if level not in ratings:
        raise BadInput(no_such(f"rated {game.title} bot", level, ratings))
    return ratings[level]


def _rungs(game: Game | type[Game]) -> tuple[Rung, ...]:
    if not (rungs := ladder(game)):
        raise BadInput(f"{game.title} has no rated bots.")
    return rungs
