"""Rules 8 to 16: turns, solutions and endings."""

from collections import Counter

import pytest

import prismbox
from prismbox.games import waves
from prismbox.games.waves.board.geometry import placements
from tests.games.waves.mines import (
    HIDDEN,
    MINE,
    MIRRORED,
    OTHER,
    OTHER_TWIN,
    TWIN,
    assert_uniform,
    hunt,
    solve,
)
from tests.playing import all_seen_by, events_of, legal, play, refused


def test_rule_08_a_tested_wave_its_exit_and_an_asked_cell_cost_no_turn():
    state = play(hunt(3, starter=1), "wave 3", "cell A1")
    assert not {"wave 3", "wave R", "cell A1"} & set(legal(state))
    assert len(legal(state)) == 36 + 80 + 1 - 3
    assert "wave 3 came out at R, sky blue" in refused(state, "wave R")
    assert "A1 answered yellow" in refused(state, "cell A1")
    assert state.to_act == [1]
    assert "wave 3" in legal(play(hunt(2), "wave 3"))


def test_rule_09_everyone_hears_each_answer_and_no_hunter_sees_its_route():
    state = play(hunt(3, starter=1), "wave 11")
    for seat in (1, 2, None):
        (event,) = events_of(state, "answer", seat)
        assert (event["question"], event["exit"], event["colour"]) == ("11", "P", "red")
        (mine,) = state.view(seat)["mines"]
        assert (mine["pieces"], mine["answers"][0]["route"]) == (None, None)
    route = solve(state, MINE).view(1)["mines"][0]["answers"][0]["route"]
    assert route == ["A10", "A9", *(f"{row}8" for row in "ABCDEFGH")]


def test_rule_10_a_solution_is_right_if_it_gives_every_answer_of_the_true_mine():
    extras = {"diamond": True, "blackbody": True}
    assert solve(hunt(mine=TWIN, **extras), OTHER_TWIN).result.winners == [0]
    one, other = solve(hunt(3, starter=1), MIRRORED), solve(hunt(3, starter=1), OTHER)
    assert one.to_act == [2]
    assert all_seen_by(one, 2) == all_seen_by(other, 2)
    assert events_of(one, "solution")[0]["right"] is False


def test_rule_10_a_solution_must_be_legal():
    state = play(hunt(), "solve")
    steps = [
        placements(piece)[tuple(sorted(map(tuple, at)))].action for piece, at in HIDDEN.items()
    ]
    assert "hidden" in refused(play(state, *steps[:4]), steps[4])


def test_rule_11_in_a_duel_both_build_at_once_and_each_hunts_the_others():
    state = prismbox.load("waves").new(1)
    assert state.to_act == [0, 1]
    for first, second in zip(waves.actions(OTHER), waves.actions(MINE), strict=True):
        state.apply(1, second)
        state.apply(0, first)
    play(state, "cell C4", "cell C4")
    heard = {event["seat"]: event["colour"] for event in events_of(state, "answer")}
    assert heard == {0: "white", 1: "nothing"}
    assert [bool(mine["pieces"]) for mine in state.view(1)["mines"]] == [False, True]


def test_rule_11_a_wrong_solution_loses_and_only_the_starters_rival_gets_a_last_turn():
    assert solve(hunt(2, starter=0), MIRRORED).result.winners == [1]
    assert solve(play(hunt(2, starter=0), "wave 1"), OTHER).result.winners == [1]
    state = solve(hunt(2, starter=0), MINE)
    assert (state.to_act, legal(state)) == ([1], ["solve"])
    assert solve(state, OTHER).result.winners == [0, 1]


def test_rule_12_the_quiz_master_builds_and_the_others_hunt_with_two_tries():
    state = prismbox.load("waves", players=4).new(1)
    assert state.to_act == [0]
    play(state, *waves.actions(MINE))
    assert {play(state, f"cell A{column}").to_act[0] for column in range(1, 9)} == {1, 2, 3}

    state = hunt(3, starter=1)
    for _ in range(3):
        assert not solve(state, OTHER).is_over
    assert solve(state.copy(), MINE).result.winners == [2]
    assert solve(state, OTHER).result.winners == []


def test_rule_13_the_computer_draws_the_mine_and_every_seat_hunts():
    for options in ({"players": 1, "master": "player"}, {"players": 2, "master": "computer"}):
        state = prismbox.load("waves", **options).new(1)
        assert "wave 1" in legal(state)
        assert not solve(state, MINE).is_over
    state = prismbox.load("waves", players=5, master="computer").new(1)
    assert {play(state, f"cell A{column}").to_act[0] for column in range(1, 6)} == set(range(5))


def test_rule_13_the_draw_is_uniform():
    game = prismbox.load("waves", players=1)
    assert_uniform([game.new(seed).record()["chance"]["mine"] for seed in range(2000)])


def test_rule_14_a_random_hunter_starts_and_turns_skip_those_who_are_out():
    game = prismbox.load("waves", players=4)
    assert set(Counter(game.new(seed, mine=MINE).to_act[0] for seed in range(40))) == {1, 2, 3}
    state = solve(hunt(4, starter=2, tries=1), OTHER)
    assert [state.to_act, play(state, "wave 1").to_act, play(state, "wave 2").to_act] == [
        [3],
        [1],
        [3],
    ]


def test_rule_14_nobody_passes_or_wins_without_solving():
    state = hunt()
    while len(legal(state)) > 1:
        play(state, legal(state)[0])
    assert legal(state) == ["solve"]
    assert not solve(hunt(3, tries=1), OTHER).is_over
    state = solve(hunt(2, starter=0, tries=3), MINE)
    assert solve(state, MINE).result.winners == [0]


def test_rule_15_a_winner_scores_one_and_the_view_counts_the_questions():
    state = solve(play(hunt(3, starter=1), "wave 1", "wave 2", "cell E4"), MINE)
    assert (state.result.winners, state.result.scores) == ([2], [0, 0, 1])
    assert [player["questions"] for player in state.view(None)["players"]] == [0, 2, 1]
    assert solve(hunt(tries=1), OTHER).result.scores == [0]


def test_rule_16_a_mine_is_placed_piece_by_piece_in_private_as_one_turn():
    state = hunt(3, starter=1)
    before = all_seen_by(state, 2)
    assert "solve" in refused(state, waves.actions(MINE)[0])
    play(state, "solve")
    for piece, action in zip(MINE, waves.actions(MINE), strict=True):
        assert all(each.startswith(f"place {piece} ") for each in legal(state))
        assert "still a legal place" in refused(state, "restart")
        assert all_seen_by(state, 2) == before
        play(state, action)
    assert state.is_over


def test_rule_16_restart_is_offered_when_the_next_piece_has_no_place():
    # In the rulebook's order no dead end is known, so blue is placed last here.
    game = prismbox.load("waves", players=1)
    game.pieces = (
        "red",
        "yellow",
        "white-triangle",
        "white-rhombus",
        "diamond",
        "blackbody",
        "blue",
    )
    state = game.blank()
    state.acting, state.drafts = (0,), [()]
    play(
        state,
        *[
            "place red 5,1 6,2 7,1 8,2",
            "place yellow 6,6 6,8 8,6",
            "place white-triangle 1,1 3,3 5,1",
            "place white-rhombus 8,4 9,3 9,5 10,4",
            "place diamond 2,7 3,6 4,7",
            "place blackbody 6,4 6,5 8,4 8,5",
        ],
    )
    assert legal(state) == ["restart"]
    assert len(legal(play(state, "restart"))) == 248


def test_option_tries_applies_to_a_duel_too():
    state = solve(solve(hunt(2, starter=0, tries=2), OTHER), MINE)
    assert solve(state, OTHER).result.winners == [1]


def test_a_given_mine_must_suit_the_game():
    for options, mine, cause in (
        ({"players": 1, "diamond": True}, MINE, "exactly these pieces"),
        ({"players": 1}, HIDDEN, "hidden"),
        ({"players": 2}, MINE, "two mines"),
    ):
        with pytest.raises(ValueError, match=cause):
            prismbox.load("waves", **options).new(1, mine=mine)
    assert solve(prismbox.replay(hunt().record()), MINE).result.winners == [0]


def test_the_computer_builds_for_a_quiz_master_who_resigns():
    state = prismbox.load("waves", players=3).new(1)
    state.resign(0)
    assert "wave 1" in legal(state)
