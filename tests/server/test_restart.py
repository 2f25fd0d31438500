"""What survives `kill -9`."""

import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import httpx
import pytest

import prismbox
from tests.serving import buyer, until

TABLES = {
    "clues": (["human", "easy", "easy"], {"games": 6}),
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


def test_a_draw_stands(own_server):
    caller = buyer(own_server)
    before, drawn = caller.look(), caller.play("buy mixed")
    own_server.kill()
    own_server.start()
    assert caller.look() == drawn
    assert drawn["view"] != before["view"]
    assert caller.send("buy mixed", seq=0).json() == drawn


def test_a_bot_whose_turn_it_was_moves_once_with_no_page_open(own_server):
    caller = own_server.create("clues", ["human", "easy"])
    if caller.turn()["version"] == 0:
        caller.play("lift 1 large")
    version = caller.turn()["version"]
    own_server.kill()
    # As if it had died while the bot was thinking.
    own_server.sql("DELETE FROM moves WHERE version = ?", version)
    own_server.sql("UPDATE tables SET is_due = 1")
    own_server.start()
    until(lambda: len(stored_moves(own_server, caller)) >= version)
    assert (caller.turn()["version"], stored_moves(own_server, caller)[-1]) == (version, ("[1]",))


def test_a_deadline_that_passed_while_it_was_down_fires_once(own_server):
    party = own_server.party("clues", 2, simultaneous=True, timer=120)
    assert 100 < party[0].play("lift 1 large")["seconds_left"] <= 120
    own_server.kill()
    own_server.sql("UPDATE tables SET deadline = ?", time.time() - 1000)
    own_server.start()
    until(lambda: len(stored_moves(own_server, party[0])) > 1)
    own_server.kill()
    own_server.start()
    seen = party[1].look()
    assert (seen["version"], seen["seq"], seen["to_act"]) == (2, 1, [1])
    assert 0 < seen["seconds_left"] <= 15, "Whoever is late may still guess (Clues 20)."
    assert party[1].send("lift 2 large", seq=0).status_code == 409


def test_a_waiting_room_keeps_who_has_come(own_server):
    host = own_server.create("spectrum", ["human"] * 3)
    guest = host.join()
    before = guest.look()
    own_server.kill()
    own_server.start()
    assert guest.look() == before
    assert host.join().look()["status"] == "playing"
