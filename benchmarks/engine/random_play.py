"""Decisions per CPU-second in random four-player games, beside the first release.

The two run in processes of their own and take short turns, so that a slow spell hits both.
"""

import statistics
from contextlib import ExitStack

from benchmarks.release import ROOT, Side, release_folder

TURNS = 21
# About a third of a second of each game.
GAMES = {"clues": 1000, "elements": 100, "spectrum": 60, "waves": 40}
PLAY = """
import prismbox
from random import Random

def play(game_id, first_seed, games):
    game, rng, decisions = prismbox.load(game_id, players=4), Random(first_seed), 0
    start = time.process_time()
    for seed in range(first_seed, first_seed + games):
        state = game.new(seed)
        while not state.is_over:
            seat = state.to_act[0]
            state.apply(seat, rng.choice(state.legal_actions(seat)))
            decisions += 1
    return decisions, time.process_time() - start
"""

if __name__ == "__main__":
    with release_folder() as release, ExitStack() as stack:
        sides = Side(release, {}, stack), Side(ROOT, {}, stack)
        for side in sides:
            side.timed(f"exec({PLAY!r}, globals())")
        for game_id, games in GAMES.items():
            rates = []
            for turn in range(TURNS):
                job = f"play({game_id!r}, {turn * games}, {games})"
                (old, old_seconds), (new, seconds) = (side.timed(job)[1] for side in sides)
                assert old == new, "The two played different games."
                rates.append((old / old_seconds, new / seconds))
            before, now = map(statistics.median, zip(*rates, strict=True))
            low, middle, high = statistics.quantiles(new / old for old, new in rates)
            print(
                f"{game_id:<9}{now:>9,.0f} a second; 0.1.0 {before:>9,.0f}; "
                f"{middle:.2f}× (quartiles {low:.2f} and {high:.2f})",
                flush=True,
            )
