"""A page on a bad connection, and one whose server dies."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.users.hunter import answers_on, label
from tests.browser.users.players import player_of
from tests.pairs import pair
from tests.playing import GAMES
from tests.serving import mover, until

MOVES = re.compile(r"/moves\b")
UNSAVED = "Your move has not been saved yet"
STALL = 1500  # milliseconds that the page waits before it warns, and before it sends again


def with_a_move_picked(server, visit, game):
    """A visitor, their seat, and the button that plays the move."""
    caller = server.create(game, ["human"]) if game == "waves" else mover(pair(server, game))
    visitor = visit(server)
    visitor.page.clock.install()
    assert visitor.sit(caller).state() == "deciding"
    if game != "waves":
        return visitor, caller, player_of(game)(visitor, Random(0))
    visitor.tap(label(visitor, "3"))
    return visitor, caller, "Send wave 3"


def assert_applied_once(visitor, caller):
    expect(visitor.stage).to_have_attribute("data-version", "1")
    expect(visitor.alert).to_be_empty()
    seen = caller.look()
    assert (seen["seq"], seen["version"]) == (1, 1)
    state = "deciding" if seen["legal_actions"] else "waiting"
    expect(visitor.stage).to_have_attribute("data-state", state)
    if seen["game"] == "waves":
        assert [answer.question for answer in answers_on(visitor.page)] == ["3"]


@pytest.mark.parametrize("arrives", [False, True], ids=["before the commit", "after the commit"])
@pytest.mark.parametrize("game", GAMES)
def test_a_move_that_is_cut_off_warns_and_then_applies_once(seeded, visit, game, arrives):
    visitor, caller, button = with_a_move_picked(seeded, visit, game)
    page = visitor.page

    def cut(route):
        if arrives:
            route.fetch()
        route.abort()

    page.route(MOVES, cut)
    with page.expect_event("requestfailed", lambda request: MOVES.search(request.url)):
        visitor.tap(button)
    page.clock.fast_forward(STALL)
    expect(visitor.alert).to_contain_text(UNSAVED)
    assert caller.look()["seq"] == arrives
    page.unroute_all(behavior="wait")
    page.clock.fast_forward(STALL)
    assert_applied_once(visitor, caller)


@pytest.mark.parametrize("game", GAMES)
def test_a_stalled_move_is_pending_and_survives_a_reload(seeded, visit, game):
    visitor, caller, button = with_a_move_picked(seeded, visit, game)
    held = []
    visitor.page.route(MOVES, lambda route: held.append(route), times=1)
    visitor.tap(button)
    visitor.page.clock.fast_forward(STALL)
    expect(visitor.alert).to_contain_text(UNSAVED)
    expect(visitor.stage).to_have_attribute("data-state", "waiting")
    assert caller.look()["seq"] == 0
    visitor.page.reload()
    assert_applied_once(visitor, caller)


def test_a_move_made_while_the_server_is_dead_arrives_after_its_restart(own_server, visit):
    visitor, caller, button = with_a_move_picked(own_server, visit, "waves")
    own_server.kill()
    expect(visitor.alert).to_contain_text("The connection is lost")
    visitor.tap(button)
    expect(visitor.alert).to_contain_text(UNSAVED)
    own_server.start()
    assert_applied_once(visitor, caller)


@pytest.mark.parametrize("game", GAMES)
def test_a_move_between_loading_and_subscribing_is_shown(server, visit, game):
    party = pair(server, game)
    rival = mover(party)
    visitor = visit(server)

    def move_after_loading(route):
        loaded = route.fetch()
        rival.play(rival.look()["legal_actions"][0])
        route.fulfill(response=loaded)

    visitor.page.route(re.compile(r"/api/tables/\w+\?since=0"), move_after_loading, times=1)
    visitor.sit(party[1 - rival.seat])
    # Sooner than the page's own check for missed moves.
    expect(visitor.stage).to_have_attribute("data-version", "1", timeout=9000)


def test_a_move_that_the_game_has_overtaken_gets_one_message(seeded, visit):
    visitor, caller, button = with_a_move_picked(seeded, visit, "waves")

    def overtake(route):
        caller.play("wave 9")
        route.continue_()

    visitor.page.route(MOVES, overtake, times=1)
    visitor.tap(button)
    expect(visitor.alert).to_have_text("The game moved on before your move arrived.")
    assert [answer.question for answer in until(lambda: answers_on(visitor.page))] == ["9"]


def lose_replies(visitor, path, **more):
    def lose(route):
        route.fetch()
        route.abort()

    visitor.page.route(re.compile(f"/api/.*{path}$"), lose, **more)


def test_changes_to_a_room_wait_for_a_slow_reply_and_are_each_sent_once(seeded, visit):
    host = seeded.create("clues", ["human"] * 4)
    visitor, held, sent = visit(seeded).sit(host), [], []
    seats = re.compile(r"/seats/(\d)")

    def hold_the_first(route):
        sent.append(seats.search(route.request.url)[1])
        if held:
            route.continue_()
        else:
            held.append(route)

    visitor.page.route(seats, hold_the_first)
    for seat in (2, 2, 3, 3):
        row = visitor.page.get_by_role("group", name=f"Seat {seat}")
        visitor.tap(row.get_by_text("Add a bot"))
    until(lambda: visitor.page.wait_for_timeout(10) or held)
    assert sent == ["1"]
    held[0].continue_()
    expect(visitor.page.locator("main")).to_contain_text("Waiting for 1 more player")
    assert sent == ["1", "2"]


@pytest.mark.parametrize("width", [360, 1280])
def test_a_link_that_loads_late_moves_no_button_of_its_sheet(seeded, visit, width):
    visitor, held = visit(seeded, width).sit(seeded.create("clues", ["human", "easy"])), []
    visitor.page.route(re.compile(r"/invite\b"), lambda route: held.append(route))
    visitor.tap("Game")
    buttons = [visitor.button(name) for name in ("Close", "Resign")]
    before = [each.bounding_box() for each in buttons]
    until(lambda: visitor.page.wait_for_timeout(10) or held)[0].continue_()
    visitor.page.get_by_label("Invite link", exact=True).wait_for()
    assert [each.bounding_box() for each in buttons] == before


@pytest.mark.parametrize("lost", [1, None], ids=["one reply", "every reply"])
def test_a_join_whose_reply_is_lost_keeps_its_seat(server, visit, lost):
    host = server.create("elements", ["human"] * 2)
    visitor = visit(server).open(f"/t/{host.id}")
    lose_replies(visitor, "/join", times=lost)
    visitor.tap("Take a seat")
    expect(visitor.page.locator(".hand")).to_be_visible()
    assert len(host.look()["room"]["people"]) == 2


def test_a_join_that_is_cut_off_by_a_reload_keeps_its_seat(server, visit):
    host = server.create("elements", ["human"] * 2)
    # A phone on plain HTTP lacks most of `crypto`.
    visitor = visit(server, host="phone.local").open(f"/t/{host.id}")
    held = []
    visitor.button("Take a seat").wait_for()
    visitor.page.route(re.compile("/api/"), lambda route: held.append(route))
    with visitor.page.expect_request(re.compile("/join$")) as sent:
        visitor.tap("Take a seat")
    visitor.page.goto("about:blank")
    visitor.page.unroute_all(behavior="ignoreErrors")
    host.spectator().ask("POST", "/join", json=sent.value.post_data_json).raise_for_status()
    visitor.open(f"/t/{host.id}")
    expect(visitor.page.locator(".hand")).to_be_visible()


def test_a_seat_is_found_once_the_network_is_back(server, visit):
    host = server.create("elements", ["human"] * 2)
    visitor = visit(server).open(f"/t/{host.id}")
    visitor.button("Take a seat").wait_for()
    visitor.page.route(re.compile("/api/"), lambda route: route.abort())
    lose_replies(visitor, "/join")
    with visitor.page.expect_event("requestfailed", lambda request: request.method == "GET"):
        visitor.tap("Take a seat")
    visitor.page.unroute(re.compile("/api/"))
    expect(visitor.page.locator(".hand")).to_be_visible()


def test_a_seat_that_moved_here_unanswered_is_found_by_the_tables_own_link(server, visit):
    old = server.create("waves", ["human"])
    link = old.ask("POST", "/handover", json={"notes": {}}).json()["url"]
    visitor = visit(server).open(link.removeprefix(server.url))
    lose_replies(visitor, "/handover")
    visitor.tap("Move my seat here")
    expect(visitor.page.get_by_role("alert")).to_contain_text("cannot be reached")
    visitor.tap("Only watch")
    assert visitor.state() == "deciding"


def test_a_table_whose_reply_is_lost_is_the_one_that_a_later_try_opens(own_server, visit):
    visitor = visit(own_server)
    lose_replies(visitor, "rooms")
    visitor.play_now("waves")
    expect(visitor.page.get_by_role("alert")).to_contain_text("cannot be reached")
    visitor.page.unroute_all(behavior="wait")
    visitor.play_now("waves").state()
    assert own_server.sql("SELECT id FROM tables") == [(visitor.table,)]
    visitor.play_now("waves").state()
    assert len(own_server.sql("SELECT id FROM tables")) == 2


def test_a_page_with_a_healthy_socket_sends_no_requests_and_replaces_a_dead_one(server, visit):
    party = pair(server, "clues")
    rival, visitor = mover(party), visit(server)
    page, requests, pongs, is_dead = visitor.page, [], [], []

    def carry(socket):
        far, number = socket.connect_to_server(), len(is_dead)
        is_dead.append(False)

        def pass_on(message):
            if not is_dead[number]:
                socket.send(message)
                pongs.append(message)

        far.on_message(pass_on)

    page.route_web_socket(re.compile("/live$"), carry)
    page.clock.install()
    visitor.sit(party[1 - rival.seat]).stage.wait_for()

    def hear(count):
        until(lambda: page.wait_for_timeout(50) or len(pongs) >= count or requests)

    hear(1)
    page.on("request", lambda request: requests.append(request.url))
    for count in range(2, 6):
        page.clock.fast_forward(10_000)
        hear(count)
    assert (requests, is_dead) == ([], [False])

    is_dead[0] = True
    rival.play("lift 1 large")
    page.clock.run_for(16_000)
    expect(visitor.stage).to_have_attribute("data-version", "1")
