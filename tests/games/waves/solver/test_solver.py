import os
import re
import signal
import subprocess
import sys
import time
from collections import Counter
from itertools import product
from random import Random
from statistics import mean

import numpy as np
import pytest

from prismbox.games import waves
from prismbox.games.waves.board.geometry import placements
from prismbox.games.waves.board.mine import from_data, is_legal, random_mine
from prismbox.games.waves.board.questions import QUESTIONS, QuizMaster
from prismbox.games.waves.components import pieces_in_play
from prismbox.games.waves.solver.search.piece_set import piece_set_for
from prismbox.games.waves.solver.search.problem import Problem
from prismbox.games.waves.solver.search.sampling import interval_for
from prismbox.games.waves.solver.solver import Solver
from tests.games.waves.enumeration import (
    BASE,
    SEVEN,
    answers_in,
    answers_of,
    enumerated,
    notes_of,
    small_case,
)
from tests.games.waves.mines import HIDDEN, MINE, TWIN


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


@pytest.mark.slow
@pytest.mark.parametrize(("diamond", "blackbody"), list(product([False, True], repeat=2)))
def test_counts_and_listings_are_those_of_plain_enumeration(diamond, blackbody):
    pieces, rng, seen = pieces_in_play(diamond, blackbody), Random(0), 0
    for _ in range(12):
        answers = small_case(random_mine(pieces, rng), rng, 52, rng.randrange(3))
        mines, solver = enumerated(pieces, answers), Solver(pieces, answers)
        assert solver.count() == len(mines)
        assert set(solver.listing(len(mines))) == set(mines)
        assert solver.listing(len(mines) - 1) is None
        seen += len(mines)
    assert seen > 30


def test_a_mine_with_a_hidden_piece_is_neither_counted_nor_listed():
    for seed in range(8):
        answers = small_case(from_data(HIDDEN), Random(seed), 50, seed % 2)
        mines, solver = enumerated(BASE, answers), Solver(BASE, answers)
        assert from_data(HIDDEN) not in mines
        assert solver.count() == len(mines)
        assert set(solver.listing(1000)) == set(mines)


def test_counting_and_listing_agree_where_several_pieces_can_be_hidden():
    """Counting subtracts hidden pieces, and listing tests each mine for them."""
    rim = [cell for cell in QUESTIONS[36:] if cell[0] == "A" or cell[1:] in ("1", "10")]
    gems = ["E5 red", "D6 transparent", "B3 blue", "H7 white", "G3 yellow", "C8 absorbed"]
    notes = "\n".join([*(f"{cell} nothing" for cell in rim), *gems])
    solver = Solver(SEVEN, answers_in(notes, SEVEN))
    assert len(solver.survey(10**6).mines) == solver.count() > 10_000


def test_a_listing_gives_up_without_counting_all_of_a_vast_number():
    assert Solver(SEVEN, []).listing(12) is None


def test_every_answer_leaves_the_true_mine_and_its_twins():
    assert waves.count_mines(notes_of(answers_of(MINE, QUESTIONS))) == 1
    assert waves.count_mines(notes_of(answers_of(TWIN, QUESTIONS)), True, True) == 2


def test_the_number_of_threads_changes_no_count_and_no_sample(monkeypatch):
    def outcome(threads):
        monkeypatch.setenv("NUMBA_NUM_THREADS", str(threads))
        counted = Solver(BASE, answers_in("O O blue\n13 14 pink\nN N blue")).survey(5000)
        guessed = Solver(SEVEN, answers_in("3 3 white\n12 absorbed", SEVEN)).survey(5000)
        others = ["B absorbed\n1 absorbed\nC absorbed\n6 absorbed", "F J white\n12 14 purple"]
        surveys = [Solver(SEVEN, answers_in(notes, SEVEN)).survey(5000) for notes in others]
        return [
            (each.count, each.interval, each.worth, each.mines.tobytes())
            for each in (counted, guessed, *surveys)
        ]

    assert outcome(1) == outcome(2) == outcome(5)


def test_the_number_of_threads_does_not_decide_what_a_budget_settles(monkeypatch):
    answers = answers_in("17 absorbed\nO absorbed\n14 absorbed\n7 absorbed", SEVEN)

    def outcome(threads):
        monkeypatch.setenv("NUMBA_NUM_THREADS", str(threads))
        return [Solver(SEVEN, answers).mines_up_to(50, 4**n * 1e4) for n in range(7)]

    assert outcome(1) == outcome(2) == outcome(8)


def test_a_count_goes_on_when_its_sample_runs_out_of_room():
    problem = Problem(piece_set_for(SEVEN), answers_in("F J white\n12 14 purple", SEVEN))
    run = problem.keep(0.001, 10, is_counting=True)
    assert (run.is_full, run.is_finished, run.count) == (True, True, problem.count().count)


@pytest.mark.parametrize("questions", [["3", "12"], ["3", "12", "4"], ["1", "11", "4", "9"]])
def test_draws_are_uniform(questions):
    answers = answers_of(MINE, questions)
    solver, rng = Solver(BASE, answers), Random(0)
    every = solver.listing(10**6)
    assert len(set(every)) == solver.count() > 20
    drawn = Counter(solver.draw(rng) for _ in range(10 * len(every)))
    assert drawn.keys() <= set(every)
    assert chi_square_is_ordinary(drawn, len(every))
    assert all(is_legal(mine) and QuizMaster(mine).agrees_with(answers) for mine in every[:200])


@pytest.mark.parametrize("wanted", [2, 25])
def test_a_sample_holds_each_mine_equally_often(wanted):
    solver = Solver(BASE, answers_of(MINE, ["3", "12"]))
    every = solver.listing(1000)
    samples = (solver.survey(wanted, seed).mines for seed in range(6000 // wanted))
    kept = Counter(solver.piece_set.mine(slots) for mines in samples for slots in mines)
    assert kept.keys() <= set(every)
    assert kept.total() == pytest.approx(6000, rel=0.05)
    assert chi_square_is_ordinary(kept, len(every))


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


@pytest.mark.slow
def test_estimates_have_no_bias_and_their_intervals_cover_as_often_as_they_claim():
    solver = Solver(SEVEN, answers_in("17 Q white\nB B yellow\n12 10 red\n3 F blue", SEVEN))
    count = solver.count()
    surveys = [solver.survey(100, seed, budget=6e6) for seed in range(400)]
    assert not any(each.exact for each in surveys)
    assert mean(each.count for each in surveys) == pytest.approx(count, rel=0.035)
    assert 0.93 <= mean(each.interval[0] <= count <= each.interval[1] for each in surveys) <= 0.985


@pytest.mark.parametrize(("count", "chance"), [(10**6, 1e-6), (10**6, 2e-5), (400, 0.5), (9, 0.9)])
def test_intervals_hold_for_few_mines_and_for_large_chances(count, chance):
    samples = np.random.default_rng(0).binomial(count, chance, 4000)
    bounds = [interval_for(kept, chance) for kept in samples.tolist()]
    assert mean(low <= count <= high for low, high in bounds) >= 0.945


@pytest.mark.parametrize("notes", ["", "4 absorbed", "4 absorbed\nF absorbed"])
def test_a_count_of_hours_is_refused_with_an_estimate_and_the_way_to_insist(notes):
    with pytest.raises(ValueError, match=r"steps of work.*pass max_steps=None") as refusal:
        waves.count_mines(notes, True, True)
    estimate = re.search(r"About ([\d,]+) mines fit", str(refusal.value))[1].replace(",", "")
    assert int(estimate) == pytest.approx(waves.analyse(notes, True, True)["count"], rel=0.1)


@pytest.mark.slow
def test_a_caller_sets_the_most_steps():
    notes = "F F yellow\n16 16 lemon"
    with pytest.raises(ValueError, match="max_steps is 100,000,000"):
        waves.count_mines(notes, True, True, max_steps=1e8)
    low, high = waves.analyse(notes, True, True)["interval"]
    assert 0.99 * low < waves.count_mines(notes, True, True) < 1.01 * high


@pytest.mark.parametrize("notes", ["3 R sky blue", "F C pink\nE 13 sky blue\n12 12 yellow"])
def test_the_work_of_a_count_is_foreseen(notes):
    solver = Solver(SEVEN, answers_in(notes, SEVEN))
    foreseen = solver.cost()
    began = solver.work
    solver.count()
    assert foreseen / 2 < solver.work - began < foreseen * 2


@pytest.mark.parametrize("threads", ["1", "2"])
def test_ctrl_c_stops_a_count_that_would_take_hours(threads):
    script = (
        "import logging, sys\n"
        "from prismbox.games import waves\n"
        "logging.basicConfig(level=logging.INFO, stream=sys.stdout)\n"
        "waves.count_mines('', True, True, max_steps=None)"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    env = os.environ | {"NUMBA_NUM_THREADS": threads}
    with subprocess.Popen([sys.executable, "-c", script], env=env, **pipes) as counting:
        try:
            assert any("Ctrl-C stops it" in line for line in counting.stdout)
            time.sleep(0.2)
            counting.send_signal(signal.SIGINT)
            assert "KeyboardInterrupt" in counting.communicate(timeout=60)[1]
        finally:
            counting.kill()
