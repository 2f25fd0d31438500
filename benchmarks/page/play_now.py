"""A lone player's waits at the default pace, and the taps and minutes of a game.

A script plays in Chromium at 360 px, by touch. A wait runs from the tap that makes a move to the
next moment at which the page asks for a decision. A turn of Elements that passes by itself ends one
wait and starts another, since its button is on show meanwhile.
"""

import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.users.players import play_out
from tests.browser.users.visitor import Visitor
from tests.serving import Server

GAMES_EACH = 10
AT_ONCE = 3
LIMIT = 5
# The script does not think. These are our guesses at a person's seconds for a decision.
THINKING = {"waves": 30, "clues": 20, "elements": 5, "spectrum": 8}
# Beside "Play now", the tables at which a lone player waits longest.
OTHERS = {
    "waves duel": ("waves", 2, {}),
    "spectrum, six": ("spectrum", 6, {"rounds": 1}),
    "elements, eight": ("elements", 8, {"closing_turns": True}),
}
PASSING_OR_SETTLED = """() => {
    const { state, version } = document.querySelector(".stage")?.dataset ?? {};
    if (document.querySelector(".button.passing")) return { passing: version };
    return ["deciding", "interlude", "over"].includes(state) && { passing: null };
}"""
HAS_MOVED_ON = "version => document.querySelector('.stage').dataset.version !== version"


class Played(NamedTuple):
    decisions: int
    taps: int
    seconds: float
    waits: list[float]
    passes: int
    longest_gap: float  # between two decisions, with any passes


class Waiter(Visitor):
    passes, longest_gap = 0, 0.0

    def wait(self) -> None:
        began = self._tapped_at
        while version := self.page.wait_for_function(PASSING_OR_SETTLED).json_value()["passing"]:
            self.waits.append(time.monotonic() - self._tapped_at)
            self.page.wait_for_function(HAS_MOVED_ON, arg=version)
            self.passes, self._tapped_at = self.passes + 1, time.monotonic()
        super().wait()
        if self.state() == "deciding":
            self.longest_gap = max(self.longest_gap, time.monotonic() - began)


def play(table: str, seed: int) -> Played:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder, seed=seed) as server,
        sync_playwright() as playwright,
    ):
        visitor = Waiter(launch(playwright), server.url, 360, pace=None)
        game, players, options = OTHERS.get(table, (table, 0, {}))
        if table in OTHERS:
            visitor.sit(server.create(game, ["human", *["easy"] * (players - 1)], **options))
        else:
            visitor.play_now(game)
        started = time.monotonic()
        decisions = play_out(visitor, game, Random(seed))
        seconds = time.monotonic() - started
        return Played(
            decisions, visitor.taps, seconds, visitor.waits, visitor.passes, visitor.longest_gap
        )


def report(table: str, games: list[Played]) -> None:
    waits = [wait for game in games for wait in game.waits]
    thinking = THINKING[OTHERS[table][0] if table in OTHERS else table]
    figures = (
        len(games),
        median(game.decisions for game in games),
        median(game.taps for game in games),
        f"{median(game.seconds for game in games) / 60:.1f}",
        f"{median(game.seconds + thinking * game.decisions for game in games) / 60:.1f}",
        len(waits),
        f"{sum(wait < LIMIT for wait in waits) / len(waits):.1%}",
        f"{quantiles(waits, n=20, method='inclusive')[-1]:.1f}",
        f"{max(waits):.1f}",
        median(game.passes for game in games),
        f"{max(game.longest_gap for game in games):.1f}",
    )
    print(table, *figures, sep=" | ", flush=True)


if __name__ == "__main__":
    print("table | games | decisions | taps | min | thinking | waits | under 5 s | 95%", end=" | ")
    print("longest | passes | longest gap")
    with ProcessPoolExecutor(AT_ONCE) as pool:
        for table in sys.argv[1:] or [*THINKING, *OTHERS]:
            count = AT_ONCE if table in OTHERS else GAMES_EACH
            report(table, list(pool.map(play, [table] * count, range(count))))
