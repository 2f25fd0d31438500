"""Brings a table of people to a position over HTTP, and watches what then moves on the page."""

import json
from random import Random

from tests.serving import mover

# Holds every animation at its start, so that a test can choose the moment to look at.
HOLD = """() => new MutationObserver(() => {
    for (const each of document.getAnimations()) each.pause();
}).observe(document.body, { subtree: true, childList: true, attributes: true })"""
SEEK = """(share) => {
    for (const each of document.getAnimations()) {
        const { delay, duration } = each.effect.getComputedTiming();
        each.currentTime = delay + Math.min(share, 0.9999) * duration;
    }
}"""


def play_until(party, is_wanted):
    """Returns the mover at the first wanted position, or None if the game ends first."""
    rng = Random(0)
    while party[0].look()["to_act"]:
        caller = mover(party)
        if is_wanted(seen := caller.look()):
            return caller
        caller.play(rng.choice(seen["legal_actions"]))
    return None


def hold_animations(visitor):
    visitor.page.evaluate(HOLD)


def seek(visitor, share):
    """Puts each held animation this far along: 0 is its start, and 1 its end."""
    visitor.page.evaluate(SEEK, share)


def review(visitor, state):
    file = {
        "name": "game.json",
        "mimeType": "application/json",
        "buffer": json.dumps(state.record()).encode(),
    }
    visitor.open("/review").page.locator("[type=file]").set_input_files(file)
    return visitor
