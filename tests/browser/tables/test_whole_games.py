"""Each game from the home page to its rematch, by touch with no colour cue, mouse and keyboard."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

import prismbox
from prismbox.bots.ladder import ladder
from prismbox.engine.registry import find
from tests.browser.access.audit import audit, audit_everywhere, auditor
from tests.browser.access.greyscale import Greyscale
from tests.browser.users.players import play_out
from tests.browser.users.typist import Typist
from tests.browser.users.visitor import Visitor
from tests.playing import GAMES


@pytest.mark.parametrize(
    ("width", "kind"),
    [pytest.param(360, Greyscale, marks=pytest.mark.quick), (1280, Visitor), (1280, Typist)],
    ids=["touch", "mouse", "keys"],
)
@pytest.mark.parametrize("game", GAMES)
def test_play_now_to_the_end(edition, visit, game, width, kind):
    visitor = visit(edition, width, kind=kind).play_now(game)
    # One of a game's runs takes each phase through every size of screen.
    is_sweep = kind is Greyscale and not visitor.device
    audit_if_new = auditor(visitor, audit_everywhere if is_sweep else audit)

    def fits_the_screen():
        assert visitor.overflow() == (0, 0)
        assert visitor.prompt.inner_text().strip()
        audit_if_new()

    decisions = play_out(visitor, game, Random(0), fits_the_screen)
    fits_the_screen()
    record = edition.http.get(f"/api/tables/{visitor.table}/record").json()
    state = prismbox.replay(record)
    assert sum(step["seat"] == 0 for step in record["actions"]) >= decisions > 0
    assert ("You" in visitor.prompt.locator("strong").inner_text()) == (0 in state.result.winners)

    visitor.follow("Rematch")
    assert visitor.state() == "deciding"


@pytest.mark.parametrize("width", [360, 1280])
def test_a_waves_duel_against_a_bot(edition, visit, width):
    visitor = visit(edition, width).sit(edition.create("waves", ["human", "easy"]))
    play_out(visitor, "waves", Random(0), auditor(visitor))
    expect(visitor.prompt).to_contain_text("solved it after")
    assert visitor.overflow() == (0, 0)


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("clues", 3, {"games": 2, "simultaneous": True, "timer": 120}),
        ("spectrum", 2, {"rounds": 2, "tiles": "hazards"}),
    ],
)
def test_a_match_pauses_on_each_score(edition, visit, game, players, options):
    caller = edition.create(game, ["human", *["easy"] * (players - 1)], **options)
    visitor, states = visit(edition).sit(caller), []
    play_out(visitor, game, Random(0), lambda: states.append(visitor.state()))
    assert states.count("interlude") == 1
    assert caller.look()["status"] == "over"


AS_PLAY_NOW = """(key) => {
    localStorage[key] = JSON.stringify([{ ...JSON.parse(localStorage[key])[0], isQuick: true }]);
    dispatchEvent(new Event("storage"));
}"""


def test_stronger_bots_climb_the_levels_to_expert(edition, visit):
    *_, below, _ = ladder(find("clues"))
    caller = edition.create("clues", ["human", *[below.level] * 3])
    caller.finish()
    visitor = visit(edition).sit(caller)
    visitor.state()
    visitor.page.evaluate(
        AS_PLAY_NOW, "prismbox.device seats" if visitor.device else "prismbox.seats"
    )
    visitor.tap("Stronger bots")
    expect(visitor.page.locator(".chips .level")).to_have_text(["expert"] * 3)
    play_out(visitor, "clues", Random(0))
    expect(visitor.button("Rematch")).to_be_visible()
    expect(visitor.button("Stronger bots")).to_have_count(0)
    expect(visitor.page.locator(".tally-line")).to_have_text(
        re.compile(r"^Wins so far: (\w+ \(\d\)(, )?)+…?$")
    )
    visitor.tap(re.compile("^Full match"))
    expect(visitor.page.locator(".chips .level")).to_have_text(["expert"] * 3)
    expect(visitor.button("Rematch")).to_have_count(0)
    expect(visitor.page.locator(".chips .face")).to_have_count(4)
    expect(visitor.page.locator(".chips .seat-name")).to_have_text(["You", "Vega", "Rigel", "Lyra"])
    expect(visitor.page.locator(".bar")).not_to_contain_text("Room")
    seats = edition.http.get(f"/api/tables/{visitor.table}").json()["seats"]
    assert [seat["kind"] for seat in seats[1:]] == ["expert"] * 3
