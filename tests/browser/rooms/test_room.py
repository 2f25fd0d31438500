"""An evening in one room."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from prismbox.games import waves
from tests.browser.access.audit import audit
from tests.browser.users.hunter import gem, placed
from tests.browser.users.players import play_together, player_of
from tests.games.waves.mines import MINE
from tests.playing import GAMES
from tests.server.rooms import peek
from tests.serving import Caller, mover, until

ROOM = re.compile("^(Room|Game$)")


def named(visitor, name):
    visitor.page.get_by_label("Your name").fill(name)
    return visitor


def test_three_browsers_play_two_games_and_one_leaves_and_returns(seeded, visit):
    rng = Random(0)
    north = named(visit(seeded, 1280).open("/new/clues"), "North")
    north.tap("3")
    north.page.locator("[name=games]").select_option("1")
    north.tap("Open the table and invite")
    link = north.page.get_by_label("Invite link", exact=True).input_value()
    link, first = link.removeprefix(seeded.url), north.table
    audit(north)
    east, west = (named(visit(seeded).open(link), name) for name in ("East", "West"))
    audit(east)
    for guest in (east, west):
        guest.tap("Take a seat")
    play_together([north, east, west], "clues", rng)

    north.tap(north.link("Pick another game"))
    audit(north)
    north.tap(north.link("Spectrum!"))
    north.page.locator("[name=rounds]").select_option("1")
    north.follow("Open the table")
    for guest in (east, west):
        guest.follow("Join Spectrum!")
    watcher = Caller(seeded, north.table)

    west.stage.wait_for()
    west.page.goto("about:blank")
    play_together([north, east], "spectrum", rng, lambda: watcher.look()["to_act"] == [2])
    expect(east.page.locator(".chips .away")).to_have_text("away")
    audit(east)
    east.tap("Let a bot play for West")
    expect(north.page.locator(".chips .away")).to_have_text("bot plays")

    def placed_by_west():
        return sum(e["type"] == "place" and e["seat"] == 2 for e in watcher.look()["events"])

    play_together([north, east], "spectrum", rng, lambda: placed_by_west() >= 2)
    west.open(link)
    expect(west.prompt).to_contain_text("A bot is playing for you.")
    west.tap("Take my seat back")
    expect(north.page.locator(".chips .away")).to_have_count(0)
    taps = west.taps
    play_together([north, east, west], "spectrum", rng)
    assert west.taps > taps

    results = [Caller(seeded, table).look()["result"] for table in (first, watcher.id)]
    west.tap(ROOM)
    for seat, name in enumerate(("North", "East", "West")):
        wins = sum(seat in result["winners"] for result in results)
        row = west.page.locator(".tally tr", has_text=name)
        expect(row.locator("td")).to_have_text([str(wins), "2"])
    audit(west)


def test_a_latecomer_watches_takes_a_bots_seat_and_is_removed(seeded, visit):
    caller = seeded.create("elements", ["human", "easy"])
    host, late = visit(seeded).sit(caller), visit(seeded).open(f"/r/{caller.id}")
    late.tap("Ask for a seat")
    audit(named(late, "Late"))
    late.tap("Join the room")
    expect(host.alert).to_have_text("Late has come in, and is watching.")
    expect(late.page.locator(".hand")).to_have_count(0)

    host.tap(ROOM)
    audit(host)
    host.tap("Give Pip's seat")
    expect(late.page.locator(".hand")).to_be_visible()
    host.tap("Remove")
    audit(host)
    host.tap(host.page.get_by_role("dialog", name="Remove Late?").get_by_text("Remove", exact=True))
    expect(late.page.locator("main")).to_contain_text("the host removed you")
    audit(late)
    late.tap(late.link("Watch the game"))
    expect(late.button("Ask for a seat")).to_be_visible()
    assert caller.look()["seats"][1]["kind"] == "easy"


def test_between_games_a_latecomer_comes_in_and_a_reader_is_called_and_later_removed(seeded, visit):
    party = seeded.party("clues", 2)
    party[1].ask("POST", "/resign")
    reader, late = visit(seeded).sit(party[1]), visit(seeded).open(f"/r/{party[0].id}")
    late.tap("Ask for a seat")
    named(late, "Late").tap("Join the room")
    reader.tap(reader.link("Review the game"))
    reader.page.get_by_role("slider").wait_for()
    until(
        lambda: [p["connected"] for p in party[0].look()["room"]["people"]] == [False, True, True]
    )

    order = {"game": "elements", "seats": ["human"] * 3}
    host = Caller(seeded, party[0].ask("POST", "/next", json=order).json()["id"], 0, party[0].token)
    reader.tap(reader.link("The next game is on"))
    for visitor in (reader, late):
        visitor.tap("Join Elements")
    expect(reader.page.locator(".hand")).to_be_visible()
    host.ask("POST", "/removals", json={"name": "Guest"})
    reader.tap(reader.link("Watch the game"))
    expect(reader.button("Ask for a seat")).to_be_visible()


def test_each_of_those_who_share_a_device_gets_their_own_hints(seeded, visit):
    order = {"game": "waves", "seats": ["human"] * 3, "sharers": ["South", "West"]}
    device = Caller(
        seeded, **seeded.http.post("/api/rooms", json=order | {"options": {"hints": True}}).json()
    )
    device.play(*waves.actions(MINE))
    visitor = visit(seeded).sit(device)
    visitor.tap(re.compile("^I am "))
    visitor.tap("Hint")
    # The device's first seat is the quiz master's, which is refused hints.
    expect(visitor.page.get_by_role("dialog")).to_contain_text("Your sheet has no gem on it yet")
    visitor.hide(True)
    expect(visitor.stage).to_have_attribute("data-state", "covered")


def test_someone_who_was_away_is_told_who_saw_their_hand(seeded, visit):
    host, rival = seeded.party("elements", 2)
    peek(host, 1)
    visitor = visit(seeded).sit(rival)
    given = "The host gave Guest's seat to Watcher, who sees its secrets."
    expect(visitor.alert).to_have_text(given)
    for reader in (visitor, visit(seeded).open(f"/t/{host.id}")):
        reader.page.reload()
        reader.tap("Log")
        expect(reader.page.get_by_role("dialog")).to_contain_text(given)
    audit(visitor)


def test_alone_among_bots_a_break_leaves_the_game_where_it_was(seeded, visit):
    caller = seeded.create("spectrum", ["human", "easy", "easy"])
    visitor = visit(seeded).sit(caller)
    visitor.state()
    visitor.tap(ROOM)
    visitor.tap("Let a bot play")
    visitor.tap("Close")
    expect(visitor.prompt).to_contain_text("The game waits for you.")
    visitor.tap("Take my seat back")
    assert (visitor.state(), caller.look()["seq"]) == ("deciding", 0)


def test_a_latecomer_is_not_offered_a_seat_that_waits_for_someone(seeded, visit):
    party = seeded.party("clues", 2)
    party[1].ask("POST", "/resign")
    host = visit(seeded).sit(party[0])
    host.tap("Rematch")
    expect(host.page.locator(".person.empty")).to_contain_text("Waiting for Guest")
    late = visit(seeded).open(f"/r/{party[0].id}")
    expect(late.page.locator("form")).to_contain_text("Every empty seat is kept, for Guest.")
    named(late, "Late").tap("Join the room")
    expect(late.page.locator("form").get_by_role("button")).to_have_count(0)
    audit(late)
    host.tap("Free the seat")
    late.tap("Take a seat")
    expect(host.page.locator(".chips")).to_contain_text("Late")


def test_a_seat_moves_to_another_device_with_its_draft(seeded, visit):
    caller = seeded.create("waves", ["human"])
    old = visit(seeded, 1280).sit(caller)
    gem(old.page, "red").press("ArrowUp")
    old.tap(ROOM)
    old.tap("Move to another device")
    link = old.page.get_by_label("Link to your seat", exact=True).input_value()
    draft = placed(old.page)

    new, third = (visit(seeded).open(link.removeprefix(seeded.url)) for _ in range(2))
    audit(new)
    new.tap("Move my seat here")
    assert new.state() == "deciding"
    assert (placed(new.page), "#" in new.page.url) == (draft, False)
    assert list(draft) == ["red"]
    expect(old.page.locator("main")).to_contain_text("moved to another device")
    third.tap("Move my seat here")
    expect(third.page.get_by_role("alert")).to_contain_text("This link is used")


def test_two_people_share_a_device_and_the_cover_holds_no_secret(seeded, visit):
    visitor = named(visit(seeded).open("/new/clues"), "North")
    page, rng = visitor.page, Random(0)
    visitor.tap("2")
    visitor.tap("This device")
    page.get_by_label("Name for seat 2").fill("South")
    page.locator("[name=games]").select_option("1")
    visitor.tap("Start the game")
    turns = []
    while len(turns) < 6:
        expect(visitor.stage).to_have_attribute("data-state", "covered")
        assert not re.search("hides|hiding|You guessed", page.locator("body").inner_html())
        turns.append(page.locator(".cover-screen b").inner_text())
        if len(turns) == 2:
            audit(visitor)
        visitor.tap(f"I am {turns[-1]}")
        assert visitor.state() == "deciding"
        if len(turns) == 3:
            page.reload()
            visitor.tap(f"I am {turns[-1]}")
            visitor.state()
        # Each has seen one cover a round, and the other's ticks are not theirs.
        expect(page.locator(".colour[aria-pressed=true]")).to_have_count((len(turns) + 1) // 2)
        visitor.commit(player_of("clues")(visitor, rng))
        if len(turns) < 6:
            visitor.tap(re.compile("^Pass to "))
    assert sorted(turns[:2]) == ["North", "South"]
    assert turns == turns[:2] * 3
    expect(visitor.prompt).to_contain_text(re.compile("(North|South) wins"))
    visitor.tap("Rematch")
    expect(visitor.stage).to_have_attribute("data-state", "covered")


@pytest.mark.parametrize("game", GAMES)
def test_resigning_asks_first_and_ends_a_game_of_two(seeded, visit, game):
    party = seeded.party(game, 2)
    visitor = visit(seeded).sit(party[0])
    visitor.tap(ROOM)
    visitor.tap("Resign")
    assert party[1].look()["status"] == "playing"
    visitor.tap(visitor.page.get_by_role("dialog", name="Resign this").locator(".primary"))
    expect(visitor.prompt).to_contain_text("Guest wins.")
    expect(visitor.prompt).to_contain_text("resigned")
    audit(visitor)


def test_a_tab_in_the_background_shows_when_it_is_your_turn(seeded, visit):
    party = seeded.party("clues", 2)
    rival = mover(party)
    visitor = visit(seeded).sit(party[1 - rival.seat])
    page, icon = visitor.page, visitor.page.locator("link[rel=icon]")
    visitor.stage.wait_for()
    visitor.hide(True)
    expect(page).to_have_title("Colorful Clues · prismbox")
    rival.play("lift 1 large")
    expect(page).to_have_title("● Your turn · Colorful Clues · prismbox")
    assert seeded.http.get(icon.get_attribute("href")).text.count("Your turn") == 1
    visitor.hide(False)
    expect(page).to_have_title("Colorful Clues · prismbox")
    expect(icon).to_have_attribute("href", "/page/icon.svg")


def test_the_turn_clock_counts_down_and_says_when_a_bot_has_moved(seeded, visit):
    party = seeded.party("clues", 2)
    late = mover(party)
    visitor = visit(seeded).sit(late)
    visitor.state()
    until(lambda: late.look()["seats"][late.seat]["connected"])
    party[0].ask("PUT", "/clock", json={"seconds": 30})
    expect(visitor.page.get_by_role("timer")).to_contain_text(" s")
    party[0].ask("PUT", "/clock", json={"seconds": 1})
    expect(visitor.alert).to_have_text("Time ran out, so a bot moved for you.")
    party[0].ask("PUT", "/clock", json={"seconds": 0})
    visitor.tap("Log")
    expect(visitor.page.get_by_role("dialog")).to_contain_text("Time ran out, so a bot moved for")


def test_a_clock_that_ran_out_on_everyone_stops_and_a_waiting_player_can_start_it(seeded, visit):
    party = seeded.party("clues", 2)
    first = mover(party)
    visitor = visit(seeded).sit(party[1 - first.seat])
    until(lambda: first.look()["seats"][1 - first.seat]["connected"])
    with first.live():
        party[0].ask("PUT", "/clock", json={"seconds": 1})
        visitor.tap("Start the clock again")
        until(lambda: first.look()["version"] > 2)


def test_sound_is_off_until_it_is_asked_for(seeded, visit):
    party = seeded.party("clues", 2)
    rival = mover(party)
    visitor = visit(seeded)
    visitor.page.add_init_script("window.notes = 0; OscillatorNode.prototype.start = () => notes++")
    visitor.page.add_init_script("OscillatorNode.prototype.stop = () => {}")
    visitor.sit(party[1 - rival.seat]).stage.wait_for()
    rival.play("lift 1 large")
    assert visitor.state() == "deciding"
    visitor.commit(player_of("clues")(visitor, Random(0)))
    assert visitor.page.evaluate("notes") == 0
    visitor.tap("Settings")
    visitor.page.get_by_label("Quiet sounds").check()
    audit(visitor)
    heard = visitor.page.evaluate("notes")
    rival.play("guess red orange yellow green")
    visitor.page.wait_for_function("heard => notes > heard", arg=heard)
