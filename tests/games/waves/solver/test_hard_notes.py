"""Notes that are heavy in absorbed waves, and what is said when the budget runs out."""

from collections import Counter
from random import Random
from statistics import mean

import pytest

import prismbox
from benchmarks.waves.estimates import measured_worth
from prismbox.cli.waves.analysis_text import analysis_text
from prismbox.engine.hooks.insight import Turn
from prismbox.games import waves
from prismbox.games.waves import review
from prismbox.games.waves.board.mine import from_data, is_legal
from prismbox.games.waves.board.questions import QuizMaster
from prismbox.games.waves.components import pieces_in_play
from prismbox.games.waves.hints import hint
from prismbox.games.waves.solver import analysis as analysing
from prismbox.games.waves.solver.search.piece_set import piece_set_for
from prismbox.games.waves.solver.search.problem import Problem
from prismbox.games.waves.solver.solver import Solver
from tests.games.waves.enumeration import SEVEN, answers_in, answers_of, notes_of
from tests.games.waves.mines import hunt
from tests.playing import play

SIX = pieces_in_play(diamond=False, blackbody=True)
SWALLOWING = {
    "red": [[6, 3], [6, 5], [7, 4], [7, 6]],
    "yellow": [[3, 0], [5, 0], [5, 2]],
    "blue": [[2, 1], [2, 5], [4, 3]],
    "white-triangle": [[3, 7], [5, 5], [7, 7]],
    "white-rhombus": [[6, 2], [7, 1], [7, 3], [8, 2]],
    "diamond": [[0, 1], [1, 0], [2, 1]],
    "blackbody": [[4, 2], [4, 3], [6, 2], [6, 3]],
}
SWALLOWED = ["2", "3", "6", "14", "17", "F"]
HEARD = answers_of(SWALLOWING, SWALLOWED)


def absorbed(labels):
    return "\n".join(f"{label} absorbed" for label in labels.split())


def six_asked():
    state = hunt(mine=SWALLOWING, diamond=True, blackbody=True, hints=True)
    return play(state, *(f"wave {label}" for label in SWALLOWED))


def hinted(step, draft=None):
    state = six_asked()
    return hint(state.game, state.view(0), step, from_data(draft or {}))["text"]


@pytest.fixture
def starved(monkeypatch):
    """Every search gets a budget in which these notes give no mine."""
    survey, has_mine = Solver.survey, Solver.has_mine
    monkeypatch.setattr(
        Solver, "survey", lambda self, wanted, *_, **__: survey(self, wanted, 0, 1e4)
    )
    monkeypatch.setattr(Solver, "has_mine", lambda self, budget: has_mine(self, 100))


def test_six_absorbed_waves_leave_millions_of_mines_and_each_one_shown_fits():
    analysis = waves.analyse(notes_of(HEARD), True, True)
    assert 1e6 < analysis["interval"][0] < analysis["count"] < analysis["interval"][1]
    assert analysis["sampled"] >= 1000
    assert len({from_data(mine) for mine in analysis["mines"]}) >= 9
    for mine in map(from_data, analysis["mines"]):
        assert is_legal(mine)
        assert QuizMaster(mine).agrees_with(HEARD)


def test_a_cell_that_three_mines_agreed_on_is_open():
    analysis = waves.analyse(absorbed("7 L M G 11 10"), True, True)
    assert 0.05 < analysis["odds"]["B7"]["nothing"] < 0.95
    assert analysis["sampled"] >= 1000


def test_no_mine_absorbs_seven_waves():
    analysis = waves.analyse(notes_of(HEARD) + "\nA absorbed", True, True)
    assert (analysis["count"], analysis["exact"]) == (0, True)
    assert analysis["suspects"]
    assert 7 in analysis["suspects"] or not analysis["all_suspects"]


@pytest.mark.slow
def test_hints_find_a_question_and_a_way_to_finish_a_draft():
    assert hinted("question").startswith("Send wave")
    assert hinted("piece") == "No gem's place is certain yet."
    assert "no conflict shows" in hinted("conflict", {"diamond": SWALLOWING["diamond"]})


def test_bots_and_samples_get_mines_that_fit():
    state = six_asked()
    for seed in range(3):
        sample = state.perspective(0).sample(Random(seed))
        assert sample.view(0) == state.view(0)
        assert QuizMaster(sample.mines[0]).agrees_with(HEARD)
    for level in ("medium", "expert"):
        assert prismbox.bot(level, state.game, 1).choose(state.perspective(0)).startswith("wave")


@pytest.mark.slow
def test_estimates_from_crowded_samples_hold_the_count_and_are_worth_what_they_claim():
    solver = Solver(SIX, answers_in(absorbed("13 9 I 11 12"), SIX))
    count = solver.count()
    surveys = [solver.survey(500, seed, budget=2e8) for seed in range(200)]
    assert not any(each.exact for each in surveys)
    assert mean(len(each.mines) / each.worth for each in surveys) > 1.2
    assert mean(each.count for each in surveys) == pytest.approx(count, rel=0.012)
    assert 0.93 <= mean(each.interval[0] <= count <= each.interval[1] for each in surveys) <= 0.995
    assert measured_worth(solver, surveys) > 0.8 * mean(each.worth for each in surveys)


@pytest.mark.parametrize(
    ("pieces", "notes"),
    [
        (SIX, absorbed("O N M P D") + "\n3 6 lemon"),
        (SIX, absorbed("18 M 17 J") + "\n8 7 orange"),
        (SEVEN, absorbed("12 F") + "\nG L blue\nD 2 white\n14 14 black"),
        (SEVEN, "F B lemon\nE C lemon\nD 5 white\n18 18 purple\n1 I transparent"),
    ],
)
def test_no_box_that_holds_a_mine_is_guessed_to_hold_none(pieces, notes):
    problem = Problem(piece_set_for(pieces), answers_in(notes, pieces))
    assert len(problem.keep(1, 10**6, entry_rate=1e18).mines) == problem.count().count > 0


@pytest.mark.slow
def test_draws_from_hard_notes_follow_the_odds():
    solver, rng = Solver(SEVEN, HEARD), Random(0)
    drawn = Counter(solver.draw(rng)[-1] for _ in range(150))
    sample = Counter(solver.piece_set.mine(slots)[-1] for slots in solver.survey(3000).mines)
    for place, times in sample.most_common(3):
        assert drawn[place] / 150 == pytest.approx(times / sample.total(), abs=0.12)


def test_only_a_proved_answer_has_the_chance_1():
    analysis = waves.analyse("1 I transparent")
    assert analysis["sampled"]
    sure = {cell for cell, odds in analysis["odds"].items() if 1 in odds.values()}
    assert sure == {f"{row}1" for row in "ABCDEFGH"}
    for cell, odds in waves.analyse(absorbed("7 L M G 11 10"), True, True)["odds"].items():
        assert sum(odds.values()) == pytest.approx(1), cell


def test_a_cell_that_only_the_sample_agrees_on_is_not_called_sure(monkeypatch):
    deduction = analysing.Deduction
    monkeypatch.setattr(analysing, "Deduction", lambda *given: deduction(*given, wanted=110))
    notes = "3 R sky blue"
    analysis = waves.analyse(notes)
    alike = {cell: odds for cell, odds in analysis["odds"].items() if len(odds) == 1}
    proved = {}
    for cell, odds in alike.items():
        [(colour, chance)] = odds.items()
        proved[cell] = chance == 1
        assert chance < 1 or waves.count_mines(f"{notes}\n{cell} {colour}") == analysis["count"]
    assert not all(proved.values())


@pytest.mark.parametrize(
    ("odds", "sampled", "shown"),
    [
        ({"nothing": 1.0}, 500, "·"),
        ({"nothing": 0.9999999}, 500, "<1"),
        ({"red": 1.0}, 500, "100"),
        ({"red": 0.9999999}, 500, ">99"),
        ({"red": 0.5, "blue": 0.5}, 500, ">99"),
        ({"red": 0.5, "blue": 0.5}, None, "100"),
        ({"red": 0.999, "nothing": 0.001}, None, ">99"),
    ],
)
def test_the_terminal_shows_0_and_100_only_when_proved(odds, sampled, shown):
    analysis = waves.analyse("")
    analysis["odds"]["A1"], analysis["sampled"] = odds, sampled
    assert analysis_text(analysis).plain.splitlines()[1].split()[1] == shown


def test_an_analysis_out_of_budget_says_so(starved):
    analysis = waves.analyse(notes_of(HEARD), True, True)
    assert (analysis["count"], analysis["exact"], analysis["solved"]) == (0, False, False)
    assert analysis["interval"][1] > 1e12
    assert (analysis["odds"], analysis["certain"], analysis["suspects"]) == ({}, {}, [])
    said = analysis_text(analysis).plain
    assert "could not work out whether any mine fits" in said
    assert "About" not in said


def test_lines_that_could_not_be_checked_are_owned_up_to(starved):
    analysis = waves.analyse(notes_of(HEARD) + "\nA absorbed", True, True)
    assert (analysis["exact"], analysis["all_suspects"]) == (True, False)
    assert "No one line explains it" not in analysis_text(analysis).plain


@pytest.mark.parametrize("step", ["conflict", "question", "piece"])
def test_a_hint_out_of_budget_says_so(starved, step):
    assert "could not be worked out" in hinted(step, {"diamond": SWALLOWING["diamond"]})


def test_a_review_out_of_budget_says_so(starved):
    state, turns = hunt(mine=SWALLOWING, diamond=True, blackbody=True), []
    for number, label in enumerate([*SWALLOWED, "1"], 1):
        before = state.copy()
        state.apply(0, f"wave {label}")
        turns.append(Turn(number, 0, f"wave {label}", before, state.copy()))
    insight = review.insight(turns, 0, "Sam")
    assert insight["summary"].startswith("Whether the mine was ever certain could not be worked")
    assert insight["remarks"][-1]["text"].count("could not be worked out") == 2
