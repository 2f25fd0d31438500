from collections import Counter
from random import Random

import pytest

from prismbox.games.waves.board.mine import as_data, from_data
from prismbox.games.waves.board.questions import QUESTIONS
from tests.games.waves.enumeration import BASE, answers_of, enumerated
from tests.games.waves.mines import MINE, MIRRORED, OTHER, hunt, solve
from tests.playing import play


def sampled_mines(state, seat, number):
    perspective, rng = state.perspective(seat), Random(0)
    return [as_data(perspective.sample(rng).mines[number]) for _ in range(40)]


def test_a_sample_is_never_a_solution_that_the_seat_knows_to_be_wrong():
    state = play(hunt(), *(f"cell {cell}" for cell in QUESTIONS[36:]))
    mirrored = as_data(from_data(MIRRORED))
    assert mirrored in sampled_mines(state, 0, 0)
    assert mirrored not in sampled_mines(solve(state, MIRRORED), 0, 0)


def test_in_a_duel_a_sample_keeps_the_seats_own_mine_and_its_right_solution():
    state = solve(hunt(2, starter=0), MINE)
    for number, mine in enumerate((OTHER, MINE)):
        assert sampled_mines(state, 0, number) == [as_data(from_data(mine))] * 40
    assert as_data(from_data(OTHER)) not in sampled_mines(state, 1, 0)


def test_samples_are_as_frequent_as_enumeration_says():
    cells = Random(1).sample(QUESTIONS[36:], 56)
    every = enumerated(BASE, answers_of(MINE, cells))
    assert len(every) > 3
    perspective, rng = play(hunt(), *(f"cell {cell}" for cell in cells)).perspective(0), Random(0)
    drawn = Counter(perspective.sample(rng).mines[0] for _ in range(1000))
    assert drawn.keys() == set(every)
    for mine in every:
        assert drawn[mine] / 1000 == pytest.approx(1 / len(every), abs=0.04)
