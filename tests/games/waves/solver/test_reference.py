import pytest

from prismbox.games import waves
from prismbox.games.waves.board.mine import as_data, from_data
from tests.games.waves.mines import hunt, solve


def test_all_250_mines_give_the_reference_answers(reference):
    cases = reference("mines.json")
    assert len(cases) == 250
    for case in cases:
        assert waves.answers(case["mine"]) == {"waves": case["waves"], "cells": case["cells"]}
        assert waves.problems(case["mine"]) == []


def test_every_edge_case_agrees(reference):
    cases = reference("edge_cases.json")
    assert cases
    for case in cases:
        assert (not waves.problems(case["mine"])) == case["legal"], case["case"]
        if case["legal"]:
            expected = {"waves": case["waves"], "cells": case["cells"]}
            assert waves.answers(case["mine"]) == expected, case["case"]


def test_the_reference_twins_solve_each_other(reference):
    one, other = (case["mine"] for case in reference("edge_cases.json") if "twin" in case["case"])
    assert solve(hunt(mine=one, diamond=True, blackbody=True), other).result.winners == [0]


def test_all_51_counts_are_exact(reference):
    cases = reference("counts.json")
    assert len(cases) == 51
    for case in cases:
        notes = "\n".join(case["notes"])
        assert waves.count_mines(notes, case["diamond"], case["blackbody"]) == case["count"], notes


@pytest.mark.slow
def test_all_60_notes_that_are_heavy_in_absorbed_waves_get_sound_odds(reference):
    cases, lacking = reference("absorbed.json"), 0
    assert len(cases) == 60
    for case in cases:
        analysis = waves.analyse("\n".join(case["notes"]), case["diamond"], case["blackbody"])
        assert analysis["mines"], case["notes"]
        assert analysis["sampled"] is None or analysis["sampled"] >= 1000, case["notes"]
        truth = waves.answers(case["mine"])["cells"]
        chances = [odds.get(truth.get(cell, "nothing")) for cell, odds in analysis["odds"].items()]
        lacking += None in chances
        assert analysis["certain"].items() <= as_data(from_data(case["mine"])).items()
    assert lacking <= 2


@pytest.mark.parametrize("name", ["clean", "same-reversed-and-repeated"])
def test_seven_mines_fit_the_reference_notes(reference, name):
    assert waves.count_mines(reference(f"notes/{name}.txt")) == 7


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("label", "no label"),
        ("colour", "no colour"),
        ("no-exit", "no exit"),
        ("absorbed", "blackbody"),
    ],
)
def test_a_bad_line_of_notes_is_refused_with_its_number_and_cause(reference, name, cause):
    with pytest.raises(ValueError, match=f"Line 3: .*{cause}"):
        waves.count_mines(reference(f"notes/refuse-{name}.txt"))
