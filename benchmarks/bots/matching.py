"""How soon Play now finds the rung of a scripted player, and how honest the deviation is.

The player's games are drawn from pools of real ones, a pool for each level that it may meet.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from benchmarks.bots.hunts import Hunt, places
from benchmarks.bots.pools import LOSS, TIE, WIN, Pairing, stored
from prismbox.bots.ladder import ladder
from prismbox.bots.rating import Rating, first_rating, rating_after, suited
from prismbox.engine.registry import find

RIVALS = 3
# A rival's place, where the player's is 1.
PLACES = {LOSS: 0, TIE: 1, WIN: 2}
Z = 1.96

Table = Callable[[str, Random], Sequence[int]]  # gives the places in a game against this level


class Course(NamedTuple):
    """By the number of games played, shares of the runs."""

    matched: list[float]  # seated within one rung of its own
    covered: list[float]  # with its true rating within the 95% interval

    def games_until(self, share: float, start: int = 0) -> int | None:
        """Returns how many games after `start` this share is matched, and stays so for ten more."""
        matched = self.matched[start:]
        lasting = (at for at in range(len(matched) - 10) if min(matched[at : at + 11]) >= share)
        return next(lasting, None)


def pairing(game_id: str, player: str, level: str) -> Pairing:
    return (
        Pairing(game_id, level) if game_id == "waves" else Pairing(game_id, player, level, RIVALS)
    )


def table_of(game_id: str, player: str) -> Table:
    pool = stored()
    pools = {
        rung.level: pool(pairing(game_id, player, rung.level)) for rung in ladder(find(game_id))
    }
    if game_id != "waves":
        return lambda level, rng: [1, *(PLACES[each] for each in rng.choice(pools[level]))]
    hunts = {level: [Hunt.parse(each) for each in pools[level]] for level in pools}
    return lambda level, rng: places(rng.choice(hunts[player]), rng.choice(hunts[level]), rng)


def ratings(game_id: str, tables: Sequence[Table], rng: Random) -> Iterator[Rating]:
    """Yields the first rating, and then the one after each game against the suited level."""
    game = find(game_id)
    yield (rating := first_rating(game))
    for table in tables:
        level = suited(game, rating)
        order = table(level, rng)
        yield (rating := rating_after(game, rating, [level] * (len(order) - 1), order))


def course(game_id: str, tables: Sequence[Table], true: float, runs: int) -> Course:
    game, rng = find(game_id), Random(f"matching {game_id} {true}")
    order = [rung.level for rung in ladder(game)]
    own = order.index(suited(game, Rating(true, 0)))
    by_games = list(zip(*(list(ratings(game_id, tables, rng)) for _ in range(runs)), strict=True))

    def shares(holds: Callable[[Rating], bool]) -> list[float]:
        return [sum(map(holds, each)) / runs for each in by_games]

    return Course(
        shares(lambda rating: abs(order.index(suited(game, rating)) - own) <= 1),
        shares(lambda rating: abs(rating.value - true) <= Z * rating.deviation),
    )
