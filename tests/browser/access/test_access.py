"""The pages away from a table, and what a keyboard and a screen reader get at one."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.access.audit import audit, audit_everywhere, faults_on
from tests.browser.editions import facing_a_bot
from tests.browser.users.hunter import gem, label
from tests.browser.users.typist import Typist
from tests.playing import GAMES
from tests.serving import mover

PAGES = [
    "/",
    "/t/nope",
    *(f"/{page}/{game}" for page in ("new", "rules") for game in GAMES),
]


def test_every_page_passes_the_audit(edition, visit):
    visitor = visit(edition).open()
    visitor.page.locator(".page-link").first.wait_for()
    extras = visitor.page.locator(".page-link").evaluate_all("all => all.map(a => a.href)")
    extras = [each.removeprefix(visitor.url) for each in extras]
    assert len(extras) >= 6
    for path in (*PAGES, *extras):
        visitor.open(path).page.locator("main").wait_for()
        # The editions have the same layout, but for the home page and the form.
        is_same = visitor.device and path not in ("/", "/new/waves")
        (audit if is_same else audit_everywhere)(visitor)


def test_the_audit_finds_a_nameless_button_and_a_small_one(server, visit):
    page = visit(server).open("/t/nope").page
    page.locator("main").evaluate("main => main.append(document.createElement('button'))")
    page.locator("main > button").evaluate("b => b.style.cssText = 'width: 20px; height: 30px'")
    assert [fault.split(":")[0] for fault in faults_on(page)] == ["button-name", "20.0 by 30.0"]


def focused(visitor):
    return visitor.page.evaluate(
        "document.activeElement.ariaLabel ?? document.activeElement.innerText"
    )


def test_arrow_keys_cross_the_mine_and_steer_a_gem_in_words(edition, visit):
    visitor = visit(edition, 1280, kind=Typist).sit(edition.create("waves", ["human"]))
    page, spoken = visitor.page, visitor.page.locator("#spoken")
    visitor.reach(label(visitor, "3"))
    assert page.locator(".roving[tabindex='0']").count() == 1
    for key, name in [("Down", "Cell A3"), ("Right", "Cell A4"), ("Up", "Label 4, playable")]:
        page.keyboard.press(f"Arrow{key}")
        assert focused(visitor) == name
    for key in ("Enter", "Escape"):
        page.keyboard.press(key)
    assert focused(visitor) == "Send wave 4"
    page.keyboard.press("Enter")
    expect(spoken).to_contain_text("You sent wave 4: it came")

    visitor.reach(gem(page, "yellow"))
    for key in ("ArrowUp", "ArrowUp", "t"):
        page.keyboard.press(key)
    words = "Yellow gem, in C4 upper right, C5 and D5 upper right"
    expect(spoken).to_contain_text(words)
    assert focused(visitor) == words
    expect(visitor.button("Cell D5, yellow gem in its upper right")).to_be_attached()
    page.keyboard.press("Delete")
    expect(spoken).to_contain_text("Yellow gem, in the tray")


def test_the_focus_stays_at_the_table_when_its_button_goes(edition, visit):
    caller = facing_a_bot(edition, "elements", lambda seen: "end" in seen["legal_actions"])
    visitor = visit(edition, 1280, kind=Typist).sit(caller)
    visitor.commit(visitor.button("End turn"))
    expect(visitor.prompt).to_be_focused()


@pytest.mark.parametrize("game", GAMES)
def test_every_line_of_the_log_is_spoken_even_when_moves_come_at_once(seeded, visit, game):
    short = {"waves": {"master": "computer"}, "spectrum": {"rounds": 1}}.get(game, {})
    party = seeded.party(game, 2, **short)
    visitor = visit(seeded, 1280).sit(party[0])
    page = visitor.page
    visitor.stage.wait_for()
    # Or the page would pass a turn of Elements that this test is about to play.
    visitor.hide(True)
    before = page.locator(".log li").count()
    page.evaluate(
        """() => {
            window.said = [];
            const note = (all) => said.push(...all.flatMap((each) => [...each.addedNodes]));
            const region = document.getElementById("spoken");
            new MutationObserver(note).observe(region, { childList: true });
        }"""
    )
    while party[0].look()["to_act"]:
        caller = mover(party)
        seen = caller.look()
        if seen["version"] == 16:
            caller.ask("POST", "/resign")
        else:
            caller.play(seen["legal_actions"][0])
    visitor.expect_end()
    lines = page.locator(".log li").all_text_contents()[before:]
    said = iter(page.evaluate("said.map((each) => each.textContent)"))
    assert len(lines) > 6
    assert all(line in said for line in lines)


def test_a_move_is_spoken_inside_an_open_dialog(seeded, visit):
    party = seeded.party("clues", 2)
    visitor = visit(seeded).sit(party[1 - mover(party).seat])
    for sheet in ("Log", "Rules"):
        visitor.tap(sheet)
        audit(visitor)
        if sheet == "Log":
            mover(party).play("lift 1 large")
            expect(visitor.page.locator("dialog > .spoken")).to_contain_text(re.compile("lifted"))
        visitor.tap("Close")
