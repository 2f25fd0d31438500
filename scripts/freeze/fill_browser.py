"""Uses the page, as a person would, until the browser's storage holds every kind of entry."""

import json
import re
from collections.abc import Sequence
from random import Random
from typing import Any

from playwright.sync_api import Route, expect

from prismbox.games import waves
from prismbox.games.waves.board.mine import from_data
from prismbox.games.waves.board.questions import Answer
from prismbox.games.waves.puzzles.daily import daily_mine
from prismbox.games.waves.puzzles.numbered import puzzle
from tests.browser.users.hunter import arrange, label, place, wipe
from tests.browser.users.learner import TAPS
from tests.browser.users.players import play_out, player_of
from tests.browser.users.refereeing import ask, stored
from tests.browser.users.visitor import Visitor
from tests.games.waves.course import gems_of, ideas
from tests.games.waves.mines import MINE, OTHER
from tests.releases.screens import (
    BEGUN_DAY,
    FINISHED_DAY,
    STEPPED_PUZZLE,
    allow_notifications,
    open_daily,
)
from tests.releases.stores import STILL_PAGE
from tests.serving import Caller, Server, mover, until

# The address of each table and link, by the name that `screens` knows it by.
Places = dict[str, str]

FAILING_BOT = "tests.bots.unruly:Raises"
TILES = b"Piece,Value,Count\nred,10,14\nblue,-5,12\nwhite,25,2\nx-3,,8\n"
# All but the third answer agree with MINE.
NOTES = "# Friday\n10 M white\nC4 white\nA1 blue\n"
GUESS = "guess red orange yellow green"


def choose(user: Visitor, group: str, choice: str) -> None:
    buttons = user.page.get_by_role("group", name=group, exact=True)
    user.tap(buttons.get_by_role("button", name=choice))


def path_of(user: Visitor) -> str:
    user.page.wait_for_url("**/t/*")
    return f"/t/{user.table}"


def take_a_seat(user: Visitor, host: Caller) -> str:
    user.open(f"/r/{host.id}").tap("Take a seat")
    user.stage.wait_for()
    return path_of(user)


def give_the_turn(user: Visitor, friend: Caller, action: str) -> None:
    if friend.look()["legal_actions"]:
        friend.play(action)
    user.state()


def tick(user: Visitor, count: int) -> None:
    """Ticks `count` colours. The one under the user's own cover is ticked already."""
    colours = user.page.get_by_role("group", name="Your guess")
    for _ in range(count):
        user.tap(colours.get_by_role("button", pressed=False).last)


def both_guess(user: Visitor, friend: Caller) -> None:
    """Has both players guess, which ends a game of Colorful Clues."""
    is_friend_first = bool(friend.look()["legal_actions"])
    give_the_turn(user, friend, GUESS)
    tick(user, 3)
    user.tap("Guess these four")
    user.commit(user.button("Guess"))
    if not is_friend_first:
        friend.play(GUESS)


def sketch(user: Visitor, gems: Sequence[Any], mark: str) -> None:
    arrange(user, gems)
    user.tap("Pencil")
    user.tap(f"Cell {mark}")
    user.tap("Pencil")


def submit(user: Visitor) -> None:
    user.tap("Solve")
    user.commit(user.button("Submit"))


def caller_of(user: Visitor, server: Server) -> Caller:
    """For what would take long by touch."""
    seats = json.loads(stored(user)["prismbox.seats"])
    return next(
        Caller(server, user.table, None, each["token"])
        for each in seats
        if each["id"] == user.table
    )


def lose_replies(user: Visitor, path: str) -> list[Any]:
    """The request gets through, and then nothing does. Returns a list that fills with replies."""
    replies = []

    def lose(route: Route) -> None:
        replies.append(route.fetch().json())
        user.page.route("**/api/**", lambda later: later.abort())
        route.abort()

    user.page.route(f"**{path}", lose)
    return replies


def leave(user: Visitor) -> None:
    """Only then does the network come back, so the page cannot try again."""
    user.open(STILL_PAGE).page.unroute_all(behavior="ignoreErrors")


def try_again(user: Visitor, table_id: str) -> None:
    """From the first move that the review remarks on."""
    is_offline = "prismbox.device seats" in stored(user)
    user.open(f"/review/#{table_id}" if is_offline else f"/review/{table_id}")
    user.tap(user.page.locator(".remark").first)
    user.follow("Try again from here")
    user.state()


def join_a_playtest(user: Visitor, server: Server) -> Places:
    user.open().page.get_by_label("Your name").fill("North")
    user.tap("Start the game")
    user.tap("To the table")
    caller_of(user, server).ask("POST", "/resign").raise_for_status()
    user.tap("Rate the game")
    user.tap("4")
    user.page.get_by_role("dialog").get_by_role("textbox").fill("Trop court, 재밌다")
    user.tap("Send")
    user.button(re.compile("Feedback sent")).wait_for()
    return {"playtest": path_of(user)}


def change_the_settings(user: Visitor, server: Server) -> Places:
    user.open("/rules/elements").tap("Opponents")
    user.tap(re.compile("^Vega"))
    allow_notifications(user.open("/?lang=en"))
    user.tap("Settings")
    user.tap(user.page.get_by_label("Notify me"))
    expect(user.page.get_by_label("Notify me")).to_be_checked()
    return {}


def play_a_quick_game(user: Visitor, server: Server) -> Places:
    user.open("/new/clues").page.get_by_label("Your name").fill("North")
    user.play_now("clues").tap("Settings")
    choose(user, "Pace", "Fast")
    user.page.get_by_label("Quiet sounds").check()
    user.tap("Close")
    play_out(user, "clues", Random(0))
    expect(user.page.locator(".tally-line")).to_contain_text("rating")
    finished = path_of(user)
    try_again(user, user.table)
    play_out(user, "clues", Random(0))
    return {"finished": finished, "second try": path_of(user)}


def begin_a_rated_game(user: Visitor, server: Server) -> Places:
    user.play_now("spectrum").state()
    user.move(player_of("spectrum")(user, Random(0)))
    return {"rated": path_of(user)}


def dismiss_a_table(user: Visitor, server: Server) -> Places:
    path = take_a_seat(user, server.create("elements", ["human"] * 2, "East"))
    row = user.open().page.get_by_role("listitem").filter(has=user.page.locator(f"[href='{path}']"))
    user.tap(row.get_by_role("button", name="Dismiss"))
    expect(row).to_contain_text("Dismissed")
    return {"dismissed": path}


def share_the_device(user: Visitor, server: Server) -> Places:
    choose(user.open("/new/clues"), "Players", "2")
    choose(user, "Seat 2", "This device")
    user.page.get_by_label("Name for seat 2").fill("South")
    user.page.get_by_label("Games in the match").select_option("3")
    user.tap("Start the game")
    user.tap(re.compile("^I am "))
    tick(user, 1)
    user.commit(player_of("clues")(user, Random(0)))
    user.tap(re.compile("^Pass to "))
    user.tap(re.compile("^I am "))
    tick(user, 2)
    return {"shared": path_of(user)}


def play_with_an_own_list(user: Visitor, server: Server) -> Places:
    choose(user.open("/new/spectrum"), "Players", "2")
    choose(user, "Seat 2", "Easy")
    file = {"name": "tiles.csv", "mimeType": "text/csv", "buffer": TILES}
    user.page.locator("[type=file]").set_input_files(file)
    user.page.get_by_text("In use:").wait_for()
    user.tap("Start the game")
    user.tap("Pass my chances")
    expect(user.prompt).to_contain_text("Your turn")
    return {"passing": path_of(user)}


def wait_for_friends(user: Visitor, server: Server) -> Places:
    """Abandons one table for another, which leaves a stored seat that never finished."""
    user.open("/new/elements").tap("Recommended")
    user.page.get_by_label("Turn clock").select_option("120")
    user.tap("Open the table and invite")
    given_up = path_of(user)
    user.tap(user.link("Change the game or the seats"))
    user.tap(user.link("Spectrum!"))
    choose(user, "Seat 2", "Friend")
    user.tap("Open the table")
    user.page.get_by_role("heading", name="Invite friends").wait_for()
    return {"given up": given_up, "waiting": path_of(user)}


def reach_a_second_game(user: Visitor, server: Server) -> Places:
    friend = server.create("clues", ["human"] * 2, "East", games=2)
    path = take_a_seat(user, friend)
    both_guess(user, friend)
    user.tap(re.compile("^Next "))
    give_the_turn(user, friend, "lift 1 large")
    tick(user, 2)
    user.tap("Light meter")
    return {"second game": path}


def run_out_of_time(user: Visitor, server: Server) -> Places:
    friend = server.create("clues", ["human"] * 2, "East")
    path = take_a_seat(user, friend)
    give_the_turn(user, friend, "lift 1 large")
    # The clock runs only while someone else is waiting.
    with friend.live():
        friend.ask("PUT", "/clock", json={"seconds": 3}).raise_for_status()
        expect(user.alert).to_contain_text("Time ran out")
        friend.ask("PUT", "/clock", json={"seconds": 0}).raise_for_status()
    # One more move, so that the time-out is not the last line of the log.
    version = friend.play("lift 2 large")["version"]
    expect(user.stage).to_have_attribute("data-version", str(version))
    return {"overdue": path}


def see_a_bot_fail(user: Visitor, server: Server) -> Places:
    user.open("/new/elements?players=2&bots=raises").tap("Start the game")
    path, rng = path_of(user), Random(0)
    user.state()
    while not Caller(server, user.table).look()["room"]["failed_bots"]:
        user.move(player_of("elements")(user, rng))
    user.move(player_of("elements")(user, rng))
    return {"failed": path}


def be_removed(user: Visitor, server: Server) -> Places:
    friend = server.create("clues", ["human"] * 2, "East")
    before = take_a_seat(user, friend)
    both_guess(user, friend)
    order = {"game": "clues", "seats": ["human"] * 2}
    host = Caller(server, friend.ask("POST", "/next", json=order).json()["id"], 0, friend.token)
    user.tap("Join the rematch")
    until(lambda: host.look()["status"] == "playing" and host.look()["seats"][1]["connected"])
    host.ask("POST", "/removals", json={"name": "North"}).raise_for_status()
    user.page.get_by_text("the host removed you").wait_for()
    host.turn()
    return {"before removal": before, "removed": f"/t/{host.id}"}


def watch(user: Visitor, server: Server) -> Places:
    host = server.party("spectrum", 2)[0]
    user.open(f"/r/{host.id}").tap("Ask for a seat")
    user.tap("Join the room")
    user.page.get_by_text("You are in the room").wait_for()
    return {"watching": path_of(user)}


def build_a_mine(user: Visitor, server: Server) -> Places:
    path = take_a_seat(user, server.create("waves", ["human"] * 2, "East", master="player"))
    user.state()
    arrange(user, from_data(MINE)[:3])
    return {"building": path}


def lose_a_move(user: Visitor, server: Server) -> Places:
    user.open("/new/waves?players=1").tap("Start the game")
    user.state()
    ask(user, "5")
    sketch(user, from_data(MINE)[:2], "E5")
    user.page.route(re.compile(r"/moves\b"), lambda route: route.abort())
    user.tap(label(user, "B"))
    user.tap("Send wave B")
    expect(user.alert).to_contain_text("has not been saved")
    path = path_of(user)
    leave(user)
    return {"pending": path}


def lose_a_handovers_reply(user: Visitor, server: Server) -> Places:
    old = server.create("waves", ["human"], "North")
    offer = old.ask("POST", "/handover", json={"notes": {}}).json()
    link = re.search(r"/r/\w+#seat=[\w-]+", str(offer))
    assert link, offer
    lose_replies(user, "/handover")
    user.open(link[0]).tap("Move my seat here")
    expect(user.page.get_by_role("alert")).to_contain_text("cannot be reached")
    leave(user)
    return {"arriving": link[0]}


def lose_the_reply_to_joining(user: Visitor, server: Server) -> Places:
    friend = server.create("clues", ["human"] * 2, "East")
    user.open(f"/t/{friend.id}").button("Take a seat").wait_for()
    lose_replies(user, "/join")
    with user.page.expect_event("requestfailed", lambda request: request.url.endswith("/join")):
        user.tap("Take a seat")
    leave(user)
    if friend.look()["legal_actions"]:
        friend.play("lift 1 large")
    return {"entering": f"/t/{friend.id}"}


def lose_the_reply_to_opening(user: Visitor, server: Server) -> Places:
    replies = lose_replies(user, "/api/rooms")
    user.play_now("waves")
    expect(user.page.get_by_role("alert").first).to_contain_text("cannot be reached")
    leave(user)
    return {"opening": f"/t/{replies[0]['id']}"}


def take_hints(user: Visitor, server: Server) -> Places:
    master = server.create("waves", ["human"] * 3, "East", hints=True)
    other = master.join("West")
    path = take_a_seat(user, master)
    party = [master, other, caller_of(user, server)]
    master.play(*waves.actions(MINE))
    for action in ("wave 1", "wave A"):
        mover(party).play(action)
    if mover(party) is other:
        other.play("cell H10")
    user.page.reload()
    user.tap("Hint")
    user.tap("Next hint: a deduction")
    words = user.page.locator(".hint-words")
    expect(words).to_contain_text("Wave 1 came back")
    user.tap("Next step")
    expect(words).to_contain_text("Wave A came back")
    return {"hinted": path}


def begin_the_lessons(user: Visitor, server: Server) -> Places:
    for game, cues in TAPS.items():
        user.open(f"/learn/{game}")
        for *picks, last in cues[:2]:
            user.state()
            for name in picks:
                user.tap(user.button(re.compile(name)).first)
            user.commit(user.button(re.compile(last)))
    return {}


def take_notes(user: Visitor, server: Server) -> Places:
    user.open("/waves/solver").tap("Text")
    user.page.get_by_role("textbox", name="Notes").fill(NOTES)
    user.tap("Board")
    expect(user.page.get_by_role("list", name="Answers").get_by_role("listitem")).to_have_count(3)
    user.tap("Cell E5")
    user.tap("nothing")
    user.tap("Quiz master")
    user.tap("Enter the real mine")
    arrange(user, from_data(MINE))
    return {}


def work_on_puzzles(user: Visitor, server: Server) -> Places:
    notes = "\n".join(str(Answer(**each)) for each in puzzle("easy", 1)["answers"])
    *most, last = from_data(waves.analyse(notes)["mines"][0])
    user.open("/waves/puzzles?grade=easy&number=1").button("Pencil").wait_for()
    arrange(user, most)
    place(user, last)
    user.tap(user.link("Next puzzle"))
    user.button("Pencil").wait_for()
    sketch(user, from_data(MINE)[:1], "E5")
    user.open(STEPPED_PUZZLE)
    user.tap("Solution")
    user.tap("Show it step by step")
    user.page.get_by_text("Step 1 of").first.wait_for()
    user.tap("Next")
    user.page.get_by_text("Step 2 of").first.wait_for()
    return {}


def take_the_course(user: Visitor, server: Server) -> Places:
    puzzles = {puzzle["id"]: puzzle for idea in ideas() for puzzle in idea["puzzles"]}
    user.open("/waves/course?step=clear-2").button("Hint").wait_for()
    place(user, *gems_of(puzzles["clear-2"])[1])
    expect(user.prompt).to_contain_text("Solved!")
    user.open("/waves/course?step=turn-1").button("Hint").wait_for()
    arrange(user, from_data({"white-rhombus": [[4, 4], [5, 5], [4, 6], [3, 5]]}))
    user.open("/waves/sandbox").tap("Random mine")
    user.tap("All routes")
    user.tap(label(user, "B"))
    return {}


def referee(user: Visitor, server: Server) -> Places:
    choose(user.open("/waves/referee"), "Hunters", "2")
    for seat, name in enumerate(("East", "West"), 1):
        user.page.get_by_label(f"Hunter {seat}").fill(name)
    choose(user, "Tries", "3")
    user.page.get_by_label("Add the diamond").check()
    user.tap("Start the game")
    for question in ("3", "D4", "F"):
        ask(user, question)
    user.tap("Solve")
    user.tap("Lift the cover")
    arrange(user, from_data(MINE)[:2])
    return {}


def make_and_hunt_challenges(user: Visitor, server: Server) -> Places:
    def link() -> str:
        user.tap("Get the link")
        address = user.page.get_by_label("Challenge link").input_value()
        return str(address.removeprefix(server.url))

    user.open("/waves/challenge").button("Get the link").wait_for()
    arrange(user, from_data(MINE))
    begun = link()
    for name in ("Close", "+ Blackbody", "Random mine"):
        user.tap(name)
    finished = link()
    user.page.get_by_label("on any static host").fill("https://example.org/referee.html")
    user.tap("Close")
    user.tap("+ Diamond")

    ask(user.open(begun), "10")
    sketch(user, from_data(OTHER), "E2")
    submit(user)
    ask(user.open(finished), "4")
    user.tap("Give up")
    user.commit(user.button("Show the mine"))
    return {"begun challenge": begun, "finished challenge": finished}


def play_dailies(user: Visitor, server: Server) -> Places:
    user.page.clock.set_fixed_time(FINISHED_DAY)
    play_out(user.open("/clues/daily"), "clues", Random(0))
    expect(user.page.locator(".tally-line")).to_contain_text("par (")
    finished = path_of(user)
    open_daily(user, BEGUN_DAY, "clues")
    user.state()
    user.move(player_of("clues")(user, Random(0)))
    return {"finished daily": finished, "begun daily": path_of(user)}


def hunt_dailies(user: Visitor, server: Server) -> Places:
    open_daily(user, FINISHED_DAY)
    for question in ("5", "E4"):
        ask(user, question)
    arrange(user, from_data(MINE))
    submit(user)
    wipe(user)
    arrange(user, daily_mine(FINISHED_DAY.date()))
    submit(user)
    open_daily(user, BEGUN_DAY)
    ask(user, "C")
    sketch(user, from_data(MINE)[:1], "E5")
    return {}


# The dailies come late, since they stop the browser's clock. Only the last opening is kept.
STEPS = (
    *(change_the_settings, play_a_quick_game, begin_a_rated_game, share_the_device),
    *(play_with_an_own_list, wait_for_friends, reach_a_second_game, run_out_of_time),
    *(see_a_bot_fail, be_removed, watch, build_a_mine, take_hints, dismiss_a_table),
    *(lose_a_move, lose_a_handovers_reply, lose_the_reply_to_joining),
    *(begin_the_lessons, take_notes, work_on_puzzles, take_the_course),
    *(referee, make_and_hunt_challenges, play_dailies, hunt_dailies, lose_the_reply_to_opening),
)


def fill(user: Visitor, server: Server) -> Places:
    places: Places = {}
    for step in STEPS:
        places |= step(user, server)
    # The home page marks the seats whose games are over.
    user.open().page.locator(".table-link").first.wait_for()
    return places
