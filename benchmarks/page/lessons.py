"""How long each guided game takes: a script's time in Chromium, plus a person's reading and taps.

The script follows the lesson by touch, at 360 px and the default pace, and skips nothing.
"""

import tempfile
import time

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.users.learner import TAPS, follow
from tests.browser.users.visitor import Visitor
from tests.serving import Server

# The script neither reads nor looks. These are our guesses at a slow first-time reader.
WORDS_A_MINUTE = 150
SECONDS_A_TAP = 2.5

if __name__ == "__main__":
    print("game | steps | words | taps | script's seconds | with reading and looking")
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for game in TAPS:
            visitor = Visitor(browser, server.url, 360, pace=None).open(f"/learn/{game}")
            started = time.monotonic()
            told = follow(visitor, game)
            seconds, words = time.monotonic() - started, len(" ".join(told).split())
            person = seconds + 60 * words / WORDS_A_MINUTE + SECONDS_A_TAP * visitor.taps
            figures = (len(told) - 1, words, visitor.taps, round(seconds), round(person))
            print(game, *figures, sep=" | ", flush=True)
            visitor.context.close()
