"""Someone at the page: on a phone with a finger, or at a desktop with a mouse."""

import json
import re
import time

from playwright.sync_api import expect

from tests.serving import PATIENCE

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
# So every test that runs at both widths also runs in both themes.
SCREENS = {360: PHONE | {"color_scheme": "dark"}, 1280: DESKTOP | {"color_scheme": "light"}}
LOCALE = {"locale": "en-GB"}
SWITCH = re.compile(r"http://127\.0\.0\.1:\d+/(open|close)$")
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# Playwright's `storage_state` would open a page to do this. A blank page has no storage.
SET_PACE = "try { localStorage['prismbox.pace'] ??= %s } catch {}"
# Where the next button is where the last was, each tap would wait out the guard on double taps.
NO_SHIELD = """const styles = new CSSStyleSheet();
styles.replaceSync(".tap-shield { display: none !important }");
document.adoptedStyleSheets.push(styles);"""

expect.set_options(timeout=PATIENCE * 1000 / 3)


class Visitor:
    uses_keys = False
    device = None  # what stands in for a server, in the offline edition

    def __init__(self, browser, url, width, pace="Instant", **context):
        self.url = url
        self.is_touch = width == 360
        self.taps = 0
        self.waits = []  # seconds, from each move to the next decision
        self.faults = []
        self.context = browser.new_context(**SCREENS[width] | LOCALE | context)
        if pace and url.startswith("http"):
            self.context.add_init_script(SET_PACE % json.dumps(json.dumps(pace)))
        self.context.set_default_timeout(PATIENCE * 1000)
        self.turn_to(self.context.new_page())

    def turn_to(self, page):
        """From now on, taps and looks go to this tab."""
        self.page = page
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._heed)
        self.page.on("request", self._heed_request)
        self.stage = self.page.locator(".stage")
        self.prompt = self.page.locator(".prompt")
        self.alert = self.page.locator(".alert")
        return self

    def _heed(self, message):
        # A refused request is logged too, and tests ask for those.
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _heed_request(self, request):
        if not request.url.startswith((self.url, "blob:")) and not SWITCH.match(request.url):
            self.faults.append(f"It loaded {request.url}")

    @property
    def table(self):
        return self.page.url.rpartition("/t/")[2].removeprefix("#")

    def open(self, path="/"):
        if self.device:
            path = re.sub(r"^/(t|review)/(\w+)(.*)", r"/\1/\3#\2", path)
        self.page.goto(self.url + path)
        return self

    def holding(self, callers):
        """Takes these callers' seats, at tables that were made over HTTP."""
        self.open("/page/icon.svg")
        if self.device:
            for caller in callers:
                self.device.give(self.page, caller.id)
        else:
            held = json.dumps([{"id": each.id, "token": each.token, "at": 0} for each in callers])
            self.page.evaluate("held => localStorage.setItem('prismbox.seats', held)", held)
        return self

    def sit(self, caller):
        return self.holding([caller]).open(f"/t/{caller.id}")

    def play_now(self, game):
        self.open()
        self.tap(self.page.locator(f"[data-game={game}]").get_by_role("button", name="Play now"))
        return self

    def button(self, name):
        """A cell's name goes on to say what is in it."""
        if isinstance(name, str) and name.startswith("Cell ") and "," not in name:
            name = re.compile(f"^{name}(,|$)")
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def tap(self, target):
        """A locator, or a button's name."""
        target = target if hasattr(target, "click") else self.button(target)
        self.taps += 1
        (target.tap if self.is_touch else target.click)()
        self._tapped_at = time.monotonic()

    def move(self, target):
        """Taps what plays a move, and waits until the table wants something again."""
        self.commit(target)
        self.wait()

    def wait(self):
        """Notes how long after the last tap the next decision came, if one did."""
        if self.state() == "deciding":
            self.waits.append(time.monotonic() - self._tapped_at)

    def commit(self, target):
        """Taps what plays a move, and waits only until it shows."""
        version = self.stage.get_attribute("data-version")
        self.tap(target)
        self.page.locator(f".stage:not([data-version='{version}'])").wait_for()

    def state(self):
        """Once it is no longer waiting: `deciding`, `interlude` or `over`."""
        settled = "[data-state=deciding], [data-state=interlude], [data-state=over]"
        # A locator polls too slowly to time a wait with.
        found = self.page.wait_for_function(
            "settled => document.querySelector(settled)?.dataset.state", arg=settled
        )
        return found.json_value()

    def expect_end(self):
        """Of a game that someone else ended, which the page may not have heard yet."""
        expect(self.stage).to_have_attribute("data-state", "over")

    def follow(self, target):
        """Taps what leads to another table, and waits until the page has gone there."""
        before = self.page.url.partition("?")[0]
        self.tap(target)
        self.page.wait_for_url(lambda url: url.partition("?")[0] != before)

    def expect_review(self):
        """At its start. A remark on the first move takes the headline over, once it has loaded."""
        expect(self.prompt).to_contain_text(re.compile(r"The secrets are open\.|Before move 1\."))

    def drag(self, start, end):
        """Between two points of the window."""
        self.taps += 1
        if not self.is_touch:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end, steps=4)
            self.page.mouse.up()
            return
        self.swipe([start], [end])

    def swipe(self, starts, ends, steps=4):
        """With as many fingers as there are points."""
        session = self.context.new_cdp_session(self.page)
        for step in range(steps + 1):
            share = step / steps
            points = [
                {"x": x + (to_x - x) * share, "y": y + (to_y - y) * share}
                for (x, y), (to_x, to_y) in zip(starts, ends, strict=True)
            ]
            kind = "touchMove" if step else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        # A finger that leaves at speed flings, and the next tap would only stop the fling.
        self.page.wait_for_timeout(120)
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()

    def hide(self, is_hidden):
        """As when the tab is left, or the phone is locked."""
        self.page.evaluate(HIDE, is_hidden)

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def overflow(self):
        """How far the page can scroll: sideways, and down."""
        size = self.page.viewport_size
        wide, high = self.page.evaluate(
            "() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        )
        return wide - size["width"], high - size["height"]


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
