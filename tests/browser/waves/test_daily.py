"""The daily mine, as the date changes under it and as its server hangs."""

import json
from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from prismbox.games.waves.board.mine import as_data
from prismbox.games.waves.puzzles.daily import daily_mine
from tests.browser.users.hunter import answers_on, label, place, placed
from tests.browser.users.refereeing import ask

pytestmark = pytest.mark.usefixtures("audited")

DAY = date(2025, 3, 14)
EVENING = datetime(2025, 3, 14, 23, 30, tzinfo=UTC)
HOUR = "01:00:00"


@pytest.fixture
def hunter(server, visit):
    visitor = visit(server, timezone_id="UTC")
    visitor.page.clock.install(time=EVENING)
    # Par takes the expert seconds.
    visitor.page.route(
        "**/par", lambda route: route.fulfill(json={"par": {"score": 5, "place": 0}})
    )
    visitor.open("/waves/daily")
    expect(visitor.prompt).to_contain_text("14 March")
    expect(visitor.page.locator(".par")).to_have_text("Par 5")
    return visitor


def test_a_tab_left_overnight_moves_on_whether_it_stays_visible_or_wakes(hunter):
    page = hunter.page
    page.clock.fast_forward(HOUR)
    expect(hunter.prompt).to_contain_text("15 March")
    hunter.tap("Give up")
    hunter.commit(hunter.button("Show the mine"))
    expect(hunter.link("Other dailies")).to_be_visible()

    # No timer runs while a phone sleeps.
    hunter.hide(True)
    page.clock.pause_at(EVENING + timedelta(hours=2))
    page.clock.set_system_time(EVENING + timedelta(days=3))
    hunter.hide(False)
    expect(hunter.prompt).to_contain_text("17 March")
    page.clock.resume()
    hunter.tap("Calendar")
    expect(hunter.link("15 March. Gave up")).to_be_visible()


@pytest.mark.parametrize("work", ["question", "gem"])
def test_a_hunt_outlasts_midnight_and_a_visit_to_todays_mine(hunter, work):
    page = hunter.page
    if work == "question":
        ask(hunter, "5")
    else:
        place(hunter, daily_mine(DAY)[0])
    begun = answers_on(page), placed(page)

    def assert_it_goes_on():
        expect(hunter.prompt).to_contain_text("14 March")
        assert (answers_on(page), placed(page)) == begun

    page.clock.fast_forward("49:00:00")
    expect(hunter.prompt).to_contain_text("Today's mine is open too")
    assert_it_goes_on()
    hunter.tap("Today's mine")
    expect(hunter.prompt).to_contain_text("17 March")
    page.go_back()
    assert_it_goes_on()

    hunter.open("/waves/daily")
    hunter.tap("1 unfinished")
    hunter.tap(hunter.link("14 March").first)
    assert_it_goes_on()
    page.reload()
    assert_it_goes_on()


def test_with_a_hanging_server_a_move_is_kept_and_sent_when_it_answers(hunter):
    page, held = hunter.page, []
    draft = json.dumps([{"mine": as_data(daily_mine(DAY)), "tray": {}, "marks": []}])
    page.evaluate(f"draft => {{ localStorage['prismbox.daily.{DAY}.draft'] = draft }}", draft)
    page.route("**/answer*", lambda route: held.append(route), times=1)
    hunter.tap(label(hunter, "5"))
    hunter.tap("Send wave 5")
    expect(hunter.prompt).to_contain_text("Waiting for the answer about 5")
    hunter.tap("Solve")
    expect(hunter.alert).to_contain_text("no reply yet")
    held[0].abort("timedout")
    expect(hunter.prompt).to_contain_text("keeps trying")
    page.clock.fast_forward(2000)
    expect(page.locator(".answers li")).to_have_count(1)

    # The verdict comes, and the mine does not.
    page.route("**/mine", lambda route: held.append(route), times=1)
    hunter.tap("Solve")
    with page.expect_request("**/mine"):
        hunter.tap("Submit")
    expect(hunter.prompt).to_contain_text("Waiting for the verdict on your solution")
    page.reload()
    expect(hunter.prompt).to_contain_text("Solved in 1 question (4 under par 5), on the first try")


def test_a_move_that_is_refused_says_why_and_can_be_made_again(hunter):
    refusal = {"error": {"code": "bad_request", "message": "It is not open yet."}}
    hunter.page.route("**/answer*", lambda route: route.fulfill(status=400, json=refusal), times=1)
    hunter.tap(label(hunter, "5"))
    hunter.tap("Send wave 5")
    expect(hunter.prompt).to_contain_text("It is not open yet.")
    hunter.commit(hunter.button("Send wave 5"))
    assert len(answers_on(hunter.page)) == 1
