"""Proved steps. `benchmarks/waves/explanations.py` checks many more in the same way."""

from random import Random

import pytest

from benchmarks.waves.explanations import as_hints, hunts, puzzle_position
from benchmarks.waves.step_checks import check, claims_in, holds, needed_alone, news
from prismbox.games.waves.board.grid import CELLS, ENTRIES
from prismbox.games.waves.board.mine import as_data, from_data, random_mine
from prismbox.games.waves.explanation import fewest, proofs
from prismbox.games.waves.explanation.facts import from_findings
from prismbox.games.waves.explanation.names import runs_of
from prismbox.games.waves.explanation.notes import explain, explain_next
from prismbox.games.waves.explanation.steps import all_steps, next_step
from tests.games.waves.enumeration import (
    BASE,
    SEVEN,
    answers_of,
    enumerated,
    notes_of,
    small_case,
)
from tests.games.waves.mines import MINE, MIRRORED, OTHER_TWIN, TWIN

BLANK = {"empty": [], "gems": {}, "lines": {}}


def texts(notes, **extras):
    return [step["text"] for step in explain(notes, **extras)["steps"]]


@pytest.mark.parametrize(("grade", "number"), [("easy", 1), ("medium", 3), ("hard", 2)])
def test_each_step_of_a_puzzle_is_proved_by_the_fewest_answers_and_they_solve_it(grade, number):
    mine, answers = puzzle_position(grade, number)
    explanation = all_steps(BASE, answers)
    check(mine, answers, explanation)
    assert explanation["end"]["reason"] == "solved"
    assert all(step["is_fewest"] for step in explanation["steps"])


def test_hints_one_at_a_time_give_the_steps_of_the_whole_solution():
    _, answers = puzzle_position("medium", 2)
    hinted, whole = as_hints(BASE, answers)[0]["steps"], all_steps(BASE, answers)["steps"]
    assert [step["text"] for step in hinted] == [step["text"] for step in whole]
    # The last gem rests on one answer only because of the steps before it.
    assert len(whole[-1]["answers"]) == 1 < needed_alone(BASE, answers, whole[-1])


@pytest.mark.parametrize("extras", [False, True])
def test_a_hunt_is_explained_as_far_as_its_answers_go(extras):
    for mine, answers in list(hunts(extras, 1))[:4]:
        explanation = all_steps(tuple(gem.piece for gem in mine), answers)
        check(mine, answers, explanation)
        assert explanation["end"]["reason"] in ("open", "solved")


def test_the_steps_find_just_what_is_true_of_every_mine_that_plain_python_lists():
    rng = Random(4)
    mine = random_mine(BASE, rng)
    answers = small_case(mine, rng, cells=58, waves=2)
    mines = enumerated(BASE, answers)
    assert len(mines) > 1
    empty = [each.question for each in answers if each.colour == "nothing"]
    claimed = from_findings(BLANK | {"empty": empty}, BASE)
    while not (reply := next_step(BASE, answers, claimed))["end"]:
        [step] = reply["steps"]
        claimed += from_findings(step["found"], BASE)
        claimed += from_findings(BLANK | {"empty": step["then_empty"]}, BASE)
    known = claims_in(reply["end"]["known"])
    assert len(known) > len(empty)
    assert all(holds(claim, each) for claim in known for each in mines)
    assert not any(
        all(holds(claim, each) for each in mines) for claim in news(mine, answers, known)
    )


@pytest.mark.parametrize(
    "damage",
    [
        lambda step, answers: step["answers"].clear(),
        lambda step, answers: step["answers"].append(answers[-1].as_data()),
        lambda step, answers: step["found"]["empty"].append("B2"),
        lambda step, answers: step["routes"].append([[5.5, -0.5], [5.5, 8.5]]),
    ],
    ids=["too few answers", "too many", "a cell too many", "a wrong route"],
)
def test_the_check_refuses_a_damaged_step(damage):
    mine, answers = puzzle_position("easy", 1)
    explanation = next_step(BASE, answers)
    explanation["end"] = {"reason": "unknown"}
    check(mine, answers, explanation)
    damage(explanation["steps"][0], answers)
    with pytest.raises(AssertionError):
        check(mine, answers, explanation)


@pytest.mark.parametrize(
    ("notes", "text"),
    [
        (
            "6 6 yellow\nD L blue\nE4 nothing\n3 K transparent",
            "Wave 3 came straight out at K with no colour, so it met no gem: column 3 is empty.",
        ),
        ("6 6 yellow\nD L blue\nB9 nothing", "Cell B9 answered nothing, so it is empty."),
        (
            "6 6 yellow\nD L blue",
            "Wave D came out at L, blue. So it met only the blue gem, and turned once, in D4. "
            "On its way, no gem is in D1–D3 or E4–H4.",
        ),
        (
            "6 6 yellow",
            "Wave 6 came back, yellow. So it met only the yellow gem, on a flat side, in column 6.",
        ),
        (
            "17 17 white",
            "Wave 17 came back, white. So it met only white: there is a white gem in row G.",
        ),
        (
            "N O lemon",
            "Wave N came out at O, lemon. So it met yellow and white, and no other colour. "
            "That leaves no room for a gem in H6–H7.",
        ),
    ],
    ids=["clear", "empty cell", "one turn", "came back", "two whites", "mixed"],
)
def test_the_plainest_step_comes_first_and_says_why(notes, text):
    assert texts(notes)[0] == text


def test_the_diamond_spoils_the_reasons_that_count_gems():
    assert "Even the diamond would have turned it" in texts("3 K transparent", diamond=True)[0]
    assert "only the diamond, and turned once, in D4" in texts("D L clear", diamond=True)[0]
    assert "met only" not in " ".join(texts("D L blue\n6 6 yellow", diamond=True))
    # Two turns each way can bring a wave out straight ahead.
    assert "met no gem" not in " ".join(texts("3 K grey"))


def test_a_route_is_drawn_only_as_far_as_it_is_proved():
    [turning] = explain("D L blue")["steps"][0]["routes"]
    assert turning == [[-0.5, 3.5], [3.5, 3.5], [3.5, 8.5]]
    assert explain("N O lemon")["steps"][0]["routes"] == [
        [[5.5, 8.5], [5.5, 7]],
        [[6.5, 8.5], [6.5, 7]],
    ]
    assert explain("6 6 yellow")["steps"][0]["routes"] == []


def test_a_step_says_what_it_builds_on():
    _, answers = puzzle_position("medium", 3)
    phrases = {
        (): ". That ",
        ("cells",): "With the cells known to be empty, that",
        ("gems",): "With the gems placed so far, that",
        ("cells", "gems"): "With all that is known so far, that",
    }
    concluded = [step for step in all_steps(BASE, answers)["steps"] if "hat leaves" in step["text"]]
    assert {tuple(step["builds_on"]) for step in concluded} == set(phrases)
    assert all(phrases[tuple(step["builds_on"])] in step["text"] for step in concluded)


def test_only_what_the_answers_prove_of_a_sheet_is_built_on():
    notes = "3 K transparent\nD L blue"
    column = [f"{row}3" for row in "ABCDEFGH"]
    sheet = {"empty": [*column, "A10"], "gems": {"red": MINE["red"]}, "lines": {"blue": ["H"]}}
    [step] = explain_next(notes, sheet)["steps"]
    assert step["known"] == BLANK | {"empty": column}
    assert step["answers"] == [{"question": "D", "exit": "L", "colour": "blue"}]


def test_a_wrongly_drafted_gem_is_not_built_on_and_a_right_draft_is_solved():
    notes = notes_of(answers_of(MINE, ENTRIES))
    [step] = explain_next(notes, BLANK | {"gems": MIRRORED})["steps"]
    assert set(step["known"]["gems"]) == set(MINE) - {"red"}
    assert explain_next(notes, BLANK | {"gems": MINE})["end"]["reason"] == "solved"


def test_of_twins_one_is_chosen_and_a_draft_of_either_is_solved():
    mine = from_data(TWIN)
    answers = list({each.either_way: each for each in answers_of(TWIN, ENTRIES)}.values())
    answers += answers_of(TWIN, ["E4", "A10", "B10"])
    explanation = all_steps(SEVEN, answers)
    check(mine, answers, explanation)
    last = explanation["steps"][-1]
    assert (last["is_choice"], explanation["end"]["reason"]) == (True, "solved")
    assert "more than one way to place the red gem" in last["text"]
    for twin in map(from_data, (TWIN, OTHER_TWIN)):
        end = next_step(SEVEN, answers, twin)["end"]
        assert (end["reason"], end["known"]["gems"]) == ("solved", as_data(twin))


@pytest.mark.parametrize(
    ("notes", "reason"),
    [
        ("", "open"),
        ("3 3 grey", "open"),
        ("3 K transparent\nD3 red", "contradiction"),
        ("3 K transparent\n3 3 red", "contradiction"),
    ],
)
def test_with_no_step_it_says_why(notes, reason):
    explanation = explain(notes)
    assert (explanation["steps"], explanation["end"]["reason"]) == ([], reason)


def test_with_no_budget_for_small_sets_a_step_is_still_proved(monkeypatch):
    monkeypatch.setattr(fewest, "BUDGET", 1)
    mine, answers = puzzle_position("hard", 2)
    explanation = all_steps(BASE, answers)
    assert not explanation["steps"][0]["is_fewest"]
    assert explanation["end"]["reason"] == "solved"
    check(mine, answers, explanation)


def test_a_search_that_is_cut_short_proves_nothing(monkeypatch):
    examples = proofs.Solver.examples
    monkeypatch.setattr(proofs.Solver, "examples", lambda *given: (examples(*given)[0], False))
    explanation = explain("D L blue")
    assert (explanation["steps"], explanation["end"]["reason"]) == ([], "unknown")


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ({"empty": ["Z9"]}, "'Z9' is no cell"),
        ({"lines": {"red": ["K"]}}, "'K' is no row"),
        ({"lines": {"green": ["A"]}}, "no gem 'green'"),
        ({"gems": {"diamond": TWIN["diamond"]}}, "no gem 'diamond'"),
        ({"gems": {"red": [[0, 0]]}}, "not its proper shape"),
    ],
)
def test_a_bad_sheet_is_refused_with_its_cause(sheet, cause):
    with pytest.raises(ValueError, match=cause):
        explain_next("3 K transparent", BLANK | sheet)


def test_cells_are_named_in_runs():
    names = [*(f"C{column}" for column in range(1, 11)), "A2", "B2", "D2", "H9"]
    assert runs_of(CELLS[name] for name in names) == ["A2–D2", "row C", "H9"]
