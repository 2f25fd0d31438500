"""`prismbox.interop.encoding`: a bot gets from a perspective what an environment gives."""

import pickle
import subprocess
import sys
from itertools import zip_longest
from random import Random

import numpy as np
import pytest

import prismbox
from prismbox.games.spectrum.rules import Phase
from prismbox.interop import encoding
from prismbox.interop.pettingzoo import env
from tests.interop.tables import MUD, OTHER, each_game, each_table, over, turns
from tests.playing import positions

# Few tiles fit, and the pool is empty, so players are stuck and boards are begun from a hand.
SCARCE = {
    "players": 2,
    "stack": 6,
    "rounds": 3,
    "components": "7 red 10, 6 blue 20, 6 green 30, 12 x5",
}


def legal_by_mask(coded, perspective):
    numbers = np.flatnonzero(coded.observe(perspective)["action_mask"])
    actions = [coded.action(perspective, number) for number in numbers]
    assert [coded.number(perspective, action) for action in actions[:5]] == [*numbers[:5]]
    return sorted(actions)


@each_table
def test_in_every_phase_the_arrays_are_the_environments(game_id, options):
    environment = env(game_id, **options)
    coded = encoding(environment.game)

    def compare(agent):
        # A custom bot is sent a pickle, which holds no secret.
        perspective = pickle.loads(pickle.dumps(environment.perspective(agent)))
        ours, theirs = coded.observe(perspective), environment.observe(agent)
        assert ours.keys() == theirs.keys()
        # Of several seats that may act, the environment gives a mask to one.
        is_waiting = perspective.legal_actions and agent != environment.agent_selection
        for key in ["observation"] if is_waiting else ours:
            np.testing.assert_array_equal(ours[key], theirs[key], strict=True)
        for number in np.flatnonzero(theirs["action_mask"])[::9]:
            assert coded.action(perspective, number) == environment.action_name(number)

    for at, _ in enumerate(turns(environment)):
        for agent in {environment.agent_selection, f"player_{at % environment.game.players}"}:
            compare(agent)
    for agent in environment.agents:
        compare(agent)


@over([*OTHER, ("spectrum", SCARCE), ("waves", {}), (MUD, {"players": 3})])
def test_at_a_table_it_serves_any_seat_in_any_order_with_timers_and_resignations(game_id, options):
    game, rng = prismbox.load(game_id, **options), Random(0)
    coded = encoding(game)
    for at, state in enumerate(positions(game.new(2), 2)):
        if at == 12 and game.players > 2:
            state.resign(rng.choice(state.to_act))
        for seat in {*state.to_act, rng.randrange(game.players)}:
            assert legal_by_mask(coded, state.perspective(seat)) == sorted(
                state.legal_actions(seat)
            )


def test_each_kind_of_spectrum_turn_has_its_numbers():
    phases, verbs = set(), set()
    for seed in range(16):
        # Shorter stacks leave a pool to draw from.
        environment = env("spectrum", **SCARCE | {"stack": 6 - seed % 2 * 3})
        coded = encoding(environment.game)
        for state, seat, seen in turns(environment, seed):
            perspective = state.perspective(seat)
            assert all((coded.observe(perspective)[key] == seen[key]).all() for key in seen)
            names = map(environment.action_name, np.flatnonzero(seen["action_mask"]))
            assert sorted(names) == sorted(perspective.legal_actions)
            phases.add(state.phase)
            verbs |= {action.split()[0] for action in perspective.legal_actions}
    assert (phases, verbs) == ({*Phase}, {"place", "put", "pass", "discard", "draw", "skip"})


@each_game
def test_one_encoding_serves_several_matches_at_once(game_id):
    game = prismbox.load(game_id)
    shared, matches = encoding(game), [positions(game.new(seed), seed) for seed in (1, 2)]
    for at, states in enumerate(zip_longest(*matches)):
        for perspective in (state.perspective(0) for state in states if state):
            seen = shared.observe(perspective)
            if at % 10 == 0:
                alone = encoding(game).observe(perspective)
                assert all((seen[key] == alone[key]).all() for key in seen)
            # What a caller does to the arrays changes no later ones.
            seen["observation"][:] = seen["action_mask"][:] = 9


def test_it_takes_a_name_and_names_its_version_and_parts():
    coded = encoding("prismbox_elements_v0", players=3)
    state = prismbox.load("elements", players=3).new(1)
    parts = coded.split(coded.observe(state.perspective(1))["observation"])
    assert (coded.name, [*parts["seat"]]) == ("prismbox_elements_v0", [0, 1, 0])
    copied = pickle.loads(pickle.dumps(coded))
    assert copied.observe(state.perspective(1))["observation"].sum() == sum(
        map(np.sum, parts.values())
    )


def test_bad_input_is_named():
    game = prismbox.load("clues")
    coded, state = encoding(game), game.new(1)
    mover = state.perspective(state.to_act[0])
    for call, words in [
        (lambda: encoding("chess"), "no game 'chess'"),
        (lambda: encoding(game, players=3), "has its options already"),
        (lambda: coded.observe(state), "takes a perspective"),
        (lambda: coded.observe(state.perspective(None)), "spectator"),
        (lambda: encoding("clues", players=3).observe(mover), "for players=3, not 4"),
        (lambda: encoding("elements").observe(mover), "for Elements, not Colorful Clues"),
        (lambda: coded.action(mover, 1), r"Action 1 \(lift 1 medium\) is not legal"),
        (lambda: coded.action(mover, 0.0), "whole number from 0 to 221"),
        (lambda: coded.number(mover, "lift 1 medium"), "'lift 1 medium' is not legal"),
        (lambda: coded.split(np.zeros(3)), "the 334 numbers"),
    ]:
        with pytest.raises(ValueError, match=words):
            call()
    # This is what Stable-Baselines3 returns.
    assert coded.action(mover, np.array(0)) == "lift 1 large"


def test_it_needs_no_extra_and_loads_on_first_use():
    code = (
        "import sys; sys.modules.update(gymnasium=None, pettingzoo=None, pyspiel=None); "
        "import prismbox; assert 'numpy' not in sys.modules; "
        "print(prismbox.interop.encoding(prismbox.load('clues')).name)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "prismbox_clues_v0\n"
