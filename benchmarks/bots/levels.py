"""One bot against three of another, with default options. An even share is 25%.

Name games to run only those. The seed is not one that the bots were tuned on.
"""

import sys

import prismbox
from benchmarks.bots.newcomers import NEWCOMERS
from prismbox.lab.analysis.statistics import win_rates
from prismbox.lab.run.local import local_executor
from prismbox.lab.run.matches import Match

SEED = 2008
PAIRS = [
    ("easy", "random"),
    ("medium", "random"),
    ("medium", "easy"),
    ("expert", "medium"),
    ("newcomer", "easy"),
]
GAMES = 1200
# Enough for ±4 points at any rate.
SLOW_GAMES = {("elements", "expert"): 640}

if __name__ == "__main__":
    with local_executor() as executor:
        for game_id in sys.argv[1:] or NEWCOMERS:
            for name, rival in PAIRS:
                one = NEWCOMERS[game_id] if name == "newcomer" else name
                games = SLOW_GAMES.get((game_id, name), GAMES)
                match = Match(prismbox.load(game_id), [one, rival, rival, rival], games, SEED)
                _, mean, (low, high) = win_rates(match, match.play(executor))[0]
                figures = f"{mean:.1%} ({low:.1%} to {high:.1%}) of {games}"
                print(f"{game_id}: {name} against {rival}: {figures}", flush=True)
