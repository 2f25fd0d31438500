"""The routes of the daily mine."""

from datetime import UTC, date, datetime, timedelta

import pytest

from prismbox.games.waves.daily import daily_mine, par
from prismbox.games.waves.mine import as_data
from prismbox.games.waves.questions import QuizMaster
from tests.games.waves.mines import DIAMOND, HIDDEN, MINE
from tests.serving import refusal, until

DAY = date(2025, 3, 14)
PATH = f"/api/waves/daily/{DAY}"


def test_it_answers_judges_and_reveals(server):
    mine = daily_mine(DAY)
    for question in ("1", "R", "E4"):
        answer = server.http.get(f"{PATH}/answer", params={"question": question}).json()
        assert answer == QuizMaster(mine).answer(question)._asdict()
    for solution, right in ((MINE, False), (as_data(mine), True)):
        judged = server.http.post(f"{PATH}/solution", json={"mine": solution})
        assert judged.json() == {"right": right}
    assert server.http.get(f"{PATH}/mine").json() == {"mine": as_data(mine)}


def test_par_is_what_the_expert_needs_in_any_process(server):
    assert until(lambda: server.http.get(f"{PATH}/par").json()["par"]) == par(DAY)


@pytest.mark.parametrize("day", ["today", "2025-02-30", "20250314", "2025-W11-5", "0000-01-01"])
def test_a_bad_date_is_refused(server, day):
    status, _, message = refusal(server.http.get(f"/api/waves/daily/{day}/mine"))
    assert (status, message) == (422, f"'{day}' is not a date. Write it as YYYY-MM-DD.")


def test_tomorrow_is_open_and_later_days_are_not(server):
    now = datetime.now(UTC)
    tomorrow = now.date() + timedelta(days=1)
    assert server.http.get(f"/api/waves/daily/{tomorrow}/mine").status_code == 200
    # The minutes keep a midnight during the test from opening it.
    later = f"/api/waves/daily/{(now + timedelta(days=2, minutes=5)).date()}"
    replies = [server.http.get(f"{later}/{each}") for each in ("mine", "par", "answer?question=1")]
    replies.append(server.http.post(f"{later}/solution", json={"mine": MINE}))
    assert all("is not open yet" in refusal(reply)[2] for reply in replies)


@pytest.mark.parametrize(
    ("mine", "cause"),
    [
        (HIDDEN, "is hidden"),
        (MINE | DIAMOND, "exactly these pieces"),
        (MINE | {"red": []}, "not its proper shape"),
        (MINE | {"red": [[1]]}, "[x, y] pairs"),
        ([], "'mine' is wrong"),
    ],
)
def test_a_solution_must_be_a_whole_legal_mine(server, mine, cause):
    status, _, message = refusal(server.http.post(f"{PATH}/solution", json={"mine": mine}))
    assert status == 422
    assert cause in message


def test_a_bad_question_is_refused(server):
    asked = server.http.get(f"{PATH}/answer", params={"question": "Z9"})
    assert refusal(asked) == (422, "bad_request", "'Z9' is neither a label nor a cell.")
