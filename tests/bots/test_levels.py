import os
import pickle
import subprocess
import sys
from random import Random

import pytest

import prismbox
from benchmarks.bots.newcomers import NEWCOMERS
from prismbox.bots.ladder import ladder
from prismbox.lab.analysis.statistics import win_rates
from prismbox.lab.run.matches import Match
from tests.conformance.secrets import draws
from tests.games.ideas import IDEAS
from tests.playing import GAMES, finished, positions

LEVELS = ["easy", "medium", "expert"]
SHORT = {"clues": {"games": 2}, "elements": {}, "spectrum": {"rounds": 2}}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game_id", "one", "three", "games", "least"),
    # Enough to catch a broken bot. benchmarks/bots/levels.py measures them.
    [
        ("clues", "easy", "random", 40, 0.5),
        ("clues", "medium", "easy", 32, 0.33),
        ("clues", "expert", "medium", 16, 0.4),
        ("clues", NEWCOMERS["clues"], "easy", 32, 0.15),
        ("elements", "easy", "random", 100, 0.35),
        ("elements", "medium", "random", 100, 0.7),
        ("elements", "medium", "easy", 100, 0.4),
        ("elements", NEWCOMERS["elements"], "easy", 100, 0.2),
        ("spectrum", "easy", "random", 60, 0.3),
        ("spectrum", "medium", "easy", 20, 0.5),
        ("spectrum", NEWCOMERS["spectrum"], "easy", 40, 0.15),
    ],
)
def test_one_bot_against_three_of_another(game_id, one, three, games, least):
    match = Match(prismbox.load(game_id), [one, three, three, three], games, seed=1)
    assert win_rates(match, map(match.outcome, range(games)))[0].mean > least


@pytest.mark.slow
@pytest.mark.parametrize("idea", IDEAS)
def test_medium_still_beats_easy_under_a_designers_idea(idea):
    game_id, options = IDEAS[idea]
    game = prismbox.load(game_id, **options, **{"rounds": 1} if game_id == "spectrum" else {})
    match = Match(game, ["medium", "easy", "easy", "easy"], 60, seed=1)
    assert win_rates(match, map(match.outcome, range(60)))[0].interval[0] > 0.25


@pytest.mark.parametrize("game_id", GAMES)
def test_a_level_that_does_not_exist_is_not_offered(game_id):
    with pytest.raises(ValueError, match=r"Choose from random, .*easy, .*medium.* or expert"):
        prismbox.bot("master", prismbox.load(game_id))


@pytest.mark.parametrize(
    ("game_id", "level"),
    [
        ("waves", "easy"),
        *((each, level) for each in SHORT for level in LEVELS),
        # One rung for each way of erring.
        *(("clues", "novice"), ("elements", "casual"), ("elements", "keen")),
        *(("spectrum", "beginner"), ("spectrum", "casual")),
    ],
)
def test_a_new_bot_chooses_alike_in_states_that_its_seat_cannot_tell_apart(game_id, level):
    game = prismbox.load(game_id, **SHORT.get(game_id, {}))
    states = [state.copy() for state in positions(game.new(1), level="easy")][:-1]
    states = [state for state in states if len(state.legal_actions(state.to_act[0])) > 1]
    secrets_differed = False
    for state in states[:: -max(len(states) // 12, 1)]:
        seat = state.to_act[0]
        real = state.perspective(seat)
        twin = real.sample(Random(0))
        secrets_differed |= any(twin.view(each) != state.view(each) for each in state.all_seats)
        alike = (real, pickle.loads(pickle.dumps(real)), twin.perspective(seat))
        choices = {prismbox.bot(level, game, seed=3).choose(each) for each in alike}
        assert len(choices) == 1
        assert choices <= set(real.legal_actions)
    assert secrets_differed


@pytest.mark.parametrize(
    ("game_id", "options"),
    [
        ("clues", {"players": 3, "simultaneous": True, "dark_blue": False, "noise": 0, "games": 2}),
        ("clues", {"players": 3, "simultaneous": True, "noise": 64, "target": 9}),
        ("clues", {"players": 4, "rotating_start": True}),
        ("elements", {"hand_limit": 5, "counter_cost": "both", "negate": "spend"}),
        ("elements", {"players": 3, "reshuffle": True, "give_blacks": False}),
        ("elements", {"players": 8, "closing_turns": True, "withdraw_penalty": True}),
        ("spectrum", {"players": 6, "tiles": "hazards", "rounds": 3}),
        ("spectrum", {"players": 3, "matching": "any", "two_player_modifier": "opponent"}),
    ],
)
def test_every_level_copes_with_unusual_options_the_clock_and_a_resignation(game_id, options):
    game = prismbox.load(game_id, **options)
    state, rng = game.new(1), Random(1)
    bots = [prismbox.bot(rung.level, game, seed=1) for rung in ladder(game)]
    for each in bots:
        each.simulations = 16
    while not state.is_over:
        if not state.resigned and len(state.record()["actions"]) > 3 and rng.random() < 0.05:
            state.resign(0)
        elif state.timer and rng.random() < 0.1:
            state.expire()
        else:
            seat = rng.choice(state.to_act)
            state.apply(seat, rng.choice(bots).choose(state.perspective(seat)))
    assert prismbox.replay(state.record()).result == state.result


def test_easy_bots_finish_a_game_of_waves_with_unusual_options():
    game = prismbox.load("waves", players=5, diamond=True)
    assert finished(game.new(1), level="easy").result.winners


@pytest.mark.slow
def test_a_seed_gives_the_same_game_in_any_process():
    program = """
import prismbox
from prismbox.lab.run.matches import Match
for id, options in ("clues", {}), ("elements", {}), ("spectrum", {"rounds": 2}):
    bots = ["expert", "medium", "easy", "medium"]
    print(Match(prismbox.load(id, **options), bots, 1, 1).played(0).state.record())
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert first == second


@pytest.mark.parametrize(
    ("game_id", "options", "names"),
    [
        ("clues", {"games": 3}, ["first dealer", "deal 1", "deal 2", "deal 3"]),
        ("elements", {}, ["first player", "deck"]),
        ("spectrum", {"rounds": 2}, ["dealer 1", "tiles 1", "tiles 2", "modifiers 2"]),
        ("waves", {"players": 2, "master": "computer"}, ["starter", "mine"]),
    ],
)
def test_bots_do_not_use_up_the_games_luck(game_id, options, names):
    game = prismbox.load(game_id, **options)
    one, other = (
        Match(game, [level] * game.players, 1, seed=1).played(0).state.record()
        for level in ("random", "easy")
    )
    assert one["actions"] != other["actions"]
    assert [draws(one)[name] for name in names] == [draws(other)[name] for name in names]


def test_a_bot_with_nothing_to_decide_says_so():
    game = prismbox.load("elements")
    state = game.new(1)
    with pytest.raises(ValueError, match="nothing to decide"):
        prismbox.bot("random", game).choose(state.perspective((state.to_act[0] + 1) % 4))
