"""What the offline edition shows of its storage, as JSON data. It is read as `screens` is."""

import re
from random import Random

from tests.browser.offline.device import tables_in
from tests.browser.users.players import player_of
from tests.offline.fakes import Database, Tab
from tests.releases.screens import board_of, history_of, log_of, shown
from tests.releases.seats import facts_in
from tests.serving import in_loop


async def _first_seats(tables):
    """What the edition's own Python tells the first seat of each table."""
    database = Database()
    database.tables = tables
    tab, seen = Tab(database, has_bots=False), {}
    for table_id, table in tables.items():
        caller = {"token": table["token"], "seat": 0}
        seen[table_id] = facts_in(await tab.call("look", caller, table_id=table_id))
    await tab.host.core.stop()
    return seen


def _play_on(visitor, table_id, game):
    """It follows links, since loading a page would start Python again."""
    visitor.tap(visitor.page.locator(f".table-link[href$='{table_id}']"))
    cover = visitor.button(re.compile("^I am "))
    shown(cover.or_(visitor.page.locator("[data-state=deciding]")))
    seen = {"is covered": cover.is_visible()}
    if seen["is covered"]:
        visitor.tap(cover)
    seen |= {"state": visitor.state(), "lines in the log": len(log_of(visitor))}
    if game == "waves":
        seen["board"] = board_of(visitor)
        visitor.tap("Cell H10")
        visitor.commit("Ask H10")
    else:
        visitor.commit(player_of(game)(visitor, Random(0)))
    visitor.page.go_back()
    return seen


def language_of(visitor):
    """A backup leaves it out."""
    shown(visitor.open("/rules/clues/").page.locator("main"))
    return visitor.page.locator("html").get_attribute("lang")


def read_and_play_on(visitor, places):
    shown(visitor.open("/?lang=en").page.locator(".table-link"))
    by_id = in_loop(_first_seats(tables_in(visitor.page)))
    seats = {name: by_id[table_id] for name, table_id in places.items()}
    visitor.tap(visitor.link("Your games").first)
    history = history_of(visitor)
    visitor.page.go_back()
    tables = {
        name: _play_on(visitor, places[name], sees["game"])
        for name, sees in seats.items()
        if sees["status"] == "playing"
    }
    return {"history": history, "seats": seats, "tables": tables}
