"""Deals random positions afresh, checks each, and times it. An argument scales the counts."""

import sys
import time
from functools import partial
from random import Random
from statistics import median

import prismbox
from prismbox.engine.errors import NoFreshDeal
from prismbox.engine.redeal import redealt
from tests.games import long_games, retries


def longest_of_elements(seed: int):
    return long_games.elements(long_games.ELEMENTS_ACTIONS - seed), seed % 8


SOURCES = {
    "Colorful Clues, any options": (partial(retries.random_position, "clues"), 1000),
    "Elements, any options": (partial(retries.random_position, "elements"), 1000),
    "Spectrum!, any options": (partial(retries.random_position, "spectrum"), 1000),
    "Elements, the longest game": (longest_of_elements, 10),
    "Elements, after forced moves": (retries.forced_in_elements, 500),
    "Spectrum!, after forced moves": (retries.forced_in_spectrum, 100),
    "The same, with stacks of 15": (partial(retries.forced_in_spectrum, stack=15), 50),
    "Waves, any options": (partial(retries.random_position, "waves"), 200),
}

if __name__ == "__main__":
    scale = float(sys.argv[1]) if sys.argv[1:] else 1
    prismbox.load("waves").warm_up()
    for name, (position, count) in SOURCES.items():
        times, refused = [], 0
        for seed in range(round(scale * count)):
            state, seat = position(seed)
            start = time.process_time()
            try:
                redealt(state, seat, Random(seed))  # it replays and checks its result
            except NoFreshDeal:
                refused += 1
            times.append(1000 * (time.process_time() - start))
        print(
            f"{name}: {len(times)} positions, median {median(times):.0f} ms, "
            f"slowest {max(times):.0f} ms, {refused} refused",
            flush=True,
        )
