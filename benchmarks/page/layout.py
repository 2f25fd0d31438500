"""Looks for overlapping or cut text at every decision of whole games, with crowded tables.

CI makes the same check once in each phase. Each look covers three sizes of screen and two themes.
"""

import sys
import tempfile
from random import Random

from playwright.sync_api import Browser, sync_playwright

from tests.browser.access.layout import layout_faults
from tests.browser.chromium import launch
from tests.browser.users.players import play_out
from tests.browser.users.visitor import Visitor
from tests.serving import Server

NAME = "Anastasia Featherstonehaugh-Smythe III"
TABLES = [
    ("waves", 2, {}),
    ("waves", 5, {"master": "computer"}),
    ("clues", 2, {"games": 2}),
    ("clues", 4, {"games": 2, "simultaneous": True}),
    ("elements", 2, {"closing_turns": True}),
    ("elements", 8, {"closing_turns": True}),
    ("spectrum", 2, {"rounds": 2}),
    ("spectrum", 6, {"rounds": 2}),
]


def sweep(browser: Browser, server: Server, game: str, players: int, options: dict) -> set[str]:
    caller = server.create(game, ["human", *["easy"] * (players - 1)], NAME, **options)
    player = Visitor(browser, server.url, 360).sit(caller)
    # A spectator sees the long name, where its player sees "You".
    spectator = Visitor(browser, server.url, 360).open(f"/t/{caller.id}")
    looks: list[list[str]] = []

    def look() -> None:
        looks.extend(layout_faults(each.page) for each in (player, spectator))

    play_out(player, game, Random(0), look)
    look()
    for each in (player, spectator):
        each.context.close()
    faults = {fault for found in looks for fault in found}
    print(game, players, len(looks), len(faults), sep=" | ", flush=True)
    return faults


if __name__ == "__main__":
    print("game | players | looks | faults")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as running,
        sync_playwright() as playwright,
    ):
        chromium = launch(playwright)
        chosen = [table for table in TABLES if table[0] in (sys.argv[1:] or table)]
        found = sorted(set().union(*(sweep(chromium, running, *table) for table in chosen)))
    sys.exit("\n".join(found) or 0)
