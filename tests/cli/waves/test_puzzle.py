"""`prismbox waves puzzle`."""

import json
import re


def test_a_puzzle_is_notes_that_solve_reads_and_its_heading_finds_it_again(run):
    puzzle = run("waves", "puzzle", "Medium").stdout
    assert json.loads(run("waves", "solve", "--json", typed=[puzzle]).stdout)["solved"]
    number = re.match(r"# Waves puzzle medium (\d+):", puzzle)[1]
    assert run("waves", "puzzle", "medium", number).stdout == puzzle


def test_an_unknown_grade_is_refused(run):
    ran = run("waves", "puzzle", "hardest")
    assert (ran.returncode, ran.stdout) == (2, "")
    assert "no grade 'hardest'" in ran.stderr
