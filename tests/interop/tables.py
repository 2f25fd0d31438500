"""The games to try, with options that change the size or the meaning of their numbers."""

from pathlib import Path
from random import Random

import numpy as np
import pytest

from tests.games.ideas import EXTRA_TILES, SIX_COLOURS
from tests.playing import GAMES
from tests.serving import ROOT

MUD = f"{ROOT}/examples/mud/mud.py:Mud"
OTHER = [
    ("clues", {"players": 2, "dark_blue": False, "simultaneous": True, "target": 12}),
    ("elements", {"players": 8, "hand_limit": 5, "closing_turns": True, "withdraw_penalty": True}),
    ("elements", {"players": 2, "components": "12 red, 3 green, 20 blue, 9 black, 2 white"}),
    ("elements", {"components": SIX_COLOURS, "price": 1, "purge_cost": 1, "defending_hand": 1}),
    ("spectrum", {"components": EXTRA_TILES, "group_size": 4, "modifier_turn": 0, "rounds": 1}),
    ("spectrum", {"players": 2, "rounds": 1, "tiles": "hazards", "starting_hand": 5}),
    ("waves", {"players": 1, "diamond": True, "blackbody": True, "tries": 1}),
    ("waves", {"players": 3, "tries": 1}),
]


def over(tables):
    ids = ["-".join([Path(game_id).stem, *map(str, options)]) for game_id, options in tables]
    return pytest.mark.parametrize(("game_id", "options"), tables, ids=ids)


each_built_in = pytest.mark.parametrize("game_id", GAMES)
each_game = pytest.mark.parametrize("game_id", [*GAMES, MUD], ids=[*GAMES, "mud"])
each_table = over([*((game_id, {}) for game_id in (*GAMES, MUD)), *OTHER])


def turns(environment, seed=1):
    """Plays at random, and yields each turn's seat and observation, with a state in step."""
    rng, state = Random(seed), environment.game.new(seed)
    environment.reset(seed=seed)
    while not state.is_over:
        seat, seen = int(environment.agent_selection[-1]), environment.last()[0]
        yield state, seat, seen
        # By kind, or the many guesses would end each game before its last phase.
        kinds = {}
        for number in np.flatnonzero(seen["action_mask"]):
            kinds.setdefault(environment.action_name(number).split()[0], []).append(number)
        number = rng.choice(rng.choice([*kinds.values()]))
        state.apply(seat, environment.action_name(number))
        environment.step(number)
    assert environment.record() == state.record()
