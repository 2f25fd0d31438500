"""The verdict, against a made-up game whose truth is known."""

import pytest

from prismbox.lab.analysis.findings import answer_questions
from prismbox.lab.analysis.verdict import verdict_on
from prismbox.lab.study.reader import study_from
from tests.lab.studies import Toss, results_of

VARIANTS = {
    "Alike": {"twist": 50},
    "Fairer": {"bias": 40},
    "Rigged": {"bias": 100},
    "Again": {"bias": 60},
}


def verdict_of(variants, games, **more):
    data = {"bots": ["twin"], "skill": False, "variants": variants, **more}
    with results_of(study_from(data, Toss, size=games)) as results:
        return verdict_on(results, *answer_questions(results))


def test_findings_come_largest_first_and_each_cell_says_which_way():
    verdict = verdict_of(VARIANTS, 200)
    changes = [each for each in verdict.findings if each.label != "Baseline"]
    assert [each.label for each in changes] == ["Rigged", "Fairer"]
    assert changes[0].headline.endswith("to 100%, with twin bots.")
    cells = {label: row["starter_wins"] for label, row in verdict.rows.items()}
    assert [(label, cell.state) for label, cell in cells.items()] == [
        ("Rigged", "more"),
        ("Fairer", "less"),
        ("Alike", "not settled"),
        ("Again", "same"),
    ]
    assert cells["Fairer"].change == pytest.approx(-0.2, abs=0.06)


@pytest.mark.parametrize("bias", [60, 63])
def test_the_games_that_a_cell_asks_for_settle_it_and_a_tenth_of_them_do_not(bias):
    def cell(games):
        question = {"ask": "Changed?", "measures": "starter_wins", "against": "Baseline"}
        verdict = verdict_of({"Near": {"bias": bias, "twist": 10}}, games, question=question)
        return verdict.rows["Near"]["starter_wins"]

    first = cell(60)
    assert (first.state, first.more_games) == ("not settled", pytest.approx(first.games - 60, 0.1))
    assert cell(first.games // 10).state == "not settled"
    assert cell(first.games).state in {60: ["same"], 63: ["same", "more"]}[bias]


def test_a_few_games_give_no_estimate_of_how_many_more():
    verdict = verdict_of({"Alike": {"twist": 50}}, 3)
    assert {cell.more_games for cell in verdict.open_cells} == {None}
    assert (verdict.findings, verdict.games_to_settle) == ([], None)


def test_the_questions_come_first_and_the_grid_widens_none_of_their_intervals():
    asked = {"ask": "Fairer?", "measures": "starter_wins", "against": "Baseline"}
    verdict = verdict_of(VARIANTS, 200, question={**asked, "variants": "Fairer"})
    alone = verdict_of({"Fairer": VARIANTS["Fairer"]}, 200, question=asked)
    assert verdict.findings == alone.findings != []
    assert verdict.rows["Fairer"]["starter_wins"].sentences == verdict.findings[0].sentences
    assert [each.label for each in verdict.side_effects] == ["Rigged"]
    assert [*verdict.rows][:2] == ["Fairer", "Rigged"]
