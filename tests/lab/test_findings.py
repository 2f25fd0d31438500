import re
from dataclasses import replace

import pytest

from prismbox.lab.analysis.findings import answer_questions
from prismbox.lab.study.reader import read_study, study_from
from tests.lab.studies import Toss, results_of
from tests.playing import GAMES

POINTS = r"[\d.]+ percentage points"


@pytest.fixture(scope="module")
def sentences():
    variants = {"Fair": {"bias": 50}, "Same": {"twist": 50}, "Rigged": {"bias": 95}}
    questions = [
        {"ask": "Changed?", "measures": "starter_wins", "against": "Baseline"},
        {"ask": "Even?", "measures": "seats", "variants": ["Fair", "Rigged"]},
    ]
    data = {"bots": ["twin", "random"], "skill": False, "variants": variants, "question": questions}
    with results_of(study_from(data, Toss, size=100)) as results:
        answers, comparisons = answer_questions(results)
    assert comparisons == 10
    return {
        (answer.question.ask, finding.label): " ".join(finding.sentences)
        for answer in answers
        for finding in answer.findings
    }


def test_a_difference_has_its_effect_and_interval_at_each_level(sentences):
    rise = rf"rises by {POINTS} \([\d.]+ to [\d.]+\), from [\d.]+% to 9[\d.]+%"
    assert re.fullmatch(
        rf"With twin bots, the starter's share of the wins {rise}\. With random bots, it {rise}\. "
        r"It holds at both levels\.",
        sentences["Changed?", "Rigged"],
    )
    assert re.search(r"first seat wins 9\S+% \(.*\) and the second", sentences["Even?", "Rigged"])


def test_no_difference_is_said_with_its_reach(sentences):
    for key in (("Changed?", "Same"), ("Even?", "Fair")):
        assert len(re.findall(f"no difference found, within ±{POINTS}", sentences[key])) == 2


@pytest.mark.parametrize("name", GAMES)
def test_a_built_in_study_answers_each_of_its_questions(name):
    study = read_study(name, size=2)
    easy = [table for table in study.tables if table.played_by == "easy bots"]
    # Enough for a mine of each kind.
    easy[0] = replace(easy[0], games=12)
    with results_of(study._replace(tables=easy)) as results:
        answers, _ = answer_questions(results)
    assert [answer.question for answer in answers if answer.findings] == study.questions
