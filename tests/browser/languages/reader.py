"""Plays in any language, by what is lit and never by a word."""

import json
import re
from contextlib import suppress

from playwright.sync_api import Error

from prismbox.games.waves.board.questions import Answer
from prismbox.games.waves.solver.solver import Solver
from tests.browser.users.hunter import PIECES, gem
from tests.browser.users.visitor import NO_SHIELD, Visitor
from tests.serving import ROOT

LANGUAGES = sorted(each.parent.name for each in ROOT.glob("web/src/locales/*/messages.po"))
LIT = (
    ".nest.lit, .exchange, .rival.lit, .hand-group.lit, .laid.lit, .in-hand.lit, .empty-cell.lit, "
    ".laid-tile.lit, .sheet .label.lit, .sheet .cell.lit"
)
PRIMARY, BUTTONS = ".dock .primary", ".dock .actions button:not(.dim)"
MOST_TAPS = 60
WAVES_ASKED = 7
PLACE = """() => {
    const { state, version } = document.querySelector(".stage").dataset;
    return `${state} ${version}`;
}"""


class Reader(Visitor):
    """`look` is called after each tap, and at each decision."""

    def __init__(self, browser, url, width, look=lambda reader: None, **context):
        super().__init__(browser, url, width, **context)
        self.context.add_init_script(NO_SHIELD)
        self.look = lambda: look(self)

    def touch(self, selector, rng=None):
        """Taps the first match, or with `rng` any. Returns whether there was one."""
        if not (found := self.page.query_selector_all(selector)):
            return False
        # A move that plays itself may take it away. A locator would wait for it to come back.
        with suppress(Error):
            (rng.choice(found) if rng else found[0]).tap(timeout=3000)
        self.look()
        return True

    def confirm(self):
        self.touch("dialog[open] .primary")

    def decide(self, game, rng, caller=None):
        """Taps until the move has gone. Without a caller, it is in the guided game."""
        before = self.page.evaluate(PLACE)
        for _ in range(MOST_TAPS):
            if self.page.evaluate(PLACE) != before:
                return
            {"waves": _waves, "clues": _clues}.get(game, _cards)(self, rng, caller)
        raise AssertionError(f"No move was found: {self.prompt.inner_text()}")

    def play_out(self, game, rng, caller=None):
        """Returns the number of decisions."""
        decisions = 0
        while (state := self.state()) != "over":
            self.look()
            if state == "interlude":
                self.touch(PRIMARY)
            else:
                self.decide(game, rng, caller)
                decisions += 1
        self.look()
        return decisions


def _cards(reader, rng, caller):
    reader.touch(LIT, rng)
    if rng.random() < 0.7 and not reader.touch(PRIMARY):
        reader.touch(BUTTONS, rng)


def _clues(reader, rng, caller):
    if reader.touch(".nest.lit", rng):
        reader.touch(PRIMARY)
        return
    if not caller:
        # The lesson's last colour is black.
        reader.touch(".colour[aria-pressed=true]:not(:has(.seen))")
    while reader.page.locator(".colour[aria-pressed=true]").count() < 4:
        reader.touch(".colour[aria-pressed=false]:not(.excluded)", rng)
    reader.touch(".dock .actions button:last-of-type")
    reader.confirm()


def _waves(reader, rng, caller):
    view = caller.look()["view"] if caller else None
    if view and view["building"]:
        reader.touch(BUTTONS)
    elif view:
        hunted = 1 - caller.seat
        answers = [
            Answer(*map(each.get, Answer._fields)) for each in view["mines"][hunted]["answers"]
        ]
        if len(answers) < WAVES_ASKED and not view["solvers"]:
            reader.touch(".sheet .label.lit" if answers else ".sheet .cell", rng)
            reader.touch(".dock .ask")
            return
        mine = {each.piece: each.corners for each in Solver(PIECES, answers).draw(rng)}
        key = f"prismbox.table.{caller.id}.{caller.seat}.draft {hunted}"
        reader.page.evaluate(
            """([key, past]) => {
                localStorage[key] = past;
                dispatchEvent(new Event("storage"));
            }""",
            [key, json.dumps([{"mine": mine, "tray": {}, "marks": []}])],
        )
    elif reader.touch(LIT):
        reader.touch(".dock .ask")
        return
    else:
        reader.tap(gem(reader.page, "yellow"))
        reader.touch(".tool")
        reader.tap(reader.page.locator(".sheet").get_by_role("button", name=re.compile("C4")))
    reader.touch(".dock .actions > button:last-of-type")
    reader.confirm()
