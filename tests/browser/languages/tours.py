"""What a reader is taken through: whole games, and every page with a few taps at random."""

import json
from contextlib import suppress
from random import Random

from playwright.sync_api import Error

import prismbox
from prismbox.offline.site.build import GAME_PAGES, WAVES_PAGES
from tests.browser.languages.reader import Reader
from tests.playing import GAMES, finished

NAMES = ("민준", "서희")
TABLES = {
    "waves": (2, {"hints": True}),
    "clues": (3, {"games": 2}),
    "elements": (4, {"closing_turns": True}),
    "spectrum": (3, {"rounds": 1, "tiles": "hazards"}),
}
PAGES = [
    *("/", "/history", "/review", "/t/nope", "/new/nope", "/new/spectrum?modifiers_each=9"),
    *(f"/{page}/{game}" for page in GAME_PAGES if page != "learn" for game in GAMES),
    *(f"/waves/{page}" for page in WAVES_PAGES),
    *("/waves/print?page=puzzles&solutions=yes", "/clues/daily", "/clues/daily?day=2024-03-01"),
]
OPEN_WIFI, CLOSE_WIFI = ".invite > .primary", ".invite > .note button"
# Whatever opens or shows something, stays on the page, and leaves the server as it was.
TAPPABLE = f":is(button, summary, [role=button], .switch):not([type=submit], {OPEN_WIFI}):visible"
KINDS = """(all) => all.map((each) => each.ownerSVGElement
    ? each.getAttribute("class")
    : each.ariaLabel ?? each.closest("label, button, summary, [role=button]").textContent)"""
IS_LOADED = """() => document.querySelector("main") && !document.querySelector(".loading")"""


def lesson(reader: Reader, game, seed=0):
    reader.open(f"/learn/{game}")
    assert reader.play_out(game, Random(seed))


def whole_game(reader: Reader, server, game, seed=0):
    """Against bots, and then through the table's sheets and its review."""
    players, options = TABLES[game]
    caller = server.create(game, ["human", *["easy"] * (players - 1)], NAMES[0], **options)
    assert reader.sit(caller).play_out(game, Random(seed), caller)
    assert caller.look()["status"] == "over"
    sheets(reader)
    return caller


def room(reader: Reader, server):
    """The waiting room, the home page that leads back to it, and then the table."""
    host = server.create("clues", ["human"] * 3, NAMES[0])
    guest = host.join(NAMES[1])
    reader.sit(host).page.locator(".person").first.wait_for()
    wifi(reader)
    page(reader, "/", 0)
    reader.page.locator(".unfinished").first.wait_for()
    reader.look()
    reader.open(f"/t/{host.id}")
    host.join(None)
    reader.stage.wait_for()
    sheets(reader)
    guest.ask("POST", "/resign")
    wander(reader, Random(0), 30)


def wifi(reader: Reader):
    """Opens the server to the Wi-Fi, and closes it again. With no network, it reads the refusal."""
    switch = reader.page.locator(OPEN_WIFI)
    switch.wait_for()
    reader.look()
    reader.tap(switch)
    reader.page.locator(f"{CLOSE_WIFI}, .invite [role=alert]").wait_for()
    reader.look()
    reader.touch(CLOSE_WIFI)
    switch.wait_for()


def sheets(reader: Reader):
    for button in reader.page.locator(".bar button:visible").all():
        reader.tap(button)
        reader.look()
        reader.touch("dialog[open] .close")


def review(reader: Reader, game, seed=0):
    state = finished(prismbox.load(game, **(TABLES[game][1] | {"players": 2})).new(seed))
    record = json.dumps(state.record()).encode()
    file = {"name": "1.json", "mimeType": "application/json", "buffer": record}
    reader.open("/review").page.locator("[type=file]").set_input_files(file)
    reader.stage.wait_for()
    wander(reader, Random(seed), 8)


def page(reader: Reader, path, taps, seed=0):
    reader.open(path)
    wander(reader, Random(seed), taps)


def wander(reader: Reader, rng, taps):
    """Taps at random, and never the same thing twice. A board counts as a few things."""
    tapped = set()
    for _ in range(taps + 1):
        reader.page.wait_for_function(IS_LOADED)
        reader.look()
        dialogs = reader.page.locator("dialog[open]")
        targets = (dialogs.last if dialogs.count() else reader.page).locator(TAPPABLE)
        kinds = targets.evaluate_all(KINDS)
        fresh = [at for at, kind in enumerate(kinds) if kind not in tapped]
        if not fresh and not dialogs.count():
            return
        if not fresh:
            reader.page.keyboard.press("Escape")
            continue
        kind = rng.choice(sorted({kinds[at] for at in fresh}))
        at = rng.choice([at for at in fresh if kinds[at] == kind])
        tapped.add(kinds[at])
        # It may be under something else, or gone.
        with suppress(Error):
            targets.nth(at).tap(timeout=1500)
