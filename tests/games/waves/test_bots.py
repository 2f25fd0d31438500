from statistics import median

import pytest

import prismbox
from benchmarks.waves import hunters as waves_hunters
from prismbox.games import waves
from prismbox.games.waves.board.grid import CELLS
from prismbox.games.waves.board.questions import QUESTIONS, action_for
from tests.games.waves.mines import MINE, MIRRORED, OTHER, TWIN, assert_uniform, hunt, solve
from tests.playing import finished, play


def turns(level, seed, extras=False):
    """It stops at a wrong solution."""
    return len(waves_hunters.hunt(level, seed, extras).answers) + 1


def test_easy_solves_in_a_median_of_18_to_22_turns():
    assert 18 <= median(turns("easy", seed) for seed in range(60)) <= 22


@pytest.mark.slow
def test_each_level_is_quicker_than_the_one_below():
    levels = ("easy", "medium", "expert")
    easy, medium, expert = (sum(turns(level, seed) for seed in range(4)) for level in levels)
    assert easy > 1.2 * medium > 1.2 * 1.2 * expert


@pytest.mark.slow
@pytest.mark.parametrize(("level", "most"), [("easy", 45), ("medium", 30), ("expert", 18)])
def test_a_hunter_solves_with_both_extra_pieces(level, most):
    assert turns(level, 1, extras=True) <= most


def all_cells(state):
    """They leave MINE and MIRRORED."""
    return play(state, *map(action_for, CELLS))


def choice(state, level="expert"):
    return prismbox.bot(level, state.game, seed=1).choose(state.perspective(state.to_act[0]))


def test_the_expert_guesses_between_two_mines_only_with_rivals_and_a_try_to_spare():
    assert choice(all_cells(hunt())).startswith("wave")
    assert choice(all_cells(hunt(3, master="computer", tries=1))).startswith("wave")
    assert choice(all_cells(hunt(3, master="computer"))) == "solve"


def test_the_expert_learns_from_its_seats_wrong_solution():
    state = solve(all_cells(hunt()), MIRRORED)
    assert choice(state) == "solve"
    assert finished(state, level="expert").result.winners == [0]


def test_the_expert_does_not_try_to_tell_twins_apart():
    state = hunt(mine=TWIN, diamond=True, blackbody=True)
    for action in map(action_for, QUESTIONS[:-5]):
        if action in state.legal_actions(0):
            state.apply(0, action)
    assert choice(state) == "solve"


@pytest.mark.parametrize("level", ["medium", "expert"])
def test_a_hunter_chooses_alike_on_two_mines_that_have_answered_alike(level):
    asked = ["wave 3", "wave 12", "wave 1"]
    one, other = (play(hunt(mine=mine), *asked) for mine in (MINE, OTHER))
    assert one.view(0) == other.view(0)
    assert choice(one, level) == choice(other, level)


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


def test_a_solution_fits_the_answers_though_a_new_bot_places_each_piece():
    asked = ["3", "12", "1", "B"]
    state = play(hunt(), *map(action_for, asked), "solve")
    for seed in range(len(state.game.pieces)):
        state.apply(0, prismbox.bot("casual", state.game, seed).choose(state.perspective(0)))
    given, true = (waves.answers(each)["waves"] for each in (*state.view(0)["solutions"], MINE))
    assert [given[each] for each in asked] == [true[each] for each in asked]


def test_easy_makes_its_last_turn_in_a_duel_a_mine_that_fits():
    state = finished(solve(play(hunt(2, starter=0), "wave 1", "wave 3"), MINE), level="easy")
    (solution,) = state.view(1)["solutions"]
    assert waves.answers(solution)["waves"]["3"] == waves.answers(OTHER)["waves"]["3"]
