"""How long the expert thinks, in games against medium bots, and how often it overruns its pace.

Decisions with one legal action are left out, since they would flatter the figures.
"""

import statistics
import time
from functools import partial
from typing import Any

import prismbox
from prismbox.engine.perspective import Perspective
from prismbox.lab.run.matches import Match

TABLES: list[tuple[str, dict[str, Any], int]] = [
    ("clues", {}, 60),
    ("elements", {}, 12),
    ("spectrum", {}, 12),
    ("elements", {"players": 8}, 8),
    ("elements", {"reshuffle": True, "withdraw_penalty": True}, 4),
    ("spectrum", {"players": 2, "matching": "any"}, 4),
]


class Timed:
    def __init__(self, times: list[tuple[float, float]], game: Any, seed: int | None) -> None:
        self._bot: Any = prismbox.bot("expert", game, seed)
        self._times = times

    def choose(self, perspective: Perspective) -> str:
        began = time.perf_counter()
        action: str = self._bot.choose(perspective)
        if len(perspective.legal_actions) > 1:
            self._times.append((time.perf_counter() - began, self._bot.allowance(perspective)))
        return action


if __name__ == "__main__":
    for game_id, options, games in TABLES:
        game, times = prismbox.load(game_id, **options), []
        bots = [partial(Timed, times), *["medium"] * (game.players - 1)]
        match = Match(game, bots, games, seed=1)
        for number in range(games):
            match.played(number)
        spent = [seconds for seconds, _ in times]
        over = sum(0 < allowance < seconds for seconds, allowance in times) / len(times)
        print(
            f"{game_id} {options}: {len(spent)} decisions, median {statistics.median(spent):.3f} s,"
            f" 95% within {statistics.quantiles(spent, n=20)[-1]:.3f} s,"
            f" slowest {max(spent):.2f} s, over the allowance {over:.1%}",
            flush=True,
        )
