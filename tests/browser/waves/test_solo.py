"""A challenge link and the daily mine."""

import shutil
from datetime import UTC, date, datetime
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from prismbox.games.waves.board.questions import QuizMaster
from prismbox.games.waves.puzzles.daily import daily_mine
from tests.browser.users.hunter import answers_on, arrange, placed
from tests.browser.users.refereeing import FILE, ask, lay_out
from tests.games.waves.mines import MINE, MIRRORED
from tests.serving import PATIENCE, ROOT

pytestmark = pytest.mark.usefixtures("audited")

DAY = date(2025, 3, 14)


@pytest.fixture
def file_host(tmp_path):
    (tmp_path / "games").mkdir()
    shutil.copy(FILE, tmp_path / "games" / "index.html")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        host.port = host.server_port
        Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        yield host
        host.shutdown()


def submit(visitor):
    visitor.tap("Solve")
    visitor.commit(visitor.button("Submit"))


def result(visitor):
    visitor.tap("Share the result")
    return visitor.page.get_by_label("Result", exact=True).input_value()


def test_a_challenge_made_at_home_is_hunted_on_a_static_host(edition, file_host, visit):
    builder = visit(edition, 1280).open("/waves/challenge")
    lay_out(builder, MINE)
    builder.tap("Get the link")
    builder.page.get_by_label("Your name").fill("<b>Ada</b>")
    expect(builder.page.get_by_text("works only on this device")).to_be_visible()
    friend = visit(file_host, host="phone.test")
    builder.page.get_by_label("on any static host").fill(f"{friend.url}/games/")
    link = builder.page.get_by_label("Challenge link").input_value()
    assert link.startswith(f"{friend.url}/games/#v1-")
    assert "ada" not in link.lower()

    page = friend.page
    page.goto(link[:-3])
    expect(page.get_by_role("alert")).to_contain_text("damaged or cut short")
    page.goto(link)
    expect(friend.prompt).to_contain_text("<b>Ada</b>'s mine")
    ask(friend, "6")
    lay_out(friend, MIRRORED)
    expect(page.locator(".fit")).to_contain_text("×")
    submit(friend)
    page.reload()
    expect(page.locator(".chips")).to_contain_text("1 try left")
    friend.tap(page.locator(".gem[data-piece=red]"))
    friend.tap("Flip")
    expect(page.locator(".fit")).to_contain_text("✓")
    assert friend.overflow() == (0, 0)
    submit(friend)
    text = result(friend)
    assert text == f"<b>Ada</b>'s Waves mine\nSolved in 1 question, on the second try.\n{link}"

    # Plain HTTP has no clipboard API, and the button still copies.
    assert page.evaluate("navigator.clipboard") is None
    friend.tap("Copy")
    expect(friend.button("Copied")).to_be_visible()
    friend.tap("Close")
    friend.tap(page.get_by_role("link", name="Build your own"))
    for button in ("+ Diamond", "+ Blackbody", "Random mine", "Get the link"):
        friend.tap(button)
    expect(page.get_by_text("works only")).to_have_count(0)
    back = page.get_by_label("Challenge link").input_value()
    page.get_by_label("Your name").press("ControlOrMeta+v")
    assert page.get_by_label("Your name").input_value().startswith("<b>Ada</b>'s Waves mine")
    builder.open(f"/waves/challenge#{back.partition('#')[2]}")
    expect(builder.page.locator(".gem")).to_have_count(7)
    expect(builder.prompt).to_contain_text("A friend's mine")


def test_the_daily_mine_is_of_the_local_date_and_arrives_only_at_the_end(edition, visit):
    visitor = visit(edition, timezone_id="Pacific/Auckland")
    page, asked = visitor.page, []
    page.clock.set_fixed_time(datetime(2025, 3, 13, 20, tzinfo=UTC))
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    visitor.open("/waves/daily")
    expect(visitor.prompt).to_contain_text("14 March")
    for question in ("5", "E4"):
        ask(visitor, question)
    mine = daily_mine(DAY)
    arrange(visitor, mine[:2])

    # Midnight passes, and the hunt goes on.
    page.clock.set_fixed_time(datetime(2025, 3, 14, 12, tzinfo=UTC))
    page.reload()
    visitor.state()
    assert answers_on(page) == [QuizMaster(mine).answer(each) for each in ("5", "E4")]
    assert len(placed(page)) == 2
    arrange(visitor, mine)
    assert "mine" not in asked
    submit(visitor)
    assert asked.count("mine") == (0 if visitor.device else 1)
    expect(page.locator(".par")).not_to_have_text("Par to come", timeout=PATIENCE * 1000)
    par = edition.http.get(f"/api/games/waves/daily/{DAY}/par").json()["par"]["score"]
    shared = result(visitor)
    shared, _, link = shared.rpartition("\n")
    assert shared == (
        "Waves daily mine, 2025-03-14\n"
        f"Solved in 2 questions ({par - 2} under par {par}), on the first try.\n🌊🔍💎"
    )
    assert link.replace("/?", "?") == f"{visitor.url}/waves/daily?day=2025-03-14"
    assert f"```text\n{shared}\n" in (ROOT / "docs" / "box" / "puzzles.md").read_text(
        encoding="utf-8"
    )
    visitor.tap("Close")

    visitor.tap("Today's mine")
    expect(visitor.prompt).to_contain_text("15 March")
    visitor.tap("Give up")
    visitor.commit(visitor.button("Show the mine"))
    page.reload()
    expect(visitor.prompt).to_contain_text("Gave up after 0 questions")
    expect(page.locator(".gem-body")).to_have_count(5)
