"""What survives `kill -9`."""

import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import httpx
import pytest

import prismbox
from tests.pairs import OPTIONS, about_to_draw, pair
from tests.playing import GAMES
from tests.serving import mover, until

pytestmark = pytest.mark.slow

TABLES = {
    "clues": (["human", "easy", "easy"], {"games": 12}),
    "elements": (["human", "easy", "easy"], {"closing_turns": True}),
    "spectrum": (["human", "easy", "easy"], {"rounds": 2}),
    "waves": (["human", "easy"], {"master": "computer"}),
}


def stored_moves(server, caller):
    return server.sql("SELECT seats FROM moves WHERE table_id = ? ORDER BY version", caller.id)


@pytest.mark.parametrize("game", TABLES)
def test_every_acknowledged_move_survives_a_kill_and_the_bots_carry_on(own_server, game):
    seats, options = TABLES[game]
    caller, rng, acknowledged = own_server.create(game, seats, **options), Random(0), []

    def play_until_cut_off():
        while True:
            offered = caller.turn()["legal_actions"]
            action = rng.choice([each for each in offered if each != "solve"])
            acknowledged.append((action, caller.play(action)))

    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(play_until_cut_off)
        until(lambda: len(acknowledged) >= 3 or playing.done())
        own_server.process.kill()
        assert isinstance(playing.exception(), httpx.TransportError)
    own_server.kill()
    own_server.start()

    last, now = acknowledged[-1][1], caller.look()
    assert last["status"] == "playing"
    assert now["seq"] >= last["seq"] == len(acknowledged)
    assert now["events"][: len(last["events"])] == last["events"]
    caller.finish(rng)
    record = caller.ask("GET", "/record").json()
    made = [step["action"] for step in record["actions"] if step["seat"] == 0]
    assert made[: len(acknowledged)] == [action for action, _ in acknowledged]
    assert prismbox.replay(record).is_over


def test_a_draw_stands_in_every_game(own_server):
    draws = []
    for game in GAMES:
        caller, action = about_to_draw(own_server, game)
        draws.append((caller, action, caller.look(), caller.play(action)))
    own_server.kill()
    own_server.start()
    for caller, action, before, drawn in draws:
        assert caller.look() == drawn
        assert drawn["view"] != before["view"]
        assert caller.send(action, seq=0).json() == drawn


def just_after_a_bots_move(server, game):
    caller = server.create(game, ["human", "easy"], **OPTIONS.get(game, {}))
    while (seen := caller.turn())["version"] == seen["seq"]:
        caller.play(seen["legal_actions"][0])
    return caller, seen["version"]


def test_a_bot_whose_turn_it_was_moves_once_with_no_page_open_in_every_game(own_server):
    tables = [just_after_a_bots_move(own_server, game) for game in GAMES]
    own_server.kill()
    # As if it had died while the bots were thinking.
    for caller, version in tables:
        own_server.sql("DELETE FROM moves WHERE table_id = ? AND version = ?", caller.id, version)
    own_server.sql("UPDATE tables SET is_due = 1")
    own_server.start()
    until(lambda: all(len(stored_moves(own_server, each)) >= at for each, at in tables))
    for caller, version in tables:
        assert caller.turn()["version"] == version
        assert stored_moves(own_server, caller)[-1] == ("[1]",)


def test_a_timer_or_a_turn_clock_starts_afresh_after_an_outage_and_fires_once(own_server):
    party = own_server.party("clues", 2, simultaneous=True, timer=20)
    party[0].play("lift 1 large")
    clocked = []
    for game in GAMES:
        both = pair(own_server, game)
        assert both[0].ask("PUT", "/clock", json={"seconds": 300}).status_code == 200
        clocked.append((late := mover(both), both[1 - late.seat]))
    own_server.kill()
    own_server.sql("UPDATE tables SET deadline = ?", time.time() - 1000)
    own_server.sql("UPDATE tables SET turn_clock = 10 WHERE turn_clock > 0")
    started = time.time()
    own_server.start()
    until(lambda: len(stored_moves(own_server, party[0])) > 1)
    # The bot that now stands in finishes the turn, which may take it several moves.
    versions = [other.turn()["version"] for _, other in clocked]
    since = "SELECT min(made_at) FROM moves WHERE table_id = ? AND made_at > ?"
    for caller, seconds in [(party[0], 20), *((late, 10) for late, _ in clocked)]:
        assert own_server.sql(since, caller.id, started)[0][0] >= started + seconds
    own_server.kill()
    own_server.start()

    seen = party[1].look()
    assert (seen["version"], seen["seq"], seen["to_act"]) == (2, 1, [1])
    assert 0 < seen["seconds_left"] <= 15, "Whoever is late may still guess (Clues 20)."
    assert party[1].send("lift 2 large", seq=0).status_code == 409
    for (_, other), version in zip(clocked, versions, strict=True):
        seen = other.look()
        assert (seen["version"], seen["seq"], seen["to_act"]) == (version, 0, [other.seat])
        assert seen["seconds_left"] is None, "Nobody is waiting for them."


def test_a_waiting_room_keeps_who_has_come(own_server):
    host = own_server.create("spectrum", ["human"] * 3)
    guest = host.join()
    before = guest.look()
    own_server.kill()
    own_server.start()
    assert guest.look() == before
    assert host.join().look()["status"] == "playing"
