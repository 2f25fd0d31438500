"""One medium bot against three easy ones, under each of five ideas. An even share is 25%."""

import prismbox
from benchmarks.bots.levels import SEED
from prismbox.lab.analysis.statistics import win_rates
from prismbox.lab.run.local import local_executor
from prismbox.lab.run.matches import Match
from tests.games.ideas import IDEAS

GAMES = 600

if __name__ == "__main__":
    with local_executor() as executor:
        for idea, (game_id, options) in IDEAS.items():
            game = prismbox.load(game_id, **options)
            match = Match(game, ["medium", "easy", "easy", "easy"], GAMES, SEED)
            _, mean, (low, high) = win_rates(match, match.play(executor))[0]
            print(f"{game_id}, {idea}: {mean:.1%} ({low:.1%} to {high:.1%})", flush=True)
