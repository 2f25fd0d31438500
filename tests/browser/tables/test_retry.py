"""Trying again from a review."""

import json
from random import Random

from playwright.sync_api import expect

import prismbox
from prismbox.engine.replay import turns_of
from tests.browser.access.audit import audit
from tests.browser.access.layout import check_layout
from tests.browser.tables.test_review import opening
from tests.browser.users.players import play_out
from tests.playing import finished

TRY_AGAIN = "Try again from here"


def reviewing(visitor, state):
    opening(visitor.open("/review"), json.dumps(state.record()))
    visitor.expect_review()
    return visitor


def test_a_key_move_is_played_again_through_a_reload_to_a_record_that_reviews(edition, visit):
    state = finished(prismbox.load("clues", players=2, games=3).new(1))
    player = reviewing(visit(edition), state)
    page = player.page
    player.tap("Where it turned")
    player.tap(page.locator(".remark").last)
    move = [turn.number for turn in turns_of(state.record())[1] if turn.seat == 0][-1]
    shown = player.stage.get_attribute("data-version")
    check_layout(player)
    player.tap(TRY_AGAIN)

    for _ in ("as it opens", "after a reload"):
        # The two games before are in the log, and their results are not shown again.
        expect(page.locator(".latest")).to_contain_text(f"You try again from move {move},")
        assert player.state() == "deciding"
        page.reload()
    first = player.table
    play_out(player, "clues", Random(0))
    check_layout(player)
    audit(player)
    record = edition.http.get(f"/api/tables/{first}/record").json()
    assert prismbox.replay(record).is_over
    assert record["chance"] == state.record()["chance"]

    player.tap("Try once more")
    expect(page.locator(".latest")).to_contain_text(f"You try again from move {move},")
    assert player.table != first
    play_out(player, "clues", Random(0))
    player.tap("Back to the review")
    expect(player.button(TRY_AGAIN)).to_be_visible()
    expect(player.stage).to_have_attribute("data-version", shown)
    player.open(f"/review/{first}")
    player.expect_review()


def test_a_lost_reply_and_a_second_tap_make_one_table_and_back_leads_to_the_review(seeded, visit):
    state = finished(prismbox.load("clues", players=2).new(1))
    move = next(turn.number for turn in turns_of(state.record())[1] if turn.seat == 1)
    player = reviewing(visit(seeded, 1280), state)
    page, slider = player.page, player.page.get_by_role("slider")
    player.tap(page.locator(".chip").last)
    slider.press("End")
    player.tap(TRY_AGAIN)
    expect(player.alert).to_contain_text("The game is over here.")

    tables = len(seeded.sql("select id from tables"))
    page.route("**/retries/*", lambda route: (route.fetch(), route.abort()), times=1)
    slider.fill(str(move - 1))
    player.button(TRY_AGAIN).evaluate("button => { button.click(); button.click(); }")
    expect(page.locator(".latest")).to_contain_text(f"You try again from move {move},")
    assert len(seeded.sql("select id from tables")) == tables + 1
    page.go_back()
    expect(player.stage).to_have_attribute("data-version", str(move - 1))
    expect(page.locator(".chip").last).to_have_attribute("aria-pressed", "true")
