"""Firefox and WebKit, through Selenium, with as much of a Visitor as the players' scripts use."""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

from tests.browser.users.visitor import Visitor
from tests.serving import until

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
MINI_BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
PROGRAMS = {
    "firefox": (FIREFOX, shutil.which("geckodriver")),
    "webkit": (MINI_BROWSER, shutil.which("WebKitWebDriver"), shutil.which("Xvfb")),
}
FIND = """const [selector, pattern] = arguments;
    const root = (pattern && [...document.querySelectorAll("dialog[open]")].at(-1)) || document;
    const nameOf = (each) => (each.getAttribute("aria-label") ?? each.textContent).trim();
    return [...root.querySelectorAll(selector)].filter(
        (each) => !pattern || (each.getClientRects().length && RegExp(pattern).test(nameOf(each))),
    );"""
# The middle of a target, if nothing lies over it. The page waits out a shield against double taps,
# since each call through a driver costs as much as many looks.
OPEN_POINT = """const [target, answer] = arguments;
    (function look() {
        target.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = target.getBoundingClientRect();
        const point = [x + width / 2, y + height / 2].map(Math.round);
        const top = document.elementFromPoint(...point);
        if (top?.matches(".tap-shield")) setTimeout(look, 50);
        else answer(target.contains(top) && point);
    })();"""


@contextmanager
def firefox(**preferences):
    options = webdriver.FirefoxOptions()
    options.binary_location = FIREFOX
    options.add_argument("-headless")
    for name, value in preferences.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(500, 900)
        yield driver


@contextmanager
def webkit():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{int(screen.stdout.readline())}"}
            env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
            # As in Chromium, only the hottest WebAssembly repays the time to optimise it.
            env["JSC_thresholdForOMGOptimizeAfterWarmUp"] = "20000000"
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(MINI_BROWSER)
            options.add_argument("--automation")
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


class Locator:
    def __init__(self, driver, selector, pattern=None, index=None):
        self._driver, self._query, self._index = driver, (selector, pattern), index

    first = property(lambda self: self.nth(0))
    last = property(lambda self: self.nth(-1))

    def nth(self, index):
        return Locator(self._driver, *self._query, index)

    def _all(self):
        return self._driver.execute_script(FIND, *self._query)

    def count(self):
        return len(self._all())

    def wait_for(self):
        return until(self._all)[self._index or 0]

    def evaluate(self, function):
        return self._driver.execute_script(f"return ({function})(arguments[0])", self.wait_for())

    def evaluate_all(self, function):
        script = f"return ({function})((function () {{ {FIND} }})(...arguments))"
        return self._driver.execute_script(script, *self._query)

    def all_text_contents(self):
        return self.evaluate_all("all => all.map((each) => each.textContent)")

    def get_attribute(self, name):
        read = f"all => all.map((each) => each.getAttribute({name!r}))"
        return until(lambda: self.evaluate_all(read))[self._index or 0]

    def fill(self, text):
        """WebKit's driver would drop the line ends of typed text."""
        script = "const [to, v] = arguments; to.value = v; to.dispatchEvent(new Event('input'))"
        self._driver.execute_script(script, self.wait_for(), text)

    def click(self):
        point = until(lambda: self._driver.execute_async_script(OPEN_POINT, self.wait_for()))
        actions = webdriver.ActionChains(self._driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(*point).click()
        actions.perform()

    tap = click


class DrivenVisitor(Visitor):
    """It is its own `page`. It clicks where a finger would tap, since it cannot drag."""

    def __init__(self, driver, url):
        self.driver, self.url, self.page = driver, url, self
        self.is_touch, self.taps, self.waits = True, 0, []
        self.stage = self.locator(".stage")

    def goto(self, url):
        self.driver.get(url)

    def evaluate(self, function):
        return self.driver.execute_script(f"return (\n{function}\n)()")

    def locator(self, selector):
        return Locator(self.driver, selector)

    def get_by_role(self, role, name, exact=False):
        assert role == "button"
        pattern = f"^{re.escape(name)}$" if exact else name.pattern
        return Locator(self.driver, "button, [role=button]", pattern)

    def state(self):
        settled = "[data-state=deciding], [data-state=interlude], [data-state=over]"
        try:
            return self.locator(settled).get_attribute("data-state")
        except AssertionError as error:
            error.add_note(self.evaluate("() => location.href + document.body.innerText"))
            raise

    def wait_for_text(self, text):
        until(lambda: text in self.driver.execute_script("return document.body.innerText"))
