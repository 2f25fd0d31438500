import json
from hashlib import sha256

import pytest

from prismbox.games import waves
from prismbox.games.waves.board.questions import Answer
from prismbox.games.waves.puzzles.numbered import EFFORTS, puzzle
from tests.games.waves.enumeration import notes_of


def answers_in(made):
    return [Answer(**heard) for heard in made["answers"]]


@pytest.mark.parametrize("grade", EFFORTS)
def test_a_puzzle_has_one_solution_no_spare_answer_and_its_grades_effort(grade):
    solutions = []
    for number in range(1, 13):
        made = puzzle(grade, number)
        answers = answers_in(made)
        analysis = waves.analyse(notes_of(answers))
        assert analysis["solved"]
        for spared in answers:
            others = notes_of(each for each in answers if each != spared)
            assert waves.count_mines(others) > analysis["count"]
        assert made["effort"] in EFFORTS[grade]
        assert analysis["mines"] not in solutions
        solutions.append(analysis["mines"])


def test_a_printed_puzzles_number_still_finds_it():
    """Tuning the search changes efforts, and with them which puzzle a number stands for."""
    assert notes_of(answers_in(puzzle("hard", 3))).splitlines() == [
        "4 4 sky blue",
        "8 Q green",
        "15 16 pink",
        "L L pink",
        "N N red",
        "R R light green",
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("grade", "digest"),
    [("easy", "dcc7de8bbc5e6e47"), ("medium", "545f055e56a106d6"), ("hard", "d80dc49f5f68b9de")],
)
def test_the_first_100_puzzles_of_a_grade_are_those_of_the_first_release(grade, digest):
    made = json.dumps([puzzle(grade, number) for number in range(1, 101)], sort_keys=True)
    assert sha256(made.encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize(
    ("grade", "number", "cause"),
    [("hrd", 1, "Did you mean 'hard'"), ("easy", 0, "from 1 to"), ("easy", 10**9, "from 1 to")],
)
def test_a_puzzle_that_does_not_exist_is_refused(grade, number, cause):
    with pytest.raises(ValueError, match=cause):
        puzzle(grade, number)
