"""Uses the offline edition, as a person would, until it holds every kind of table."""

import re
from random import Random

from playwright.sync_api import expect

from prismbox.games.waves.board.mine import from_data
from scripts.freeze.fill_browser import Places, choose, sketch, try_again
from tests.browser.users.players import play_out, player_of, start_sharing
from tests.browser.users.refereeing import ask
from tests.browser.users.visitor import Visitor
from tests.games.waves.mines import MINE
from tests.releases.screens import BEGUN_DAY


def with_a_move(user: Visitor, game: str) -> str:
    """Returns the table's id, once its bots have answered."""
    user.state()
    user.move(player_of(game)(user, Random(0)))
    return user.table


def share_the_device(user: Visitor) -> Places:
    """A new name goes into the table's seat log."""
    start_sharing(user.open("/new/elements/?players=2&price=3"))
    user.tap(re.compile("^I am "))
    user.state()
    user.commit(player_of("elements")(user, Random(0)))
    user.tap(re.compile("^Room"))
    user.tap(user.button("Change name").first)
    user.page.get_by_label("New name").fill("Zoë")
    user.tap("Change it")
    user.page.get_by_label("New name").wait_for(state="detached")
    return {"shared": user.table}


def hunt(user: Visitor) -> Places:
    user.play_now("waves").state()
    ask(user, "5")
    sketch(user, from_data(MINE)[:2], "E5")
    return {"hunt": user.table}


def play_a_rated_game_and_again(user: Visitor) -> Places:
    play_out(user.play_now("clues"), "clues", Random(0))
    expect(user.page.locator(".tally-line")).to_contain_text("rating")
    places = {"rated": user.table}
    user.follow("Rematch")
    places["rematch"] = with_a_move(user, "clues")
    try_again(user, places["rated"])
    return places | {"second try": user.table}


def begin_a_daily(user: Visitor) -> Places:
    user.page.clock.set_fixed_time(BEGUN_DAY)
    return {"daily": with_a_move(user.open("/spectrum/daily/"), "spectrum")}


def fill(user: Visitor) -> Places:
    """Returns each table's id."""
    user.open().tap("Settings")
    choose(user, "Pace", "Instant")
    places: Places = {}
    for step in (share_the_device, hunt, play_a_rated_game_and_again, begin_a_daily):
        places |= step(user)
    user.open("/?lang=fr").page.locator("html[lang=fr]").wait_for()
    return places
