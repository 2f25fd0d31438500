"""A tap that comes twice does what one tap would."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.users.hunter import label
from tests.browser.users.players import player_of
from tests.browser.users.refereeing import FILE, ask, enter
from tests.browser.users.visitor import Visitor, middle
from tests.games.waves.mines import OTHER
from tests.playing import GAMES
from tests.server.rooms import shared_device

GAPS = [200, 500, 800]
COUNT_TAPS_ON_CONTROLS = """addEventListener("click", ({ target }) => {
  const isHit = target.matches("dialog") || target.closest("a, button, label, [role=button]");
  window.hits = (window.hits ?? 0) + Boolean(isHit);
}, true)"""
SKIP_LONG_TIMERS = """{
  const later = setTimeout;
  window.setTimeout = (work, delay) => (delay >= 1000 ? 0 : later(work, delay));
}"""


class Clumsy(Visitor):
    """The page's clock stands still between their two taps, so a slow machine keeps the gap."""

    def __init__(self, *arguments, **more):
        super().__init__(*arguments, **more)
        self.page.clock.install()
        self.page.add_init_script(COUNT_TAPS_ON_CONTROLS)

    def tap_twice(self, target, gap, between=lambda: None):
        """Returns whether the second tap reached a control."""
        target = target if hasattr(target, "click") else self.button(target)
        press = self.page.touchscreen.tap if self.is_touch else self.page.mouse.click
        self.page.clock.fast_forward(2000)
        target.click(trial=True)
        self.page.clock.pause_at(self.page.evaluate("Date.now() / 1000") + 3)
        x, y = middle(target)
        press(x, y)
        between()
        self.page.clock.run_for(gap)
        hits = self.page.evaluate("window.hits")
        press(x + 5, y - 4)
        self.page.clock.resume()
        return self.page.evaluate("window.hits") != hits


@pytest.mark.parametrize("width", [360, 1280])
@pytest.mark.parametrize(
    ("edition", "button"),
    [("served", "Pass to"), ("offline", "Pass to"), ("served", "Cover")],
    indirect=["edition"],
)
def test_passing_a_shared_device_twice_shows_no_hand(edition, visit, button, width):
    device = shared_device(edition, "elements", ["human"] * 3, ["South", "West"])
    if button == "Cover":
        device = shared_device(edition, "elements", ["human"] * 4, ["South", "West"])
        device.join()
        while (seat := device.look()["to_act"][0]) != 3:
            seen = device.ask("GET", params={"seat": seat}).json()
            move = {"seq": seen["seq"], "actions": [seen["legal_actions"][-1]]}
            device.ask("POST", "/moves", params={"seat": seat}, json=move).raise_for_status()
    visitor = visit(edition, width, kind=Clumsy).sit(device)
    cover = visitor.page.locator(".cover-screen")
    for gap in GAPS:
        visitor.tap(visitor.button(re.compile("^Look as")).first)
        assert not visitor.tap_twice(re.compile(f"^{button}"), gap, cover.wait_for)
        expect(visitor.stage).to_have_attribute("data-state", "covered")


def test_submitting_twice_leaves_the_referees_verdict_in_view(visit):
    phone = visit(FILE.parent, 1280, kind=Clumsy).open(f"/{FILE.name}")
    phone.tap("Start the game")
    # It lies under Submit, and a tap there calls its answer out again in place of the verdict.
    ask(phone, "F10")
    phone.tap("Solve")
    enter(phone, OTHER)
    phone.tap("Solve")
    assert not phone.tap_twice("Submit", GAPS[-1], phone.page.locator(".announcement").wait_for)
    expect(phone.page.locator(".announcement-large")).to_contain_text("Wrong")


@pytest.mark.parametrize("game", GAMES)
def test_no_second_tap_in_a_game_reaches_a_control(edition, visit, game):
    class Always(Clumsy):
        def tap(self, target):
            assert not self.tap_twice(target, GAPS[-1]), target

    caller = edition.create(game, ["human"] if game == "waves" else ["human", "easy"])
    visitor, rng = visit(edition, kind=Always).sit(caller), Random(0)
    visitor.state()
    # A hidden page passes no turn of Elements by itself, so each move is a tap's.
    visitor.hide(True)
    for name in ("Game", "Resign", "Not yet", "Close"):
        visitor.tap(name)
    for made in range(1, 4):
        assert visitor.state() == "deciding"
        if game == "waves":
            visitor.tap(label(visitor, made))
        visitor.commit(f"Send wave {made}" if game == "waves" else player_of(game)(visitor, rng))
        assert caller.look()["seq"] == made


def test_a_second_tap_clears_no_message(edition, visit):
    caller = edition.create("waves", ["human"])
    visitor = visit(edition, kind=Clumsy).sit(caller)
    visitor.state()
    visitor.tap_twice("Solve", GAPS[0])
    expect(visitor.alert).to_contain_text("First put every gem on the grid")


def test_a_second_tap_is_ignored_on_the_next_page_too(edition, visit):
    visitor = visit(edition).open("/t/none")
    visitor.page.clock.set_fixed_time(1_800_000_000)
    visitor.page.add_init_script(SKIP_LONG_TIMERS)
    x, y = middle(visitor.link("See the games"))
    visitor.tap(visitor.link("See the games"))
    visitor.button(re.compile("^Play now")).first.wait_for()
    under = "([x, y]) => document.elementFromPoint(x, y).className"
    assert visitor.page.evaluate(under, [x, y]) == "tap-shield"


def test_quick_taps_still_step_through_a_review(edition, visit):
    caller = edition.create("elements", ["human", "easy"])
    caller.finish()
    visitor = visit(edition, kind=Clumsy).sit(caller).open(f"/review/{caller.id}")
    visitor.tap_twice("Next move", GAPS[0])
    expect(visitor.page.get_by_role("slider")).to_have_value("2")


def test_enter_pressed_twice_or_held_gives_one_hint(edition, visit):
    visitor = visit(edition, 1280).sit(edition.create("waves", ["human"], hints=True))
    keyboard = visitor.page.keyboard
    visitor.button("Hint").focus()
    for _ in range(3):
        keyboard.down("Enter")
    keyboard.up("Enter")
    visitor.button(re.compile("^Next hint")).press("Enter")
    keyboard.press("Enter")
    expect(visitor.page.get_by_role("dialog")).to_contain_text("Hint 2 of 4")
