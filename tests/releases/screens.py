"""What the page shows of a browser's storage, as JSON data, read by role and text.

The release's own page gave the expected data. When the page is rearranged or reworded, change
how a screen is read here, and never what is expected of it.
"""

import re
from datetime import UTC, datetime
from functools import partial

from playwright.sync_api import expect

from tests.browser.users.backups import load
from tests.browser.users.visitor import NO_SHIELD, Visitor
from tests.playing import GAMES
from tests.releases.stores import start_with

FINISHED_DAY = datetime(2025, 3, 14, 12, tzinfo=UTC)
BEGUN_DAY = datetime(2025, 3, 15, 12, tzinfo=UTC)
CONTEXT = {"timezone_id": "UTC", "locale": "en-GB", "reduced_motion": "reduce"}
STEPPED_PUZZLE = "/waves/puzzles?grade=medium&number=1"
# What a board's name for a cell says, if anything is there.
FILLED_CELL = re.compile(r"^Cell \w+, ")
RESULT = r"(Solved in|Gave up after) \d+ questions?"


def new_visitor(browser, url):
    """Someone at a desktop, who waits for no motion and no guard on double taps."""
    visitor = Visitor(browser, url, 1280, pace=None, **CONTEXT)
    visitor.context.add_init_script(NO_SHIELD)
    return visitor


def start_from_backup(visitor, folder):
    start_with(visitor, {}, {})
    (said,) = _texts(load(visitor, (folder / "backup.json").read_bytes()))
    assert said.startswith("Loaded"), said


def allow_notifications(visitor):
    """Chromium without a window refuses them."""
    visitor.page.evaluate("Reflect.defineProperty(Notification, 'permission', {value: 'granted'})")


def refuse_pars(visitor):
    """The expert takes seconds over one, and one that shows all the same was stored."""
    visitor.page.route("**/par", lambda route: route.abort())


def open_daily(visitor, day, game="waves"):
    visitor.page.clock.set_fixed_time(day)
    refuse_pars(visitor)
    visitor.open(f"/{game}/daily")


def shown(locator):
    locator.first.wait_for()
    return locator


def _texts(locator):
    return [" ".join(text.split()) for text in shown(locator).all_inner_texts()]


def _names(locator):
    names = "all => all.map(each => each.ariaLabel ?? each.textContent)"
    return shown(locator).evaluate_all(names)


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


def board_of(visitor):
    return sorted(_names(visitor.button(FILLED_CELL)))


def _hunt(visitor):
    return {"answers": _texts(_items(visitor, "Answers")), "board": board_of(visitor)}


def log_of(visitor):
    return _texts(visitor.page.get_by_role("region", name="Moves so far").get_by_role("listitem"))


def _ticks(visitor):
    return _chosen(visitor, "Your guess")


# The finished games are listed as they come into the history, up to five.
HISTORY_IS_LISTED = """() => document.querySelectorAll("[href^='/review/']").length === 5
    || JSON.parse(localStorage["prismbox.seats"])
    .every(({ id, finished }) => !finished || document.querySelector(`[href='/review/${id}']`))"""


def _names_by_id(places):
    return {path.rpartition("/")[2]: name for name, path in places.items()}


def home(visitor, places):
    """The tables that it links to, by the names that they have in `places`."""
    visitor.open()
    shown(visitor.page.locator("[href^='/t/']"))
    visitor.page.wait_for_function(HISTORY_IS_LISTED)
    names = _names_by_id(places)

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
    shown(visitor.page.get_by_role("heading", name=re.compile("^Waiting for")))
    return {"may invite": visitor.page.get_by_role("heading", name="Invite friends").is_visible()}


def finished_quick_game(visitor, places):
    visitor.open(places["finished"])
    shown(visitor.button("Rematch"))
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
    shown(visitor.page.get_by_role("region", name="Moves so far").get_by_text(words))
    return [[at, line] for at, line in enumerate(log_of(visitor)) if words in line]


def builders_mine(visitor, places):
    return board_of(visitor.open(places["building"]))


def draft_and_pending_move(visitor, places):
    """The move that was never sent is the second answer."""
    visitor.open(places["pending"])
    expect(_items(visitor, "Answers")).to_have_count(2)
    seen = _hunt(visitor)
    visitor.tap("Undo")
    expect(visitor.button(re.compile("crossed out"))).to_have_count(0)
    return seen | {"after an undo": board_of(visitor)}


def _lesson(game, visitor, places):
    return {"lines in the log": len(log_of(visitor.open(f"/learn/{game}")))}


def solver(visitor, places):
    visitor.open("/waves/solver").tap("Text")
    notes = visitor.page.get_by_role("textbox", name="Notes").input_value()
    visitor.tap("Quiz master")
    visitor.tap("Show the mine")
    verdict = _words(visitor, r"\d+ of \d+ answers is wrong")
    return {"notes": notes, "verdict": verdict, "mine": board_of(visitor)}


def puzzles(visitor, places):
    visitor.open("/waves/puzzles")
    progress = _words(visitor, r"Puzzle \d+ · \d+ solved")
    visitor.tap(visitor.link(re.compile("^Easy")))
    begun = board_of(visitor)
    visitor.open("/waves/puzzles?grade=easy&number=1")
    solved = {"verdict": _words(visitor, "Solved!"), "board": board_of(visitor)}
    return {"progress": progress, "begun": begun, "solved": solved}


def referee(visitor, places):
    visitor.open("/waves/referee").tap("Lift the cover")
    seen = {"entry": board_of(visitor)}
    visitor.tap("Cancel")
    visitor.tap("Wipe them")
    seen["hunters"] = _texts(_items(visitor, "Hunters"))
    for name in ("Leave", "End the game for everyone", "End it"):
        visitor.tap(name)
    shown(visitor.button("Change the setup"))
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
    seen = {"board": board_of(visitor), "diamond": _is_on(visitor, "^. Diamond$")}
    # It is still in the tray, and only a whole mine gets a link.
    visitor.tap(re.compile("^. Diamond$"))
    visitor.tap("Get the link")
    return seen | {"host": _value(visitor, "on any static host")}


def language_and_notifications(visitor, places):
    allow_notifications(visitor.open())
    visitor.tap("Settings")
    return {
        "language": visitor.page.locator("[name=language]").input_value(),
        "notifies": visitor.page.get_by_label("Notify me").is_checked(),
    }


def dismissed_table(visitor, places):
    visitor.open().tap("Show all unfinished tables")
    path = visitor.link(re.compile("Dismissed")).get_attribute("href")
    return _names_by_id(places)[path.rpartition("/")[2]]


def opponents(visitor, places):
    visitor.open("/rules/elements").tap("Opponents")
    chosen = visitor.page.get_by_role("dialog").get_by_role("button", pressed=True)
    return _texts(chosen.locator("small"))


def todays_dailies(visitor, places):
    """The home page has these from the standings, and not from the history."""
    visitor.page.clock.set_fixed_time(BEGUN_DAY)
    return _texts(visitor.open().page.locator(".daily-link > span:last-child"))


def history_of(visitor):
    """Of the game that is on show. A row's last line is its time, in the reader's own format."""
    rows = shown(visitor.page.locator("[href*='/review/']")).all_inner_texts()
    return {
        "rating": visitor.page.locator(".rating b").all_inner_texts(),
        "games": [row.splitlines()[:-1] for row in rows],
    }


def history(visitor, places):
    refuse_pars(visitor)
    visitor.page.clock.set_fixed_time(BEGUN_DAY)
    return {
        game: history_of(visitor.open(f"/history?game={game}"))
        | {"dailies": _texts(visitor.page.locator(".figures dd"))}
        for game in ("clues", "waves")
    }


def review_without_its_table(visitor, places):
    visitor.page.evaluate("localStorage.removeItem('prismbox.seats')")
    visitor.page.route("**/api/tables/**", lambda route: route.abort())
    visitor.open(places["finished"].replace("/t/", "/review/")).expect_review()
    return {"moves": visitor.page.get_by_role("slider").get_attribute("max")}


def rated_game_under_way(visitor, places):
    visitor.play_now("spectrum").tap("Go on with it")
    return [visitor.state(), _names_by_id(places)[visitor.table]]


def daily_without_its_seat(visitor, places):
    """The history has the day's token, so it is not dealt again."""
    visitor.page.evaluate("localStorage.removeItem('prismbox.seats')")
    open_daily(visitor, BEGUN_DAY, "clues")
    return [visitor.state(), _names_by_id(places)[visitor.table]]


def unanswered_opening(visitor, places):
    """The same tap sends the same token, and so finds the table that it made."""
    return [visitor.play_now("waves").state(), _names_by_id(places).get(visitor.table)]


def unanswered_entry(visitor, places):
    return visitor.open(places["entering"]).state()


def feedback(visitor, places):
    visitor.open(places["playtest"]).tap(re.compile("Feedback sent"))
    comment = visitor.page.get_by_role("dialog").get_by_role("textbox").input_value()
    return {"rating": _chosen(visitor, re.compile("^Your rating")), "comment": comment}


def deductions(visitor, places):
    """The hints go on from those that were shown."""
    visitor.open(places["hinted"]).tap("Hint")
    visitor.tap("Next hint: a deduction")
    return _words(visitor, r"^Wave \w+ came back")


def puzzle_step(visitor, places):
    return _words(visitor.open(STEPPED_PUZZLE), r"Step \d+")


def course(visitor, places):
    solved = _words(visitor.open("/waves/course"), r"\d+ of \d+ puzzles solved").split()[0]
    return {"solved": solved, "begun": board_of(visitor.open("/waves/course?step=turn-1"))}


def sandbox(visitor, places):
    return {
        "board": board_of(visitor.open("/waves/sandbox")),
        "wave": _words(visitor, r"^Wave \w+"),
        "all routes": _is_on(visitor, "^All routes"),
    }


SCREENS = {
    **{
        screen.__name__: screen
        for screen in (
            *(home, settings, form_with_a_sharer, form_with_a_list, form_with_a_preset),
            *(waiting_room, finished_quick_game, room_that_was_left, watched_table),
            *(shared_device, second_game, passing, builders_mine, draft_and_pending_move),
            *(solver, puzzles, referee, finished_daily, begun_daily),
            *(finished_challenge, begun_challenge, new_challenge),
            *(language_and_notifications, dismissed_table, opponents, todays_dailies, history),
            *(review_without_its_table, rated_game_under_way, daily_without_its_seat),
            *(unanswered_opening, unanswered_entry, feedback),
            *(deductions, puzzle_step, course, sandbox),
        )
    },
    "overdue_lines": partial(_lines_about, "overdue", "Time ran out"),
    "failed_lines": partial(_lines_about, "failed", "failed"),
    **{f"{game}_lesson": partial(_lesson, game) for game in GAMES},
}
# One for each family of keys that a backup has. They are read in turn, in one browser.
IN_A_BACKUP = [
    *("form_with_a_list", "opponents", "clues_lesson", "course", "referee", "begun_challenge"),
    *("begun_daily", "history", "review_without_its_table"),
]
