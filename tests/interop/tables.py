"""For each game, options that change the size or the meaning of its numbers."""

import pytest

from tests.games.ideas import EXTRA_TILES, SIX_COLOURS
from tests.playing import GAMES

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
    ids = ["-".join([game_id, *map(str, options)]) for game_id, options in tables]
    return pytest.mark.parametrize(("game_id", "options"), tables, ids=ids)


each_game = pytest.mark.parametrize("game_id", GAMES)
each_table = over([*((game_id, {}) for game_id in GAMES), *OTHER])
