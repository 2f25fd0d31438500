"""Positions of the longest games that the limits allow, for the tests and the benchmark."""

import json
from pathlib import Path
from random import Random

import prismbox

# Eight players, 555 cards, two decks, a hand limit of five and 242 unseen penalties.
ELEMENTS = Path(__file__).parent / "elements" / "longest-game.json"
ELEMENTS_ACTIONS = 2610
COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")


def elements(actions):
    record = json.loads(ELEMENTS.read_text(encoding="utf-8"))
    return prismbox.replay({**record, "actions": record["actions"][:actions]}, 0)


def at_random(game, seed):
    """Each position in turn, as one state that changes."""
    state, rng = game.new(seed), Random(seed)
    while not state.is_over:
        yield state
        seat = state.to_act[0]
        state.apply(seat, rng.choice(state.legal_actions(seat)))


def spectrum(stack, seeds=range(8)):
    """No two tiles share a value, so players are often stuck. Gives every tenth position."""
    tiles = ", ".join(f"1 {COLOURS[at % 6]} {at}" for at in range(6 * stack + 8))
    options = {"players": 6, "rounds": 1, "starting_hand": 2, "modifiers_each": 0}
    game = prismbox.load("spectrum", stack=stack, components=tiles, **options)
    return [
        state.copy()
        for seed in seeds
        for move, state in enumerate(at_random(game, seed))
        if move % 10 == 9
    ]
