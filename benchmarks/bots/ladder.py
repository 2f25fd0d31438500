"""Each rung against the one below, the ratings that follow, and how soon a player is matched.

Name games to run only those. It plays only the games that `pools.json` lacks.
"""

import sys
from itertools import accumulate, pairwise, product
from math import sqrt
from statistics import NormalDist

from benchmarks.bots import matching
from benchmarks.bots.newcomers import NEWCOMERS
from benchmarks.bots.pools import LOSS, TIE, WIN, Pairing, fill, stored
from prismbox.bots.ladder import ladder
from prismbox.bots.rating import LUCK
from prismbox.engine.registry import find
from prismbox.lab.analysis.statistics import Rate, rate_of

EASY = 1000
SHARES = {WIN: 1, TIE: 0.5, LOSS: 0}
# The scripted players.
PLAYERS = {
    "waves": ("novice", "easy", "steady", "keen", "expert"),
    "clues": ("beginner", "medium", "strong", "newcomer"),
    "elements": ("easy", "medium", "sharp", "newcomer"),
    "spectrum": ("easy", "steady", "medium", "newcomer"),
}
# The games in a pool: by game or by a slow level, with two players and at Play now's table.
GAMES = {
    "waves": (300, 120),
    "waves expert": (120, 40),
    "clues": (500, 80),
    "clues expert": (500, 48),
    "elements": (1000, 160),
    "elements strong": (300, 96),
    "elements expert": (300, 96),
    "spectrum": (1000, 112),
    "spectrum easy": (2000, 112),
    "spectrum expert": (2000, 80),
}
# A player seldom meets a level that is far from its own, so those pools are smaller.
FAR_DIVISOR = 4
RUNS, RUN_GAMES = 300, 70
# A player who improves is one rung for a whole run, and then becomes another.
IMPROVES = {
    "waves": ("easy", "steady"),
    "clues": ("beginner", "medium"),
    "elements": ("easy", "medium"),
    "spectrum": ("easy", "steady"),
}


def levels_of(game_id: str) -> list[str]:
    return [rung.level for rung in ladder(find(game_id))]


def steps(game_id: str) -> list[Pairing]:
    return [Pairing(game_id, above, below, 1) for below, above in pairwise(levels_of(game_id))]


def pools(game_id: str) -> dict[Pairing, int]:
    """Returns every pool of this game, with its number of games."""

    def games(level: str) -> tuple[int, int]:
        return GAMES.get(f"{game_id} {level}", GAMES[game_id])

    sizes = {step: games(step.player)[0] for step in steps(game_id)}
    if game_id in NEWCOMERS:
        sizes[Pairing(game_id, "newcomer", "easy", 1)] = games("easy")[0]
    for player, level in product(PLAYERS[game_id], levels_of(game_id)):
        pairing = matching.pairing(game_id, player, level)
        sizes[pairing] = games(level)[1] // (1 if is_near(pairing) else FAR_DIVISOR)
    return sizes


def is_near(pairing: Pairing) -> bool:
    """Says whether the two are within two rungs. A newcomer is about as strong as `easy`."""
    order = levels_of(pairing.game_id)
    player = pairing.player if pairing.player in order else "easy"
    return abs(order.index(player) - order.index(pairing.rival or player)) <= 2


def rate(pairing: Pairing) -> Rate:
    """Returns how often the player finished above a rival, with ties split."""
    shares = [sum(map(SHARES.__getitem__, each)) / len(each) for each in stored()(pairing)]
    seats = pairing.rivals + 1
    return rate_of(shares[at : at + seats] for at in range(0, len(shares), seats))


def lead(share: float | None) -> float:
    """Returns the lead in rating that wins this share."""
    assert share is not None
    return NormalDist(0, sqrt(2) * LUCK).inv_cdf(share)


def ratings(game_id: str) -> dict[str, int]:
    """Returns the ratings of the rungs, to the nearest 5, and that of any newcomer."""
    heights = accumulate((lead(rate(step).mean) for step in steps(game_id)), initial=0.0)
    found = dict(zip(levels_of(game_id), heights, strict=True))
    if game_id in NEWCOMERS:
        found["newcomer"] = found["easy"] + lead(rate(Pairing(game_id, "newcomer", "easy", 1)).mean)
    return {each: EASY + 5 * round((found[each] - found["easy"]) / 5) for each in found}


def carry_over(game_id: str) -> float:
    """Returns how much of a lead at two players shows at four, among rungs within two steps."""
    rated = ratings(game_id)
    points = [
        (rated[each.player] - rated[each.rival], rate(each))
        for each in pools(game_id)
        if each.rivals > 1 and each.player != "newcomer" and is_near(each)
    ]
    both = sum(found.games * gap * lead(found.mean) for gap, found in points)
    return both / sum(found.games * gap**2 for gap, found in points)


def report(game_id: str) -> None:
    for step in steps(game_id):
        games, mean, (low, high) = rate(step)
        print(f"{step}: {mean:.1%} ({low:.1%} to {high:.1%}) of {games}")
    print(f"{game_id}: ratings {(rated := ratings(game_id))}")
    if game_id != "waves":
        print(f"{game_id}: {carry_over(game_id):.0%} of a lead carries over to four players")
    tables = {player: matching.table_of(game_id, player) for player in PLAYERS[game_id]}
    for player, table in tables.items():
        course = matching.course(game_id, [table] * RUN_GAMES, rated[player], RUNS)
        covered = ", ".join(f"{course.covered[at]:.0%} after {at}" for at in (10, RUN_GAMES))
        print(
            f"{game_id}: {player}: {course.matched[10]:.0%} matched after 10 games, "
            f"80% after {course.games_until(0.8)}, 90% after {course.games_until(0.9)}; "
            f"covered {covered}",
            flush=True,
        )
    before, after = IMPROVES[game_id]
    both = [tables[before]] * RUN_GAMES + [tables[after]] * RUN_GAMES
    games = matching.course(game_id, both, rated[after], RUNS).games_until(0.8, RUN_GAMES)
    print(f"{game_id}: {before} becomes {after}: 80% matched again after {games} games")


if __name__ == "__main__":
    for name in sys.argv[1:] or PLAYERS:
        for pairing, size in pools(name).items():
            fill(pairing, size)
        report(name)
