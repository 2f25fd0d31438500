"""A break or an outage costs no match: stand-ins and clocks run only for a person who waits."""

import signal
import time

import pytest

import prismbox
from prismbox.games import waves
from prismbox.server.plans import Plan
from prismbox.server.position import Position
from prismbox.server.steward import LONGEST_GAP
from tests.games.waves.mines import MINE
from tests.pairs import OPTIONS, pair
from tests.playing import GAMES
from tests.server.rooms import GUESS, ok, seat_log
from tests.serving import mover, until

# Long enough for hundreds of bots' moves.
A_WHILE = 1.5


def stays(*callers):
    """Whether no move is made at any of their tables."""
    before = [each.look()["version"] for each in callers]
    time.sleep(A_WHILE)
    return [each.look()["version"] for each in callers] == before


def rest(caller):
    ok(caller, "PUT", f"/seats/{caller.seat}/stand-in", on=True)


def among_bots(server, game):
    return server.create(game, ["human", "easy", "easy"], **OPTIONS.get(game, {}))


def test_among_bots_a_stand_in_waits_and_the_bots_make_their_own_moves(server):
    callers = [among_bots(server, game) for game in GAMES]
    for caller in callers:
        caller.play(caller.turn()["legal_actions"][0])
        rest(caller)
        caller.turn()
    assert stays(*callers)
    for caller in callers:
        seen = caller.look()
        assert (seen["status"], seen["seq"], seen["to_act"]) == ("playing", 1, [0])
        assert seen["room"]["stand_ins_wait"]
        assert not caller.play(seen["legal_actions"][0])["room"]["stand_ins_wait"]


def test_among_bots_the_turn_clock_does_not_run(server):
    callers = [among_bots(server, game) for game in GAMES]
    for caller in callers:
        ok(caller, "PUT", "/clock", seconds=1)
        assert caller.turn()["seconds_left"] is None
    assert stays(*callers)


def test_when_everyone_has_left_the_clock_fires_once(server):
    parties = [pair(server, game) for game in GAMES]
    lates = [mover(party) for party in parties]
    for party in parties:
        ok(party[0], "PUT", "/clock", seconds=1)
    others = [party[1 - late.seat] for party, late in zip(parties, lates, strict=True)]
    for other in others:
        other.turn()
    assert stays(*others)
    for other in others:
        assert (other.look()["seq"], other.look()["seconds_left"]) == (0, None)
        assert [what for what, _ in seat_log(other)] == ["timed_out", "stand_in"]


def test_with_every_page_left_open_the_clock_stops_until_a_player_starts_it(own_server):
    party = pair(own_server, "clues")

    def watch_it_stop(version):
        with party[0].live() as next_message, party[1].live() as other:
            next_message(), other()
            ok(party[version // 2 - 1], "PUT", "/clock", seconds=1)
            until(
                lambda: (
                    (seen := next_message())["version"] == version
                    and seen["room"]["is_time_stopped"]
                )
            )
            assert stays(party[0])

    watch_it_stop(2)
    own_server.kill()
    own_server.start()
    assert stays(party[0])
    watch_it_stop(4)
    assert mover(party).play(GUESS)["seconds_left"] is not None


def test_nobody_waits_who_has_made_their_last_move_and_left(server):
    party = server.party("clues", 3)
    ok(party[0], "POST", "/removals", name="Guest 2")
    until(lambda: party[0].look()["to_act"] != [2])
    (done := mover(party)).play(GUESS)
    rest(last := party[1 - done.seat])
    last.turn()

    master = server.create("waves", ["human", "human", "easy"], master="player")
    hunter = master.join()
    master.play(*waves.actions(MINE))
    with hunter.live() as next_message:
        next_message()
        ok(master, "PUT", "/clock", seconds=1)
        until(lambda: next_message()["room"]["is_time_stopped"])
        assert stays(last, hunter)
    assert (last.look()["seq"], hunter.look()["seq"]) == (0, 1)


def test_two_stand_ins_wait_until_either_person_is_back(server):
    party = pair(server, "spectrum")
    first = mover(party)
    second = party[1 - first.seat]
    rest(second)
    rest(first)
    assert stays(first)
    ok(second, "PUT", f"/seats/{second.seat}/stand-in", on=False)
    assert second.turn()["version"] > 0


def test_someone_who_has_no_more_turns_is_waiting_only_while_they_are_there(server):
    resigned, playing, _ = party = server.party("clues", 3)
    ok(party[0], "POST", "/removals", name="Guest 2")
    ok(resigned, "POST", "/resign")
    rest(playing)
    playing.turn()
    assert stays(playing)
    with resigned.live() as next_message:
        until(lambda: next_message()["result"])


def test_a_games_timer_stops_once_it_has_run_out_on_every_person():
    game = prismbox.load("clues", players=3, simultaneous=True, timer=30, games=3)
    company = Plan(game, ["human", "human", "easy"], sharers=["South"]).first_company(
        "North", "hash"
    )
    start = Position.opening(game.new(1), company, 0, 0).playing(2, ["lift 1 large"], 15)
    assert start.deadline == 30
    assert start.playing(0, ["lift 2 large"], 20).expiring([], 30).deadline == 45
    stopped = start.expiring([], 30)
    assert (stopped.to_act, stopped.deadline, stopped.is_due) == ([0, 1], None, False)
    assert stopped.with_time_afresh(99).deadline is None
    assert stopped.among(stopped.company.welcoming("", "other", "Guest"), 99).deadline is None
    assert stopped.attended().playing(0, ["guess red orange yellow green"], 100).deadline == 115
    resting = start.standing_in(0, "easy", 20).standing_in(1, "easy", 20)
    assert (resting.deadline, resting.is_due) == (None, False)


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="It suspends a process.")
def test_the_clock_starts_afresh_when_the_computer_wakes(own_server):
    late = mover(party := pair(own_server, "clues"))
    ok(party[0], "PUT", "/clock", seconds=3)
    own_server.process.send_signal(signal.SIGSTOP)
    time.sleep(LONGEST_GAP + 0.5)
    own_server.process.send_signal(signal.SIGCONT)
    woke = time.time()
    (made_at,), *_ = until(lambda: own_server.sql("SELECT made_at FROM moves ORDER BY version"))
    assert made_at - woke > 2.5
    assert late.look()["seq"] == 1
