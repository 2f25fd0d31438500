"""A sample's work, counted in lines of Python, grows no faster than its game."""

import sys
from random import Random
from statistics import fmean

import pytest

import prismbox
from prismbox.games.waves.board.questions import QUESTIONS
from tests.games import long_games
from tests.games.waves.mines import hunt
from tests.packages import installed
from tests.playing import play


def lines_run(perspective, seed=0, most=None):
    """For one sample, with its set-up if it is the perspective's first."""
    view, lines, before = perspective.view, 0, sys.gettrace()

    def count(*_):
        nonlocal lines
        lines += 1
        if most and lines > most:
            pytest.fail(f"The sample runs over {most:,.0f} lines.")
        return count

    sys.settrace(count)
    try:
        sample = perspective.sample(Random(seed))
    finally:
        sys.settrace(before)
    assert sample.view(perspective.seat) == view
    return lines


@pytest.mark.slow
def test_elements_with_unseen_penalties_and_two_decks():
    def mean(actions, most=None):
        state = long_games.elements(actions)
        return fmean(lines_run(state.perspective(seat), seat, most) for seat in range(8))

    quarter = mean(long_games.ELEMENTS_ACTIONS // 4)
    for times in (2, 4):
        actions = long_games.ELEMENTS_ACTIONS * times // 4
        assert mean(actions, 5 * times * quarter) < 1.75 * times * quarter


@pytest.mark.parametrize("options", [{}, {"reshuffle": True, "hand_limit": 5}], ids=str)
def test_elements_with_more_cards(options):
    def at_the_end(each):
        cards = ", ".join(f"{each} {name}" for name in ("red", "green", "yellow", "blue", "black"))
        game = prismbox.load("elements", components=f"{cards}, 99 white", **options)
        *_, last = (state.copy() for state in long_games.at_random(game, 0))
        return fmean(lines_run(last.perspective(seat), seat) for seat in range(4))

    assert at_the_end(96) < 1.75 * 4 * at_the_end(24)


def test_spectrum_with_players_who_are_often_stuck():
    short, long = (
        fmean(lines_run(state.perspective(state.to_act[0])) for state in long_games.spectrum(stack))
        for stack in (5, 15)
    )
    assert long < 2 * 3 * short


def test_waves_up_to_its_last_cell():
    def after(cells):
        asked = Random(1).sample(QUESTIONS[36:], cells)
        state = play(hunt(), *(f"cell {cell}" for cell in asked))
        state.perspective(0).sample(Random(0))  # loads the solver
        return lines_run(state.perspective(0))

    assert after(80) < 2 * after(40)


def test_clues_costs_the_same_in_each_game_of_a_long_match():
    lines = {}
    for state in long_games.at_random(prismbox.load("clues", games=12), 0):
        if (number := state.view(0)["number"]) not in lines:
            lines[number] = lines_run(state.perspective(0))
    assert lines[12] < 1.5 * lines[2]


def test_a_plain_game_costs_no_more_at_its_end(tmp_path):
    with installed(tmp_path):
        game = prismbox.load("mud")
        lines = [lines_run(state.perspective(0)) for state in long_games.at_random(game, 0)]
    assert lines[-1] < 2 * lines[1]
