"""Every game at every player count, with each option changed alone and with all changed at once."""

from prismbox.engine.options import Choice, Switch
from prismbox.engine.registry import find, game_ids

# Options that mean something only together.
PAIRED = {
    "clues": [
        {"simultaneous": True, "timer": 20},
        {"players": 2, "simultaneous": True, "games": 3},
    ],
    "elements": [{"players": 2, "withdraw_penalty": True}],
    "spectrum": [{"players": 2, "two_player_modifier": "opponent"}],
    "waves": [{"players": 5, "master": "computer"}, {"players": 3, "tries": 1}],
}
# Where the ends of a range cannot be dealt to the usual table. The lists are lopsided on purpose.
DEALABLE = {
    "elements": {"components": ["12 red, 3 green, 20 blue, 9 black, 2 white"]},
    "spectrum": {
        "stack": [3, 11],
        "modifiers_each": [4, 0],
        "components": [
            "9 red 5, 9 red 999, 9 green 5, 8 blue -7, 2 black 15, 2 black 0, 2 white 20, "
            "6 x0, 6 x-10, 4 pass-left"
        ],
    },
}


def alternatives(game_id, option):
    if option.name in DEALABLE.get(game_id, {}):
        return DEALABLE[game_id][option.name]
    if isinstance(option, Switch):
        return [not option.default]
    if isinstance(option, Choice):
        return list(option.values[1:])
    return [value for value in (option.low, option.high) if value != option.default]


def tables_of(game_id):
    declared = find(game_id).declared()
    players = declared.pop("players")
    yield from ({"players": count} for count in range(players.low, players.high + 1))
    for name, option in declared.items():
        yield from ({name: value} for value in alternatives(game_id, option))
    yield {name: alternatives(game_id, option)[0] for name, option in declared.items()}
    yield from PAIRED.get(game_id, [])


TABLES = [(game_id, options) for game_id in game_ids() for options in tables_of(game_id)]


def name_of(table):
    game_id, options = table
    return "-".join([game_id, *(f"{name}={value}" for name, value in options.items())])
