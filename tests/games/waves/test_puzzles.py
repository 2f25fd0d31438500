import pytest

from prismbox.games import waves
from prismbox.games.waves.puzzles import EFFORTS, puzzle
from prismbox.games.waves.questions import Answer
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


@pytest.mark.parametrize(
    ("grade", "number", "cause"),
    [("hrd", 1, "Did you mean 'hard'"), ("easy", 0, "from 1 to"), ("easy", 10**9, "from 1 to")],
)
def test_a_puzzle_that_does_not_exist_is_refused(grade, number, cause):
    with pytest.raises(ValueError, match=cause):
        puzzle(grade, number)
