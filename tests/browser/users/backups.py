"""Saving and loading a player's file, and a file of a long history."""

import json
from datetime import date, datetime, time, timedelta
from functools import cache

from playwright.sync_api import expect

from prismbox.engine.registry import find
from prismbox.tables.solo.places import places_in
from prismbox.tables.solo.rated import rated_options
from tests.browser.access.audit import audit
from tests.playing import GAMES, finished


def saved(visitor, check=audit):
    """From the table that is open, or else from the home page."""
    (visitor if "/t/" in visitor.page.url else visitor.open()).tap("Settings")
    with visitor.page.expect_download() as saving:
        visitor.tap("Save to a file")
    expect(visitor.page.get_by_role("dialog")).to_contain_text("Saved as prismbox-20")
    check(visitor)
    visitor.tap("Close")
    return saving.value.path().read_bytes()


def load(visitor, content):
    """Returns what the dialog then says."""
    if not visitor.page.get_by_role("dialog").count():
        visitor.open().tap("Settings")
    dialog = visitor.page.get_by_role("dialog")
    file = {"name": "prismbox.json", "mimeType": "application/json", "buffer": content}
    dialog.locator("[type=file]").set_input_files(file)
    return dialog.locator("p[role=status]:not(.loading), [role=alert]")


@cache
def _played(game, seed):
    return finished(find(game)(rated_options(find(game))).new(seed), seed)


def history_of(count, last=None):
    """Returns a file of games of random play. Each day has every game's daily, and a rated one."""
    games = []
    for number in range(count):
        game, is_daily = GAMES[number % 4], number % 8 < 4
        day = (last or date.today()) - timedelta(number // 8)
        at = round(datetime.combine(day, time(0, 1)).timestamp() * 1000) + number % 8
        state = _played(game, number // 4 % 7)
        rivals = state.game.players - 1
        players = {
            "names": ["Ada", "Pip", "Bix", "Momo"][: rivals + 1],
            "bots": [None, *["easy"] * rivals],
        }
        entry = {
            "id": f"game{number}",
            "game": game,
            "at": at,
            "seat": 0,
            "gaveUp": False,
            **players,
        }
        entry |= {"kind": "daily" if is_daily else "rated", "places": places_in(state)}
        entry["score"] = state.result.scores[0]
        if is_daily:
            par = {"score": max(state.result.scores), "place": 0}
            entry["daily"] = {"day": str(day), "begun": at, "isOnTime": True, "par": par}
        games.append({"entry": entry, "record": state.record() | players})
    backup = {"format": "prismbox backup", "version": 1, "storage": {}, "tables": []}
    return json.dumps(backup | {"history": games}, separators=(",", ":")).encode()
