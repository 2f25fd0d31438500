from collections import Counter
from itertools import product
from random import Random

import pytest

from prismbox.games import waves
from prismbox.games.waves.components import pieces_in_play
from prismbox.games.waves.geometry import placements
from prismbox.games.waves.mine import as_data, from_data, is_legal, random_mine
from prismbox.games.waves.notes import read_notes
from prismbox.games.waves.questions import QUESTIONS, QuizMaster
from prismbox.games.waves.solver.solver import Solver
from tests.games.waves.mines import HIDDEN, MINE, MIRRORED, OTHER, TWIN, hunt, solve
from tests.playing import play

BASE = pieces_in_play(False, False)


def answers_in(notes, pieces):
    return [note.answer for note in read_notes(notes, pieces)]


def notes_of(mine, questions):
    return "\n".join(str(QuizMaster(from_data(mine)).answer(each)) for each in questions)


def chi_square_is_ordinary(counts, kinds):
    """Within four standard deviations of what a uniform draw gives."""
    expected = counts.total() / kinds
    statistic = sum(count**2 for count in counts.values()) / expected - counts.total()
    return abs(statistic - (kinds - 1)) < 4 * (2 * (kinds - 1)) ** 0.5


def test_rule_04_the_five_base_pieces_have_17_billion_legal_mines():
    assert waves.count_mines("") == 17_053_178_776


@pytest.mark.parametrize("pieces", [("red", "white-rhombus"), ("diamond", "blackbody")])
def test_counts_are_those_of_trying_every_mine_of_two_pieces(pieces):
    mines = [m for m in product(*(placements(piece).values() for piece in pieces)) if is_legal(m)]
    masters, rng = [QuizMaster(mine) for mine in mines], Random(0)
    for _ in range(8):
        truth = rng.choice(masters)
        questions = rng.sample(QUESTIONS[:36], 2) + rng.sample(QUESTIONS[36:], 3)
        answers = [truth.answer(question) for question in questions]
        assert Solver(pieces, answers).count() == sum(each.agrees_with(answers) for each in masters)


def test_a_mine_with_a_hidden_piece_is_neither_counted_nor_drawn():
    for questions in (QUESTIONS, QUESTIONS[36:]):
        solver = Solver(BASE, answers_in(notes_of(HIDDEN, questions), BASE))
        assert from_data(HIDDEN) not in solver.listing(1000)
        assert solver.count() == len(solver.listing(1000))


def test_every_answer_leaves_the_true_mine_and_its_twins():
    assert waves.count_mines(notes_of(MINE, QUESTIONS)) == 1
    assert waves.count_mines(notes_of(TWIN, QUESTIONS), diamond=True, blackbody=True) == 2


@pytest.mark.parametrize("questions", [["3", "12"], ["3", "12", "4"], ["1", "11", "4", "9"]])
def test_draws_are_uniform(questions):
    answers = answers_in(notes_of(MINE, questions), BASE)
    solver = Solver(BASE, answers)
    every = solver.listing(10**6)
    assert len(set(every)) == solver.count() > 20
    rng = Random(0)
    drawn = Counter(solver.draw(rng) for _ in range(10 * len(every)))
    assert drawn.keys() <= set(every)
    assert chi_square_is_ordinary(drawn, len(every))
    assert all(is_legal(mine) and QuizMaster(mine).agrees_with(answers) for mine in every[:200])


def test_single_draws_from_few_answers_match_plain_rejection():
    answers, rng = answers_in("1 I transparent", BASE), Random(0)
    solver = Solver(BASE, answers)
    drawn = [solver.draw(rng) for _ in range(1500)]
    thrown = [random_mine(BASE, rng) for _ in range(8000)]
    kept = [mine for mine in thrown if QuizMaster(mine).agrees_with(answers)]
    for piece in range(5):
        high = [sum(mine[piece].y < 3 for mine in mines) / len(mines) for mines in (drawn, kept)]
        assert high[0] == pytest.approx(high[1], abs=0.06)


def test_notes_that_contradict_each_other_fit_no_mine():
    assert waves.count_mines("1 I transparent\nA1 red") == 0
    with pytest.raises(ValueError, match="No mine fits"):
        Solver(BASE, answers_in("1 I transparent\nA1 red", BASE)).draw(Random(0))


@pytest.mark.parametrize(
    ("notes", "cause"),
    [
        ("3 R sky blue\n\n19 K red", "Line 3: There is no label or cell '19'"),
        ("3 Z red", "no label 'Z'"),
        ("3 R sky bleu", "Did you mean 'sky blue'"),
        ("E4 green", "no cell answer 'green'"),
        ("E4 transparent", "no cell answer"),
        ("4 absorbed", "blackbody"),
        ("4", "no exit"),
        ("#" * 100_001, "longer than"),
        (["4 4 red"], "Notes are text"),
    ],
    ids=range(9),
)
def test_bad_notes_are_refused_with_the_cause(notes, cause):
    with pytest.raises(ValueError, match=cause):
        waves.count_mines(notes)


def test_notes_may_have_comments_commas_either_case_and_windows_line_ends():
    typed = "\N{BYTE ORDER MARK}3, r, Sky Blue\r\n# a comment\r\n10e: WHITE  # column first\r\n"
    assert answers_in(typed, BASE) == answers_in("3 R sky blue\nE10 white", BASE)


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


def test_a_listing_gives_up_without_counting_all_of_a_vast_number():
    assert Solver(pieces_in_play(True, True), []).listing(12) is None
