"""The guided games."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.access.audit import auditor
from tests.browser.access.layout import check_layout
from tests.browser.users.hunter import gem, placed
from tests.browser.users.learner import TAPS, follow
from tests.playing import GAMES
from tests.serving import until


@pytest.mark.parametrize("game", GAMES)
def test_a_guided_game_is_won_by_doing_as_it_says_and_leads_to_a_real_one(edition, visit, game):
    visitor = visit(edition).open()
    visitor.tap(visitor.page.locator(f"[data-game={game}]").get_by_role("link", name="Learn"))
    audit_if_new = auditor(visitor)

    def fits_the_screen():
        assert visitor.overflow() == (0, 0)
        audit_if_new()
        if not visitor.device:
            check_layout(visitor)

    *cues, ending = follow(visitor, game, fits_the_screen)
    assert len(set(cues)) == len(TAPS[game])
    assert ending.startswith("You win!")
    expect(visitor.link("Practise with small puzzles")).to_have_count(int(game == "waves"))
    visitor.tap("Play for real")
    visitor.page.wait_for_url("**/t/*")
    assert edition.http.get(f"/api/tables/{visitor.table}").json()["game"] == game


def test_another_move_gets_a_nudge_a_reload_keeps_the_place_and_given_gems_stay(edition, visit):
    visitor = visit(edition, 1280).open("/learn/waves")
    visitor.tap(re.compile("^Label 7$"))
    visitor.tap("Send wave 7")
    expect(visitor.alert).to_have_text("Tap label A, and send its wave.")
    visitor.tap(re.compile("^Label A,"))
    visitor.commit(visitor.button("Send wave A"))
    visitor.page.reload()
    expect(visitor.prompt).to_contain_text("Tap label 4")

    visitor.page.evaluate("localStorage.setItem('prismbox.table.lesson-waves.progress', 5)")
    visitor.page.reload()
    gem(visitor.page, "red").wait_for()
    given = placed(visitor.page)
    gem(visitor.page, "red").press("ArrowUp")
    gem(visitor.page, "blue").press("Delete")
    assert (len(given), placed(visitor.page)) == (4, given)


def test_someone_who_was_invited_learns_first_and_comes_back(server, visit):
    host = server.create("clues", ["human", "human"])
    visitor = visit(server).open(f"/r/{host.id}")
    visitor.tap(visitor.link("Learn in"))
    follow(visitor, "clues")
    visitor.tap(visitor.link("Back to your friends"))
    visitor.tap("Take a seat")
    expect(visitor.stage).to_be_visible()
    assert host.look()["status"] == "playing"


def test_someone_who_is_seated_and_learning_is_called_when_play_begins(server, visit):
    host = server.create("elements", ["human", "human"])
    visitor = visit(server).sit(host)
    visitor.tap(visitor.link("Learn in"))
    visitor.state()
    guest = host.join()
    visitor.link("Your game has begun").wait_for()
    until(lambda: guest.look()["seats"][0]["connected"])
    visitor.tap(visitor.link("Your game has begun"))
    expect(visitor.page.locator(".rival")).to_contain_text("Guest")
