"""Every game at every player count, with each option changed alone and with all changed at once."""

from prismbox.conformance.suite import option_sets
from prismbox.engine.registry import find
from tests.games.ideas import EXTRA_TILES, SIX_COLOURS
from tests.playing import GAMES

# Options that mean something only together.
PAIRED = {
    "clues": [
        {"simultaneous": True, "timer": 20},
        {"players": 2, "simultaneous": True, "games": 3},
    ],
    "elements": [
        {"players": 2, "withdraw_penalty": True},
        {"components": SIX_COLOURS, "withdraw_penalty": True, "reshuffle": True, "hand_limit": 7},
    ],
    "spectrum": [
        {"players": 2, "two_player_modifier": "opponent"},
        {"components": EXTRA_TILES, "group_size": 4, "rounds": 1},
    ],
    "waves": [{"players": 5, "master": "computer"}, {"players": 3, "tries": 1}],
}
# Where the ends of a range cannot be dealt to the usual table. The lists are lopsided on purpose.
DEALABLE = {
    "elements": {
        "components": [
            "12 red, 3 green, 20 blue, 9 black, 2 white",
            "9 red, 9 blue, 20 purple, 5 black, 9 white",
        ]
    },
    "spectrum": {
        "stack": [3, 11],
        "modifiers_each": [4, 0],
        "components": [
            "9 red 5, 9 red 999, 9 green 5, 8 blue -7, 2 black 15, 2 black 0, 2 white 20, "
            "6 x0, 6 x-10, 4 pass-left"
        ],
    },
}


TABLES = [
    (game_id, dict(options))
    for game_id in GAMES
    for options in (*option_sets(find(game_id), DEALABLE.get(game_id)), *PAIRED.get(game_id, []))
]
# The short game may be one of the others.
TABLES = [
    *{repr(find(game_id)(options)): (game_id, options) for game_id, options in TABLES}.values()
]


def name_of(table):
    game_id, options = table
    return "-".join([game_id, *(f"{name}={value}" for name, value in options.items())])
