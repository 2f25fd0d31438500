"""A page on a bad connection, and one whose server dies."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hunter import answers_on, label
from tests.serving import mover

MOVES = re.compile(r"/moves\b")
UNSAVED = "Your move has not been saved yet"


@pytest.fixture
def about_to_move(seeded, visit):
    return with_a_wave_picked(seeded, visit)


def with_a_wave_picked(server, visit):
    caller = server.create("waves", ["human"])
    visitor = visit(server).sit(caller)
    visitor.tap(label(visitor, "3"))
    return visitor, caller


def assert_applied_once(visitor, caller):
    expect(visitor.page.locator(".answers button")).to_have_count(1)
    assert visitor.state() == "deciding"
    expect(visitor.alert).to_be_empty()
    assert (caller.look()["seq"], answers_on(visitor.page)[0].question) == (1, "3")


@pytest.mark.parametrize("arrives", [False, True], ids=["before the commit", "after the commit"])
def test_a_move_that_is_cut_off_warns_and_then_applies_once(about_to_move, arrives):
    visitor, caller = about_to_move

    def cut(route):
        if arrives:
            route.fetch()
        route.abort()

    visitor.page.route(MOVES, cut)
    visitor.tap("Send wave 3")
    expect(visitor.alert).to_contain_text(UNSAVED)
    assert caller.look()["seq"] == arrives
    visitor.page.unroute_all(behavior="wait")
    assert_applied_once(visitor, caller)


def test_a_stalled_move_is_pending_and_survives_a_reload(about_to_move):
    visitor, caller = about_to_move
    held = []
    visitor.page.route(MOVES, lambda route: held.append(route), times=1)
    visitor.tap("Send wave 3")
    expect(visitor.alert).to_contain_text(UNSAVED)
    expect(visitor.stage).to_have_attribute("data-state", "waiting")
    assert caller.look()["seq"] == 0
    visitor.page.reload()
    assert_applied_once(visitor, caller)


def test_a_move_made_while_the_server_is_dead_arrives_after_its_restart(own_server, visit):
    visitor, caller = with_a_wave_picked(own_server, visit)
    own_server.kill()
    expect(visitor.alert).to_contain_text("The connection is lost")
    visitor.tap("Send wave 3")
    expect(visitor.alert).to_contain_text(UNSAVED)
    own_server.start()
    assert_applied_once(visitor, caller)


def test_a_move_between_loading_and_subscribing_is_shown(server, visit):
    party = server.party("elements", 2)
    rival = mover(party)
    visitor = visit(server)

    def move_after_loading(route):
        loaded = route.fetch()
        rival.play("end")
        route.fulfill(response=loaded)

    visitor.page.route(re.compile(r"/api/tables/\w+\?since=0"), move_after_loading, times=1)
    visitor.sit(party[1 - rival.seat])
    # Sooner than the page's own check for missed moves.
    expect(visitor.stage).to_have_attribute("data-version", "1", timeout=9000)


def test_a_move_that_the_game_has_overtaken_gets_one_message(about_to_move):
    visitor, caller = about_to_move

    def overtake(route):
        caller.play("wave 9")
        route.continue_()

    visitor.page.route(MOVES, overtake, times=1)
    visitor.tap("Send wave 3")
    expect(visitor.alert).to_have_text("The game moved on before your move arrived.")
    assert [answer.question for answer in answers_on(visitor.page)] == ["9"]
