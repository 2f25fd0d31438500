"""The daily mine."""

from datetime import date, timedelta

import pytest

from prismbox.games.waves.board.mine import as_data
from prismbox.games.waves.board.questions import QuizMaster
from prismbox.games.waves.puzzles.daily import daily_mine
from prismbox.tables.calls import dailies, waves
from tests.games.waves.mines import DIAMOND, HIDDEN, MINE
from tests.tables.hosting import START

DAY = "2025-03-14"


def test_it_answers_judges_and_reveals(tables):
    mine = daily_mine(date.fromisoformat(DAY))
    for question in ("1", "R", "E4"):
        answer = tables.call(waves.waves_daily_answer, day=DAY, question=question)
        assert answer == QuizMaster(mine).answer(question)._asdict()
    for solution, right in ((MINE, False), (as_data(mine), True)):
        assert tables.call(waves.waves_daily_check, day=DAY, mine=solution) == {"right": right}
    assert tables.call(waves.waves_daily_mine, day=DAY) == {"mine": as_data(mine)}


@pytest.mark.parametrize("day", ["today", "2025-02-30", "20250314", "2025-W11-5", "0000-01-01"])
def test_a_bad_date_is_refused(tables, day):
    refused = tables.refused(waves.waves_daily_mine, day=day)
    assert refused == ("bad_request", f"'{day}' is not a date. Write it as YYYY-MM-DD.")


def test_tomorrow_is_open_and_later_days_are_not(tables):
    tomorrow, later = (str(START.date() + timedelta(days)) for days in (1, 2))
    tables.call(waves.waves_daily_mine, day=tomorrow)
    for refused in (
        tables.refused(waves.waves_daily_mine, day=later),
        tables.refused(dailies.daily_par, game_id="waves", day=later),
        tables.refused(waves.waves_daily_answer, day=later, question="1"),
        tables.refused(waves.waves_daily_check, day=later, mine=MINE),
    ):
        assert "is not open yet" in refused.message
    tables.wait(24 * 3600)
    tables.call(waves.waves_daily_mine, day=later)


@pytest.mark.parametrize(
    ("mine", "cause"),
    [
        (HIDDEN, "is hidden"),
        (MINE | DIAMOND, "exactly these pieces"),
        (MINE | {"red": []}, "not its proper shape"),
        (MINE | {"red": [[1]]}, "[x, y] pairs"),
    ],
)
def test_a_solution_must_be_a_whole_legal_mine(tables, mine, cause):
    code, message = tables.refused(waves.waves_daily_check, day=DAY, mine=mine)
    assert code == "bad_request"
    assert cause in message


def test_a_bad_question_is_refused(tables):
    refused = tables.refused(waves.waves_daily_answer, day=DAY, question="Z9")
    assert refused == ("bad_request", "'Z9' is neither a label nor a cell.")
