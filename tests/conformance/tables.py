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


def alternatives(option):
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
        yield from ({name: value} for value in alternatives(option))
    yield {name: alternatives(option)[0] for name, option in declared.items()}
    yield from PAIRED.get(game_id, [])


TABLES = [(game_id, options) for game_id in game_ids() for options in tables_of(game_id)]


def name_of(table):
    game_id, options = table
    return "-".join([game_id, *(f"{name}={value}" for name, value in options.items())])
