"""Each game's events, in real play, against their declarations in its `events.py`."""

from random import Random
from types import UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

import pytest

import prismbox
from prismbox.games.clues.events import RevealEvent
from prismbox.games.spectrum.components import COLOURS
from scripts.write_types import event_types
from tests.games.waves.mines import MINE, hunt, solve
from tests.playing import GAMES

# The engine announces these in every game.
COMMON = {"resigned", "over"}
# No two share a value, so players are often stuck, and the pool runs out.
UNLIKE_TILES = ", ".join(f"1 {COLOURS[value % 6]} {value}" for value in range(24))
TABLES = {
    "clues": [{}, {"players": 3, "simultaneous": True, "games": 3}, {"dark_blue": False}],
    "elements": [
        {},
        {"players": 2, "withdraw_penalty": True, "reshuffle": True, "hand_limit": 5},
        {"closing_turns": True, "discard_block": True, "components": "9 red, 9 green, 30 black"},
        # No card can change hands, so these end in a tie, and in a tie-break.
        *({"players": 2, "components": reds} for reds in ("12 red", "11 red")),
    ],
    "spectrum": [
        {"players": 2},
        {"players": 3, "rounds": 1, "tiles": "hazards", "matching": "any"},
        {"players": 3, "stack": 5, "modifiers_each": 0, "components": UNLIKE_TILES},
    ],
    "waves": [
        {"players": 1, "diamond": True, "blackbody": True},
        {"players": 2},
        {"players": 3, "tries": 1},
        {"players": 3, "master": "computer"},
    ],
}


def matches(value, kind):
    """Says whether the value is of exactly this type: no bool for an int, and no extra field."""
    origin, parts = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        fields = get_type_hints(kind)
        return (
            type(value) is dict
            and kind.__required_keys__ <= value.keys() <= fields.keys()
            and all(matches(value[name], fields[name]) for name in value)
        )
    if origin in (Union, UnionType):
        return any(matches(value, part) for part in parts)
    if origin is Literal:
        return any(type(value) is type(part) and value == part for part in parts)
    if origin is list:
        return type(value) is list and all(matches(item, parts[0]) for item in value)
    if origin is dict:
        return type(value) is dict and all(
            matches(key, parts[0]) and matches(item, parts[1]) for key, item in value.items()
        )
    return type(value) is kind


def played(game, seed):
    """Plays at random, with timers running out and, for an odd seed, resignations."""
    state, rng = game.new(seed), Random(seed)
    while not state.is_over:
        seat = rng.choice(state.to_act)
        if state.timer and rng.random() < 0.3:
            state.expire()
        elif seed % 2 and rng.random() < 0.1:
            state.resign(seat)
        else:
            # The verb is drawn first, or the many guesses of Clues would drown its few lifts.
            legal = state.legal_actions(seat)
            verb = rng.choice(sorted({action.split()[0] for action in legal}))
            state.apply(seat, rng.choice([each for each in legal if each.split()[0] == verb]))
    return state


def events_in_play(game_id):
    games = [prismbox.load(game_id, **options) for options in TABLES[game_id]]
    states = [played(game, seed) for game in games for seed in range(6)]
    if game_id == "waves":
        # Random play never solves a mine, so it never earns the rival a last turn.
        states.append(solve(hunt(players=2, starter=0), MINE))
    for state in states:
        for seat in (None, *state.all_seats):
            for event in state.events(seat):
                del event["n"]
                yield event


@pytest.mark.parametrize("game_id", GAMES)
def test_every_event_is_declared_and_every_declared_event_occurs(game_id):
    declared = {
        (name, kind)
        for kind in event_types(game_id)
        for name in get_args(get_type_hints(kind)["type"])
    }
    events = list(events_in_play(game_id))
    occurred = set()
    for event in events:
        found = {
            (name, kind)
            for name, kind in declared
            if name == event["type"] and matches(event, kind)
        }
        assert found or event["type"] in COMMON, event
        occurred |= found
    assert occurred == declared
    assert {event["type"] for event in events} >= COMMON


def test_a_missing_extra_or_mistyped_field_does_not_match():
    guess = {"seat": 0, "colours": ["red"], "late": False}
    rest = {"type": "reveal", "covers": [], "nests": [], "points": [1], "totals": [1]}
    assert matches(rest | {"guesses": [guess]}, RevealEvent)
    assert not matches(rest, RevealEvent)
    for change in ({"more": 1}, {"late": 0}, {"seat": False}, {"colours": [None]}):
        assert not matches(rest | {"guesses": [guess | change]}, RevealEvent)
