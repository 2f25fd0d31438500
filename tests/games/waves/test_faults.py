"""Faults that other versions of this game shipped."""

from random import Random

import prismbox
from prismbox.games import waves
from prismbox.games.waves.board.mine import as_data, random_mine
from prismbox.games.waves.components import PIECES
from tests.games.waves.mines import DIAMOND, MINE, MIRRORED, OTHER, OTHER_TWIN, TWIN, hunt, solve
from tests.playing import events_of, play


def test_a_wave_that_turns_in_the_last_column_or_row_leaves_at_the_right_label():
    in_last_column = waves.answers({"diamond": [[10, 3], [10, 5], [9, 4]]})["waves"]
    assert [in_last_column[label][0] for label in "DE"] == ["10", "R"]
    in_last_row = waves.answers(DIAMOND)["waves"]
    assert [in_last_row[label][0] for label in "67"] == ["H", "18"]


def test_a_half_cell_answers_as_a_whole_one_and_the_diamond_is_not_nothing():
    state = play(
        hunt(mine=MINE | DIAMOND, diamond=True), "cell A1", "cell A2", "cell H6", "cell B2"
    )
    whole, half, diamond, empty = (
        {key: value for key, value in answer.items() if key != "question"}
        for answer in state.view(0)["mines"][0]["answers"]
    )
    assert whole == half
    assert (diamond["colour"], empty["colour"]) == ("transparent", "nothing")


def test_a_random_mine_has_no_shared_edge_and_no_hidden_piece():
    # Without the rule, about one in a hundred of these would hide a piece.
    rng = Random(0)
    assert not any(waves.problems(as_data(random_mine(list(PIECES), rng))) for _ in range(1500))


def test_a_symmetric_piece_turned_half_round_is_the_same_piece():
    turned = {piece: corners[2:] + corners[:2] for piece, corners in MINE.items()}
    assert solve(hunt(), turned).result.winners == [0]


def test_the_true_mines_twin_is_right():
    assert TWIN["red"] != OTHER_TWIN["red"]
    assert solve(hunt(mine=OTHER_TWIN, diamond=True, blackbody=True), TWIN).result.winners == [0]


def test_a_second_solution_that_only_mirrors_red_is_no_repeat():
    assert solve(solve(hunt(), MIRRORED), MINE).result.winners == [0]


def test_a_right_solution_costs_no_try():
    state = solve(hunt(tries=1), MINE)
    assert (state.view(0)["players"][0]["misses"], state.result.winners) == (0, [0])
    assert events_of(state, "solution")[0]["out"] is False


def test_a_hunter_who_is_out_gets_no_turn():
    state = solve(hunt(3, starter=1, tries=1), OTHER)
    assert [play(state, f"cell A{column}").to_act for column in (1, 2, 3)] == [[2]] * 3


def test_a_players_own_mine_and_unfinished_solution_survive_a_reload():
    state = play(hunt(2, starter=0), "solve", *waves.actions(MINE)[:2])
    view = prismbox.replay(state.record()).view(0)
    assert waves.actions(view["mines"][0]["pieces"]) == waves.actions(OTHER)
    assert list(view["draft"]) == ["red", "yellow"]


def test_a_draft_does_not_change_the_real_answer():
    state = hunt()
    presenter = state.game.presenter(["Player A"], 0)
    for line in ("blue a3 3", "3"):
        play(state, *presenter.read(line, state.view(0), state.legal_actions(0)).actions)
    (answer,) = events_of(state, "answer")
    assert (answer["exit"], answer["colour"]) == ("R", "sky blue")
