"""Names stay text, and in their place in a sentence, wherever the page shows them."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from prismbox.engine.registry import find
from tests.browser.access.names import (
    ADLAM,
    ARABIC,
    FORMULA,
    HEBREW,
    IMAGE,
    REORDERED,
    SCRIPT,
    assert_names_are_text,
)
from tests.pairs import OPTIONS
from tests.playing import GAMES
from tests.serving import Caller, mover

NAMES = [SCRIPT, IMAGE, HEBREW, ARABIC]
ROOM = re.compile("^Room")


def shows(part, *names):
    for name in names:
        expect(part).to_contain_text(name)
    assert_names_are_text(part.page)


def play_a_round(party, page):
    """Until each has moved, with a look at the page after every move."""
    moved, rng = set(), Random(0)
    while len(moved) < len(party):
        caller = mover(party)
        offered = caller.look()["legal_actions"]
        version = caller.play(rng.choice(offered[:6]))["version"]
        page.locator(f".stage[data-version='{version}']").wait_for()
        assert_names_are_text(page)
        moved.add(caller.seat)


@pytest.mark.parametrize(("game", "width"), list(zip(GAMES, (360, 1280, 360, 1280), strict=True)))
def test_names_stay_text_from_the_waiting_room_to_the_review(seeded, visit, game, width):
    host = seeded.create(game, ["human"] * 4, SCRIPT, **OPTIONS.get(game, {}))
    party = [host, host.join(IMAGE), host.join(HEBREW)]
    visitor = visit(seeded, width).sit(host)
    page, sheet = visitor.page, visitor.page.get_by_role("dialog")
    shows(page.locator("main"), SCRIPT, IMAGE, HEBREW)

    party.append(host.join(ARABIC))
    shows(visitor.stage, *NAMES[1:])
    page.evaluate(
        """() => new MutationObserver((all) => {
            for (const line of all.flatMap((each) => [...each.addedNodes]))
                window.said = (window.said ?? "") + line.textContent;
        }).observe(document.getElementById("spoken"), { childList: true })"""
    )
    play_a_round(party, page)
    said = page.evaluate("said")
    assert [name for name in NAMES[1:] if name not in said] == []
    host.spectator().ask("POST", "/guests", json={"name": FORMULA})
    shows(visitor.alert, f"{FORMULA} has come in")
    expect(page).to_have_title(f"{find(game).title} · prismbox")
    if width == 360:
        visitor.tap("Log")
    shows(page.locator(".log"), *NAMES[1:])
    shows(visitor.open().page.locator(".table-link"), *NAMES[1:])

    # The last hunter of a computer's mine would play on alone.
    for caller in party if game == "waves" else party[:3]:
        caller.ask("POST", "/resign")
    assert visitor.open(f"/t/{host.id}").state() == "over"
    shows(visitor.prompt, *NAMES[1:])
    visitor.tap(ROOM)
    shows(sheet, *NAMES, FORMULA)
    shows(sheet.locator(".tally"), *NAMES)

    visitor.open(f"/review/{host.id}?seat=2")
    expect(page.locator(".chip .seat-name")).to_have_text(["You", *NAMES[1:]])
    page.get_by_role("slider").press("End")
    # The other games' analyses take seconds.
    if game == "clues":
        shows(visitor.prompt, f"the clues that \u2068{HEBREW}\u2069 had")
    shows(page.locator(".latest"), ARABIC)
    expect(page).to_have_title(f"{find(game).title} · prismbox")


def test_right_to_left_names_keep_their_numbers_in_the_scores_and_the_tally(seeded, visit):
    host = seeded.create("spectrum", ["human"] * 3, HEBREW, rounds=1, stack=3)
    party = [host, host.join(ARABIC), host.join(ADLAM)]
    party[2].ask("POST", "/resign")
    party[1].ask("POST", "/resign")
    party = [
        Caller(seeded, each.ask("POST", "/rematch").json()["id"], each.seat, each.token)
        for each in party
    ]
    while party[0].look()["to_act"]:
        caller = mover(party)
        caller.play(caller.look()["legal_actions"][0])
    visitor = visit(seeded, 1280).open(f"/t/{party[0].id}")
    assert visitor.state() == "over"
    shows(visitor.page.locator(".log li", has_text="Scores:").first, HEBREW, ARABIC, ADLAM)
    visitor.page.set_viewport_size({"width": 360, "height": 640})
    shows(visitor.page.locator(".tally-line"), HEBREW)

    # The check does find a name that is not isolated.
    bare = f"{HEBREW} 12, {ARABIC} 7."
    visitor.prompt.evaluate("(prompt, text) => { prompt.textContent = text }", bare)
    assert visitor.page.evaluate(REORDERED) == [bare]


@pytest.mark.parametrize("game", ["elements", "spectrum", "waves"])
def test_a_name_keeps_its_small_letter_at_the_start_of_a_sentence(server, visit, game):
    host = server.create(game, ["human"] * 2, "al", **OPTIONS.get(game, {}))
    host.join("bo")
    expect(visit(server).open(f"/t/{host.id}").prompt).to_contain_text(re.compile("(al|bo)'s turn"))
