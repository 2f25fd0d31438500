"""A variant that plays the baseline's games again is told as such."""

import pytest

import prismbox
from prismbox.engine.registry import find
from prismbox.lab.analysis.findings import answer_questions
from prismbox.lab.study.reader import study_from
from tests.lab.studies import Toss, results_of

SAME = "Its games were the same as the baseline's"


def findings(game, variant, games=20, **study):
    """Each sentence about the variant, by question."""
    data = {"bots": ["random"], "skill": False, "variants": {"V": variant}, **study}
    with results_of(study_from(data, game, size=games)) as results:
        answers, _ = answer_questions(results)
    return {
        answer.question.ask: " ".join(finding.sentences)
        for answer in answers
        for finding in answer.findings
        if finding.label == "V"
    }


@pytest.mark.parametrize(
    ("game", "baseline", "variant", "reason"),
    [
        ("spectrum", {"players": 3, "rounds": 1}, {"two_player_modifier": "opponent"}, "for two"),
        ("clues", {}, {"timer": 20}, "only simultaneous rounds are timed"),
        ("clues", {"simultaneous": True}, {"timer": 20}, "without the clock"),
        ("waves", {"players": 1}, {"master": "computer", "hints": True}, "mine; and hints has no"),
        ("elements", {"components": "30 red, 9 white"}, {"negate": "spend"}, "has no blacks"),
        ("elements", {}, {"reshuffle": False}, "it has the same options and bots"),
    ],
)
def test_every_finding_says_that_the_games_were_the_same_and_why(game, baseline, variant, reason):
    (said,) = set(findings(find(game), variant, 6, baseline=baseline).values())
    assert said.startswith(SAME)
    assert reason in said.partition(", because ")[2]


def test_the_same_games_are_told_with_no_declared_reason_too():
    (said,) = set(findings(find("clues"), {"tactic": "waits"}).values())
    assert said.startswith(f"{SAME}, move for move")


def test_a_tie_break_that_the_option_does_decide_is_counted():
    tiles = "10 red 0, 10 red 10, 10 blue 20, 10 blue 30, 9 x5"
    baseline = {"players": 3, "rounds": 1, "stack": 6, "components": tiles}
    said = findings(find("spectrum"), {"two_player_modifier": "opponent"}, 200, baseline=baseline)
    assert f"{SAME}, in all but " in said["What changes the winner's margin?"]


def test_one_level_may_play_the_same_games_and_another_not():
    said = findings(find("elements"), {"give_blacks": False}, bots=["easy", "medium"])
    assert "With easy bots, its games were the same as the baseline's, move for move" in (
        length := said["What changes the length of a game?"]
    )
    assert "With medium bots, the length of a game " in length


def test_a_question_may_hold_one_variant_against_another():
    variants = {"W": {"noise": 20}, "V": {"noise": 20, "timer": 30}}
    question = {"ask": "?", "measures": "length", "against": "W"}
    said = findings(find("clues"), {}, variants=variants, question=question)["?"]
    assert said.startswith("Its games were the same as those of W, because timer has no effect")


def test_a_variant_keeps_its_figures_where_the_baseline_is_not_shown():
    question = {"ask": "?", "measures": "length", "variants": "V"}
    said = findings(find("clues"), {"timer": 30}, question=question)["?"]
    assert said.startswith("With random bots, the length of a game is ")


def test_an_idle_option_is_told_beside_a_change_that_counts():
    data = {"bots": "random", "skill": False, "variants": {"V": {"noise": 40, "timer": 30}}}
    with results_of(study_from(data, find("clues"), size=4)) as results:
        (note,) = results.same_games_notes
    assert note == "V: timer has no effect here: only simultaneous rounds are timed."


def test_a_wrong_declaration_hides_no_difference(monkeypatch):
    monkeypatch.setattr(Toss, "idle_options", [prismbox.Idle("bias", "so its author thinks")])
    said = findings(Toss, {"bias": 5}, 100)
    assert "falls by" in said["What changes the starter's share of the wins?"]
    assert not any("same" in each for each in said.values())
