"""Scripts that make one decision of each game as a person would: by looking, and touching."""

import re
import time

from tests.browser.users.hunter import Hunter
from tests.serving import PATIENCE

# A large board of Spectrum! overflows its frame, and pans to what has the focus.
PAN_TO = """async (cell) => {
    const camera = cell.closest(".camera");
    const moves = camera.getAnimations().filter((each) => each.playState === "running");
    await Promise.allSettled(moves.map((each) => each.finished));
    const [box, frame] = [cell, cell.closest(".hex-frame")].map((of) => of.getBoundingClientRect());
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    if (x <= frame.left || x >= frame.right || y <= frame.top || y >= frame.bottom) cell.focus();
}"""


def clues(visitor, rng):
    page = visitor.page
    if (nests := page.locator(".nest.lit")).count():
        visitor.tap(nests.nth(rng.randrange(nests.count())))
        return visitor.button(re.compile("^Lift the "))
    while page.locator(".colour[aria-pressed=true]").count() < 4:
        open_colours = page.locator(".colour[aria-pressed=false]:not(.excluded)")
        visitor.tap(open_colours.nth(rng.randrange(open_colours.count())))
    visitor.tap("Guess these four")
    return visitor.button("Guess")


def elements(visitor, rng):
    page = visitor.page
    primary, buttons = page.locator(".dock .primary"), page.locator(".dock .actions .button")
    offers, rivals = page.locator(".exchange"), page.locator(".rival.lit")
    if offers.count():
        visitor.tap(offers.nth(rng.randrange(offers.count())))
        if visitor.button("Pick a rival").count():
            visitor.tap(rivals.first)
    elif rivals.count() and rng.random() < 0.4:
        visitor.tap(rivals.nth(rng.randrange(rivals.count())))
    elif (cards := page.locator(".hand-group.lit, .laid.lit")).count():
        visitor.tap(cards.last if page.locator(".laid.lit").count() else cards.first)
    else:
        return buttons.last
    return primary


def tap_on_board(visitor, cell):
    cell.evaluate(PAN_TO)
    visitor.tap(cell)


def spectrum(visitor, rng):
    page = visitor.page
    pieces, primary = page.locator(".in-hand.lit"), page.locator(".dock .primary").first
    if visitor.button("Pass").count():
        if rng.random() < 0.5:
            return visitor.button("Pass")
        visitor.tap(pieces.first)
        tap_on_board(visitor, page.locator(".laid-tile.lit").first)
    elif visitor.button("Pick a tile").count():
        visitor.tap(pieces.first)
    elif pieces.count():
        gains = page.locator(".empty-cell.gains")
        for index in range(1, pieces.count()):
            if not gains.count():
                visitor.tap(pieces.nth(index))
        cells = gains if gains.count() else page.locator(".empty-cell.lit")
        tap_on_board(visitor, cells.nth(rng.randrange(cells.count())))
    return primary


def plain(visitor, rng):
    actions = visitor.page.locator(".plain-row button[aria-pressed=false]")
    if actions.count():
        visitor.tap(actions.nth(rng.randrange(actions.count())))
    return visitor.page.locator(".dock .primary")


def player_of(game):
    """A function that prepares a decision, and returns the button that plays it."""
    players = {"clues": clues, "elements": elements, "spectrum": spectrum}
    return Hunter() if game == "waves" else players.get(game, plain)


def play_out(visitor, game, rng, before_each=lambda: None):
    """Plays to the end, and returns the number of decisions."""
    decide, decisions = player_of(game), 0
    while (state := visitor.state()) != "over":
        before_each()
        if state == "interlude":
            visitor.tap(re.compile("^Next "))
            visitor.wait()
        else:
            visitor.move(decide(visitor, rng))
            decisions += 1
    return decisions


def play_together(visitors, game, rng, is_enough=lambda: False):
    """Each plays when their page asks them to, until the end or until it is enough."""
    decide, deadline = player_of(game), time.monotonic() + 3 * PATIENCE
    while not is_enough():
        states = [visitor.stage.get_attribute("data-state") for visitor in visitors]
        if set(states) == {"over"}:
            return
        assert time.monotonic() < deadline, states
        if "deciding" in states:
            visitor = visitors[states.index("deciding")]
            visitor.commit(decide(visitor, rng))
        else:
            time.sleep(0.05)


def start_sharing(visitor):
    """Fills in the form of a game for two, who share this device."""
    visitor.page.get_by_label("Your name").fill("North")
    visitor.tap("This device")
    visitor.page.get_by_label("Name for seat 2").fill("South")
    visitor.tap("Start the game")
    return visitor


def play_sharing(visitor, game, rng):
    """Plays every seat to the end, and passes the device on whenever the page asks."""
    decide, deadline = player_of(game), time.monotonic() + 3 * PATIENCE
    passing = visitor.button(re.compile("^(I am|Pass to) "))
    while (state := visitor.stage.get_attribute("data-state")) != "over":
        assert time.monotonic() < deadline, state
        if passing.count():
            visitor.tap(passing)
            visitor.page.locator(f".stage:not([data-state={state}])").wait_for()
        elif state == "interlude":
            visitor.tap(re.compile("^Next "))
        elif state == "deciding":
            visitor.commit(decide(visitor, rng))
