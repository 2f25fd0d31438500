"""A model that was trained with a release sees the same numbers today."""

import hashlib
from random import Random

import numpy as np
import pytest

from prismbox.interop.pettingzoo import env

# What `digest` gave with 0.1.0.
RELEASED = [
    ("elements", {}, "905298c582b4aa0b"),
    ("elements", {"components": "12 red, 3 green, 20 blue, 9 black, 2 white"}, "0a988934561e962e"),
    ("clues", {}, "fb740720bc85c5b0"),
    (
        "clues",
        {"players": 2, "dark_blue": False, "simultaneous": True, "target": 12},
        "4d0d0c4559fdd877",
    ),
    ("waves", {}, "0cb97ae0859c146d"),
    ("waves", {"players": 3, "tries": 2, "diamond": True, "blackbody": True}, "3ead5246bc9c904c"),
    ("spectrum", {}, "950a935599feed6f"),
    (
        "spectrum",
        {"components": "20 red 10, 20 blue -5, 4 black 0, 6 x-3, 6 pass-left"},
        "798d9afe447558d2",
    ),
]


def digest(game_id, options):
    """Of the spaces, and of every observation, mask and reward in one random game."""
    environment, rng, found = env(game_id, **options), Random(1), hashlib.sha256()
    environment.reset(seed=3)
    space = environment.observation_space("player_0")["observation"]
    found.update(space.low.tobytes() + space.high.tobytes())
    for _ in environment.agent_iter():
        seen, reward, is_over, *_ = environment.last()
        found.update(seen["observation"].tobytes() + seen["action_mask"].tobytes())
        found.update(str(float(reward)).encode())
        legal = np.flatnonzero(seen["action_mask"]).tolist()
        environment.step(None if is_over else rng.choice(legal))
    return found.hexdigest()[:16]


@pytest.mark.parametrize(("game_id", "options", "released"), RELEASED)
def test_pettingzoos_arrays_are_the_releases(game_id, options, released):
    assert digest(game_id, options) == released
