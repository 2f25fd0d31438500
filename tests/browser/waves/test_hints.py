"""Hints at the Waves table."""

import re

import pytest
from playwright.sync_api import expect

from prismbox.games import waves
from prismbox.games.waves.board.mine import from_data
from tests.browser.access.layout import check_layout
from tests.browser.users.hunter import arrange, placed
from tests.games.waves.mines import MINE, OTHER
from tests.serving import PATIENCE, mover

pytestmark = pytest.mark.usefixtures("audited")

ALLOWED = "Allow hints"


def said(visitor, step):
    """What a step says, once the solver has answered."""
    words = visitor.page.locator(
        f"[data-step={step}] .hint-words > p:not(:has(.loading, .warning))"
    )
    return words.text_content(timeout=3 * PATIENCE * 1000)


def is_on_screen(visitor, locator):
    box, screen = locator.bounding_box(), visitor.page.viewport_size
    return box["y"] + box["height"] <= screen["height"] and box["height"] >= 24


def test_play_now_has_hints_that_fit_a_phone(edition, visit):
    visitor = visit(edition).play_now("waves")
    page = visitor.page
    visitor.tap("Hint")
    assert "no gem on it yet" in said(visitor, "conflict")
    visitor.tap("Next hint: a deduction")
    visitor.tap("Next hint: a good question")
    question = re.match(r"Send wave (\w+)", said(visitor, "question"))[1]
    visitor.tap(f"Pick wave {question}")
    visitor.move(f"Send wave {question}")
    assert visitor.overflow() == (0, 0)
    for part in (".tray", ".ask", ".answers li"):
        assert is_on_screen(visitor, page.locator(part).first)


def test_a_certain_gem_goes_on_the_sheet_with_one_tap_and_can_be_undone(server, visit):
    master, hunter, _ = party = server.party("waves", 3, hints=True)
    master.play(*waves.actions(MINE))
    for action in ("wave 1", "wave 2", "wave A", "cell A1", "cell A2", "cell B1"):
        mover(party).play(action)
    visitor = visit(server).sit(hunter)
    visitor.tap("Hint")
    visitor.tap("Next hint: a deduction")
    visitor.tap("Next hint: a good question")
    visitor.tap("Next hint: a certain gem")
    assert "yellow gem is certain: it is in A1, A2 and B1" in said(visitor, "piece")
    assert is_on_screen(visitor, visitor.button("Back to the first hint"))
    visitor.tap("Put it on my sheet")
    assert placed(visitor.page) == {"yellow": ((0, 0), (0, 2), (2, 0))}
    visitor.tap("Undo")
    assert placed(visitor.page) == {}


def test_deductions_go_on_from_those_shown_and_are_kept_with_one_tap(server, visit):
    master, hunter, _ = party = server.party("waves", 3, hints=True)
    master.play(*waves.actions(MINE))
    for action in ("wave 1", "wave A"):
        mover(party).play(action)
    visitor = visit(server).sit(hunter)
    page, words = visitor.page, visitor.page.locator(".hint-words")
    visitor.tap("Hint")
    visitor.tap("Next hint: a deduction")
    assert said(visitor, "deduction").startswith("Wave 1 came back, yellow.")
    visitor.tap("Next step")
    expect(words).to_contain_text("Wave A came back, yellow.")
    visitor.tap("Back to my sheet")
    page.reload()
    visitor.tap("Hint")
    visitor.tap("Next hint: a deduction")
    expect(words).to_contain_text("one place for the yellow gem: A1, A2 and B1")
    expect(page.locator(".step-board .label.lit")).to_have_count(2)
    for part in (words, page.locator(".step-board")):
        expect(part).to_be_in_viewport(ratio=1)
    check_layout(visitor)
    visitor.tap("Put it on my sheet")
    assert placed(page) == {"yellow": ((0, 0), (0, 2), (2, 0))}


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


def test_the_form_preselects_hints_only_against_bots_and_guests_see_them(server, visit):
    host = visit(server).open("/new/waves")
    switch = host.page.get_by_label(ALLOWED)
    expect(switch).not_to_be_checked()
    host.tap("Easy bot")
    expect(switch).to_be_checked()
    host.tap("Friend")
    expect(switch).not_to_be_checked()
    switch.check()
    host.page.locator("[name=master][value=computer]").check()
    host.tap("Open the table and invite")
    expect(host.page.get_by_text("Waiting for 1 more player")).to_be_visible()
    guest = visit(server).open(f"/t/{host.table}")
    expect(guest.page.get_by_text(ALLOWED)).to_be_visible()
    guest.tap("Take a seat")
    expect(guest.button("Hint")).to_be_visible()

    plain = host.sit(server.create("waves", ["human"]))
    expect(plain.button("Solve")).to_be_visible()
    expect(plain.button("Hint")).to_have_count(0)
