"""Hints at the Waves table."""

import re

import pytest
from playwright.sync_api import expect

from prismbox.games import waves
from prismbox.games.waves.mine import from_data
from tests.browser.hunter import arrange, placed
from tests.games.waves.mines import MINE, OTHER
from tests.serving import PATIENCE, mover

ALLOWED = "Allow hints"


def said(visitor, step):
    """What a step says, once the solver has answered."""
    words = visitor.page.locator(f"[data-step={step}] > p:not(:has(span))")
    return words.text_content(timeout=3 * PATIENCE * 1000)


def is_on_screen(visitor, locator):
    box, screen = locator.bounding_box(), visitor.page.viewport_size
    return box["y"] + box["height"] <= screen["height"] and box["height"] >= 24


def test_play_now_is_won_on_a_phone_by_hints_alone(own_server, visit):
    visitor = visit(own_server).play_now("waves")
    page = visitor.page
    while True:
        visitor.tap("Hint")
        assert "no gem on it yet" in said(visitor, "conflict")
        visitor.tap("Next hint: a good question")
        if "settle the mine" in said(visitor, "question"):
            break
        visitor.tap(visitor.button(re.compile("^Pick (wave|cell)")))
        visitor.move(page.locator(".ask"))
        assert visitor.overflow() == (0, 0)
        for part in (".tray", ".ask", ".answers li"):
            assert is_on_screen(visitor, page.locator(part).first)

    for count in range(1, 6):
        visitor.tap("Next hint: a certain gem")
        assert "is certain" in said(visitor, "piece")
        assert is_on_screen(visitor, visitor.button("Put it on my sheet"))
        visitor.tap("Put it on my sheet")
        assert len(placed(page)) == count
        if count == 2:
            page.reload()
        visitor.tap("Hint")
        assert "no conflict" in said(visitor, "conflict")
        visitor.tap("Next hint: a good question")
    visitor.tap("Next hint: a certain gem")
    assert "You already have every gem" in said(visitor, "piece")
    visitor.tap("Back to my sheet")
    visitor.tap("Solve")
    visitor.commit(visitor.button("Submit"))
    expect(visitor.prompt).to_contain_text("You solved it")


def test_a_slow_hint_says_so_and_then_shows_the_conflict(server, visit):
    master, hunter, _ = party = server.party("waves", 3, hints=True)
    master.play(*waves.actions(MINE))
    mover(party).play("cell F6")
    mover(party).play("wave 1")
    visitor, held = visit(server, 1280).sit(hunter), []
    page = visitor.page
    arrange(visitor, from_data({"white-rhombus": OTHER["white-rhombus"]}))
    page.route("**/hints/*", lambda route: held.append(route))
    visitor.tap("Hint")
    expect(page.locator(".hint")).to_contain_text("compiles on its first use")
    held[0].continue_()
    assert said(visitor, "conflict").startswith("Cell F6 answered nothing.")
    expect(page.locator(".hinted")).to_have_count(1)
    visitor.tap("Show that answer")
    expect(page.locator(".answers [aria-pressed=true]")).to_contain_text("F6")

    for onlooker in (visit(server).sit(master), visit(server).open(f"/t/{master.id}")):
        expect(onlooker.page.get_by_text("Hunters may take hints")).to_be_visible()
        expect(onlooker.button("Hint")).to_have_count(0)


@pytest.mark.parametrize("is_wanted", [False, True])
def test_the_form_preselects_hints_only_against_bots_and_guests_see_them(server, visit, is_wanted):
    host = visit(server).open("/new/waves")
    switch = host.page.get_by_label(ALLOWED)
    expect(switch).not_to_be_checked()
    host.tap("Easy bot")
    expect(switch).to_be_checked()
    host.tap("Friend")
    expect(switch).not_to_be_checked()
    switch.set_checked(is_wanted)
    host.page.locator("[name=master][value=computer]").check()
    host.tap("Open the table and invite")
    expect(host.page.get_by_text("Waiting for 1 more player")).to_be_visible()
    guest = visit(server).open(f"/t/{host.table}")
    expect(guest.page.locator(".house-rules")).to_be_visible()
    expect(guest.page.get_by_text(ALLOWED)).to_have_count(int(is_wanted))
    guest.tap("Take a seat")
    expect(guest.button("Solve")).to_be_visible()
    expect(guest.button("Hint")).to_have_count(int(is_wanted))
