"""Someone with a keyboard and no pointer, who reaches things as a person would."""

import time

from tests.browser.users.visitor import Visitor

MOST_KEYS = 120
# The key that leads toward a target, or null once the focus is on it.
NEXT_KEY = """(target) => {
    const at = document.activeElement;
    if (at === target) return null;
    const board = target.matches(".roving") ? target.closest("[role=application]") : null;
    if (!board?.contains(at) || !at.matches(".roving")) {
        const stop = board?.querySelector(".roving[tabindex='0']") ?? target;
        const isBehind = at.compareDocumentPosition(stop) & Node.DOCUMENT_POSITION_PRECEDING;
        return isBehind ? "Shift+Tab" : "Tab";
    }
    if (target.matches(".lit:not(.label)")) return "PageDown";
    const [to, from] = [target, at].map((each) => each.firstElementChild.getBoundingClientRect());
    const dx = to.x + to.width / 2 - from.x - from.width / 2;
    const dy = to.y + to.height / 2 - from.y - from.height / 2;
    if (Math.abs(dx) >= Math.abs(dy)) return dx > 0 ? "ArrowRight" : "ArrowLeft";
    return dy > 0 ? "ArrowDown" : "ArrowUp";
}"""


class Typist(Visitor):
    uses_keys = True

    def __init__(self, browser, url, width, **more):
        super().__init__(browser, url, width, **more)
        self.page.add_init_script(
            "addEventListener('pointerdown', () => { throw new Error('A pointer was used.') })"
        )

    def reach(self, target):
        element = target.element_handle()
        for _ in range(MOST_KEYS):
            if not (key := element.evaluate(NEXT_KEY)):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"The keyboard does not reach {target}.")

    def tap(self, target):
        self.reach(target if hasattr(target, "click") else self.button(target))
        self.page.keyboard.press("Enter")
        self._tapped_at = time.monotonic()
