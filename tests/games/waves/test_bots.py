from statistics import median

import pytest

import prismbox
from benchmarks.easy_waves import turns
from prismbox.games import waves
from tests.games.waves.mines import MINE, OTHER, assert_uniform, hunt, solve
from tests.playing import finished, play


def test_easy_solves_in_a_median_of_18_to_22_turns():
    assert 18 <= median(turns(seed) for seed in range(60)) <= 22


def test_easy_solves_with_both_extra_pieces():
    assert turns(1, diamond=True, blackbody=True) < 60


@pytest.mark.parametrize("level", ["random", "easy"])
def test_a_bot_builds_by_a_uniform_draw(level):
    game = prismbox.load("waves", players=3)
    perspective, bot = game.new(1).perspective(0), prismbox.bot(level, game, seed=1)
    corners = [bot.choose(perspective).split()[2:] for _ in range(2000)]
    assert_uniform([{"red": [map(int, each.split(",")) for each in red]} for red in corners])


def test_easy_takes_over_a_half_built_mine_or_solution():
    state = play(prismbox.load("waves", players=3).new(1), *waves.actions(MINE)[:2])
    built = finished(state, level="easy").view(None)["mines"][0]["pieces"]
    assert waves.actions(built)[:2] == waves.actions(MINE)[:2]
    state = play(hunt(), "solve", *waves.actions(OTHER)[:4])
    assert finished(state, level="easy").result.winners == [0]


def test_easy_makes_its_last_turn_in_a_duel_a_mine_that_fits():
    state = finished(solve(play(hunt(2, starter=0), "wave 1", "wave 3"), MINE), level="easy")
    (solution,) = state.view(1)["solutions"]
    assert waves.answers(solution)["waves"]["3"] == waves.answers(OTHER)["waves"]["3"]
