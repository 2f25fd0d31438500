from random import Random

from prismbox.games.waves.mine import as_data, from_data
from prismbox.games.waves.questions import QUESTIONS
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
