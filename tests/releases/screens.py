"""What the page shows of a browser's storage, as JSON data, read by role and text.

The release's own page gave the expected data. When the page is rearranged or reworded, change
how a screen is read here, and never what is expected of it.
"""

import re
from datetime import UTC, datetime
from functools import partial

from playwright.sync_api import expect

from tests.playing import GAMES

FINISHED_DAY = datetime(2025, 3, 14, 12, tzinfo=UTC)
BEGUN_DAY = datetime(2025, 3, 15, 12, tzinfo=UTC)
CONTEXT = {"timezone_id": "UTC"}
# What a board's name for a cell says, if anything is there.
FILLED_CELL = re.compile(r"^Cell \w+, ")
RESULT = r"(Solved in|Gave up after) \d+ questions?"


def restore(visitor, storage):
    visitor.open("/page/icon.svg")
    visitor.page.evaluate("storage => Object.assign(localStorage, storage)", storage)


def open_daily(visitor, day):
    visitor.page.clock.set_fixed_time(day)
    # Par is not stored, and takes the expert seconds.
    visitor.page.route("**/par", lambda route: route.abort())
    visitor.open("/waves/daily")


def _shown(locator):
    locator.first.wait_for()
    return locator


def _texts(locator):
    return [" ".join(text.split()) for text in _shown(locator).all_inner_texts()]


def _names(locator):
    names = "all => all.map(each => each.ariaLabel ?? each.textContent)"
    return _shown(locator).evaluate_all(names)


def _words(visitor, pattern):
    return re.search(pattern, _texts(visitor.page.get_by_text(re.compile(pattern)))[0])[0]


def _items(visitor, name):
    return visitor.page.get_by_role("list", name=name).first.get_by_role("listitem")


def _value(visitor, label):
    return visitor.page.get_by_label(label).input_value()


def _chosen(visitor, group):
    return _names(visitor.page.get_by_role("group", name=group).get_by_role("button", pressed=True))


def _is_on(visitor, name):
    return visitor.button(re.compile(name)).get_attribute("aria-pressed") == "true"


def _board(visitor):
    return sorted(_names(visitor.button(FILLED_CELL)))


def _hunt(visitor):
    return {"answers": _texts(_items(visitor, "Answers")), "board": _board(visitor)}


def _log(visitor):
    return _texts(visitor.page.get_by_role("region", name="Moves so far").get_by_role("listitem"))


def _ticks(visitor):
    return _chosen(visitor, "Your guess")


# The finished games are listed as they come into the history.
HISTORY_IS_LISTED = """() => JSON.parse(localStorage["prismbox.seats"])
    .every(({ id, finished }) => !finished || document.querySelector(`[href='/review/${id}']`))"""


def home(visitor, places):
    """The tables that it links to, by the names that they have in `places`."""
    visitor.open()
    _shown(visitor.page.get_by_role("heading", name="Your unfinished tables"))
    visitor.page.wait_for_function(HISTORY_IS_LISTED)
    names = {path.rpartition("/")[2]: name for name, path in places.items()}

    def linked(start):
        paths = visitor.page.get_by_role("link").evaluate_all("all => all.map(a => a.pathname)")
        ids = {path.removeprefix(start) for path in paths if path.startswith(start)}
        # A finished daily mine has a review too, and no table.
        return sorted(names[each] for each in ids if not each.startswith("daily"))

    return {"unfinished": linked("/t/"), "to review": linked("/review/")}


def settings(visitor, places):
    visitor.open(places["second game"]).tap("Settings")
    sound = visitor.page.get_by_label("Quiet sounds").is_checked()
    return {"pace": _chosen(visitor, "Pace"), "sound": sound}


def form_with_a_sharer(visitor, places):
    visitor.open("/new/clues")
    return {
        "name": _value(visitor, "Your name"),
        "seats": _chosen(visitor, re.compile("^(Players|Seat)")),
        "sharer": _value(visitor, "Name for seat 2"),
        "games": _value(visitor, "Games in the match"),
    }


def form_with_a_list(visitor, places):
    visitor.open("/new/spectrum")
    with visitor.page.expect_download() as saving:
        visitor.tap(visitor.page.get_by_text("Download CSV"))
    return {
        "seats": _chosen(visitor, re.compile("^(Players|Seat)")),
        "list": saving.value.path().read_text(encoding="utf-8").splitlines(),
    }


def form_with_a_preset(visitor, places):
    visitor.open("/new/elements")
    return {"rules": _chosen(visitor, "Rules to play by"), "clock": _value(visitor, "Turn clock")}


def waiting_room(visitor, places):
    visitor.open(places["waiting"])
    _shown(visitor.page.get_by_role("heading", name=re.compile("^Waiting for")))
    return {"may invite": visitor.page.get_by_role("heading", name="Invite friends").is_visible()}


def finished_quick_game(visitor, places):
    visitor.open(places["finished"])
    _shown(visitor.button("Rematch"))
    return {"offers the full match": visitor.button(re.compile("full match", re.I)).is_visible()}


def room_that_was_left(visitor, places):
    """The earlier table still knows the seat, and the later one does not try it again."""
    visitor.open(places["before removal"])
    guess = _words(visitor, r"You guessed [\w, ]+")
    visitor.open(places["removed"])
    return {"earlier guess": guess, "offer": _names(visitor.button("Ask for a seat"))}


def watched_table(visitor, places):
    visitor.open(places["watching"])
    return _words(visitor, "You are in the room")


def shared_device(visitor, places):
    visitor.open(places["shared"])
    (holder,) = _names(visitor.button(re.compile("^I am ")))
    visitor.tap(holder)
    return {holder: _ticks(visitor)}


def second_game(visitor, places):
    """The first game's scores were read, so they do not come up again."""
    visitor.open(places["second game"])
    return {
        "prompt": _words(visitor, "Game 2 of 2"),
        "ticks": _ticks(visitor),
        "light meter": _is_on(visitor, "^Light meter"),
    }


def passing(visitor, places):
    visitor.open(places["passing"])
    return _is_on(visitor, "my chances")


def _lines_about(place, words, visitor, places):
    """With how many lines come before each."""
    visitor.open(places[place])
    _shown(visitor.page.get_by_role("region", name="Moves so far").get_by_text(words))
    return [[at, line] for at, line in enumerate(_log(visitor)) if words in line]


def builders_mine(visitor, places):
    return _board(visitor.open(places["building"]))


def draft_and_pending_move(visitor, places):
    """The move that was never sent is the second answer."""
    visitor.open(places["pending"])
    expect(_items(visitor, "Answers")).to_have_count(2)
    seen = _hunt(visitor)
    visitor.tap("Undo")
    expect(visitor.button(re.compile("crossed out"))).to_have_count(0)
    return seen | {"after an undo": _board(visitor)}


def _lesson(game, visitor, places):
    return {"lines in the log": len(_log(visitor.open(f"/learn/{game}")))}


def solver(visitor, places):
    visitor.open("/waves/solver").tap("Text")
    notes = visitor.page.get_by_role("textbox", name="Notes").input_value()
    visitor.tap("Quiz master")
    visitor.tap("Show the mine")
    verdict = _words(visitor, r"\d+ of \d+ answers is wrong")
    return {"notes": notes, "verdict": verdict, "mine": _board(visitor)}


def puzzles(visitor, places):
    visitor.open("/waves/puzzles")
    progress = _words(visitor, r"Puzzle \d+ · \d+ solved")
    visitor.tap(visitor.link(re.compile("^Easy")))
    begun = _board(visitor)
    visitor.open("/waves/puzzles?grade=easy&number=1")
    solved = {"verdict": _words(visitor, "Solved!"), "board": _board(visitor)}
    return {"progress": progress, "begun": begun, "solved": solved}


def referee(visitor, places):
    visitor.open("/waves/referee").tap("Lift the cover")
    seen = {"entry": _board(visitor)}
    visitor.tap("Cancel")
    visitor.tap("Wipe them")
    seen["hunters"] = _texts(_items(visitor, "Hunters"))
    for name in ("Leave", "End the game for everyone", "End it"):
        visitor.tap(name)
    _shown(visitor.button("Change the setup"))
    seen |= _hunt(visitor)
    visitor.tap("Change the setup")
    return seen | {
        "setup": _chosen(visitor, re.compile("^(Kind of game|Hunters|Mine|Tries)$")),
        "names": [_value(visitor, f"Hunter {seat}") for seat in (1, 2)],
        "diamond": visitor.page.get_by_label("Add the diamond").is_checked(),
    }


def finished_daily(visitor, places):
    open_daily(visitor, FINISHED_DAY)
    result = _words(visitor, RESULT), _words(visitor, r"on the \w+ try")
    return _hunt(visitor) | {"result": list(result)}


def begun_daily(visitor, places):
    open_daily(visitor, BEGUN_DAY)
    return _hunt(visitor)


def finished_challenge(visitor, places):
    visitor.open(places["finished challenge"])
    return _hunt(visitor) | {"result": _words(visitor, RESULT)}


def begun_challenge(visitor, places):
    visitor.open(places["begun challenge"])
    return _hunt(visitor) | {"tries": _words(visitor, r"\d tr\w+ left")}


def new_challenge(visitor, places):
    visitor.open("/waves/challenge")
    seen = {"board": _board(visitor), "diamond": _is_on(visitor, "^. Diamond$")}
    # It is still in the tray, and only a whole mine gets a link.
    visitor.tap(re.compile("^. Diamond$"))
    visitor.tap("Get the link")
    return seen | {"host": _value(visitor, "on any static host")}


SCREENS = {
    **{
        screen.__name__: screen
        for screen in (
            *(home, settings, form_with_a_sharer, form_with_a_list, form_with_a_preset),
            *(waiting_room, finished_quick_game, room_that_was_left, watched_table),
            *(shared_device, second_game, passing, builders_mine, draft_and_pending_move),
            *(solver, puzzles, referee, finished_daily, begun_daily),
            *(finished_challenge, begun_challenge, new_challenge),
        )
    },
    "overdue_lines": partial(_lines_about, "overdue", "Time ran out"),
    "failed_lines": partial(_lines_about, "failed", "failed"),
    **{f"{game}_lesson": partial(_lesson, game) for game in GAMES},
}
