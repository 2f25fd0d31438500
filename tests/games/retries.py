"""Random games with random options, to deal afresh. The tests and the benchmark share them."""

import json
from random import Random

import prismbox
from prismbox.engine.redeal import redealt
from prismbox.engine.registry import find
from prismbox.engine.replay import turns_of
from prismbox.games.waves.board.mine import random_mine
from tests.games.ideas import EXTRA_TILES, SIX_COLOURS
from tests.games.long_games import COLOURS
from tests.playing import all_seen_by

LISTS = {
    "elements": [
        "12 red, 3 green, 20 blue, 9 black, 2 white",
        "30 red, 4 blue, 30 black, 9 white",
        SIX_COLOURS,
    ],
    "spectrum": [
        "9 red 5, 9 red 999, 9 green 5, 8 blue -7, 2 black 15, 2 white 20, 6 x0, 9 pass-left",
        EXTRA_TILES,
        # No two tiles share a value, so players are often stuck.
        ", ".join([*(f"1 {COLOURS[at % 6]} {at}" for at in range(56)), "9 x2", "9 half-total"]),
    ],
}
# The most that each of these options is given, to keep the games short.
MOST = {"rounds": 3, "games": 3, "target": 12}


def random_game(game_id, rng):
    while True:
        options = {}
        for name, option in find(game_id).declared().items():
            if name == "players" or rng.random() < 0.5:
                options[name] = _random_value(game_id, name, option, rng)
        try:
            return prismbox.load(game_id, **options)
        except ValueError:
            continue


def _random_value(game_id, name, option, rng):
    if name == "components":
        return rng.choice(LISTS[game_id])
    if isinstance(option.default, bool):
        return rng.random() < 0.5
    return rng.choice([each for each in option.values if name not in MOST or each <= MOST[name]])


def played(game, rng, most=400):
    """A state after random play, with resignations, expiries and some right solutions."""
    state, quitting = game.new(rng.getrandbits(32)), rng.choice([0, 0.01, 0.05])
    for _ in range(most):
        if state.is_over:
            break
        seat = rng.choice(state.to_act)
        if rng.random() < quitting:
            state.resign(rng.choice([seat, rng.choice(state.staying)]))
        elif state.timer and rng.random() < 0.15:
            state.expire()
        elif game.id == "waves":
            _play_waves(state, seat, rng)
        else:
            legal = state.legal_actions(seat)
            # At random, nearly every turn of Clues would be a guess.
            lifts = [action for action in legal if action.startswith("lift")]
            state.apply(seat, rng.choice(lifts if lifts and rng.random() < 0.7 else legal))
    return state


def _play_waves(state, seat, rng):
    if state.drafts[seat] is not None or (not state.solvers and rng.random() < 0.75):
        state.apply(seat, rng.choice(state.legal_actions(seat)))
        return
    hunted = state.mines[state.game.hunted_by(seat)]
    solution = hunted if rng.random() < 0.25 else random_mine(state.game.pieces, rng)
    for action in ["solve", *(placement.action for placement in solution)]:
        state.apply(seat, action)


def positions_of(state):
    """Each position of its review at which the game is not over."""
    opening, turns = turns_of(state.record())
    return [each for each in (opening, *(turn.after for turn in turns)) if not each.is_over]


def random_position(game_id, seed):
    """A position and a seat. Late ones are likelier, since they have more to fit."""
    rng = Random(f"{game_id} {seed}")
    positions = positions_of(played(random_game(game_id, rng), rng))
    state = positions[max(rng.randrange(len(positions)) for _ in range(2))]
    return state, rng.randrange(state.game.players)


def checked_retry(state, seat, seed):
    """Deals afresh, and checks that the seat sees the same at every move, not just at the last."""
    other = prismbox.replay(json.loads(json.dumps(redealt(state, seat, Random(seed)).record())))
    for old, new in zip(positions_of(state), positions_of(other), strict=True):
        assert all_seen_by(new, seat) == all_seen_by(old, seat)
    return other


def forced_in_elements(seed):
    """Some turns after a seat resigned where it had to choose a card, which tells what it lacks."""
    rng = Random(seed)
    options = {name: rng.random() < 0.5 for name in ("withdraw_penalty", "reshuffle")}
    game = prismbox.load(
        "elements", players=rng.randint(3, 6), hand_limit=rng.choice([0, 5]), **options
    )
    state, positions = game.new(seed), []
    while not state.is_over:
        seat = state.to_act[0]
        legal = state.legal_actions(seat)
        is_telling = legal[-1].startswith(("lay", "discard")) and not legal[-1].endswith("blue")
        if is_telling and len(state.staying) > 2 and rng.random() < 0.3:
            state.resign(seat)
        else:
            state.apply(seat, rng.choice(legal))
        if not state.is_over and (state.resigned or not positions):
            positions.append(state.copy())
    state = rng.choice(positions)
    return state, rng.choice(state.staying)


def forced_in_spectrum(seed, stack=8):
    """Late in a round whose tiles seldom fit, and in which two seats resigned at the start."""
    rng = Random(seed)
    tiles = ", ".join(f"1 {COLOURS[at % 6]} {at}" for at in range(6 * stack + 8))
    options = {"players": 6, "rounds": 1, "starting_hand": rng.randint(2, 5), "modifiers_each": 0}
    state = prismbox.load("spectrum", stack=stack, components=tiles, **options).new(seed)
    state.resign(1)
    state.resign(4)
    positions = []
    while not state.is_over:
        positions.append(state.copy())
        state.apply(seat := state.to_act[0], rng.choice(state.legal_actions(seat)))
    return rng.choice(positions[len(positions) // 2 :]), 0
