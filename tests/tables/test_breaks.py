"""A break or an outage costs no match: stand-ins and clocks run only for a person who waits."""

import prismbox
from prismbox.games import waves
from prismbox.tables.bot_driver import LONGEST_GAP
from prismbox.tables.calls import members, play, seats
from prismbox.tables.position import Position
from prismbox.tables.rooms.plans import Plan
from tests.games.waves.mines import MINE
from tests.pairs import OPTIONS, pair
from tests.playing import GAMES
from tests.serving import mover
from tests.tables.people import GUESS, rest, seat_log


def stays(*pages):
    """Returns whether an hour passes with no move at any of their tables."""
    before = [each.look()["version"] for each in pages]
    pages[0].tables.wait(3600)
    return [each.look()["version"] for each in pages] == before


def among_bots(tables, game):
    return tables.create(game, ["human", "easy", "easy"], **OPTIONS.get(game, {}))


def test_among_bots_a_stand_in_waits_and_the_bots_make_their_own_moves(tables):
    pages = [among_bots(tables, game) for game in GAMES]
    for page in pages:
        page.play(page.turn()["legal_actions"][0])
        rest(page)
        page.turn()
    assert stays(*pages)
    for page in pages:
        seen = page.look()
        assert (seen["status"], seen["seq"], seen["to_act"]) == ("playing", 1, [0])
        assert seen["room"]["stand_ins_wait"]
        assert not page.play(seen["legal_actions"][0])["room"]["stand_ins_wait"]


def test_among_bots_the_turn_clock_does_not_run(tables):
    pages = [among_bots(tables, game) for game in GAMES]
    for page in pages:
        page.call(seats.set_clock, seconds=1)
        assert page.turn()["seconds_left"] is None
    assert stays(*pages)


def test_when_everyone_has_left_the_clock_fires_once(tables):
    parties = [pair(tables, game) for game in GAMES]
    lates = [mover(party) for party in parties]
    for party in parties:
        party[0].call(seats.set_clock, seconds=1)
    others = [party[1 - late.seat] for party, late in zip(parties, lates, strict=True)]
    for other in others:
        other.turn()
    assert stays(*others)
    for other in others:
        assert (other.look()["seq"], other.look()["seconds_left"]) == (0, None)
        assert [what for what, _ in seat_log(other)] == ["timed_out", "stand_in"]


def test_with_every_page_left_open_the_clock_stops_until_a_player_starts_it(tables):
    party = pair(tables, "clues")

    def watch_it_stop(version):
        with party[0].live() as feed, party[1].live():
            party[version // 2 - 1].call(seats.set_clock, seconds=1)
            tables.until(lambda: feed.latest["room"]["is_time_stopped"])
            assert feed.latest["version"] == version
            assert stays(party[0])

    watch_it_stop(2)
    tables.restart()
    assert stays(party[0])
    watch_it_stop(4)
    assert mover(party).play(GUESS)["seconds_left"] is not None


def test_nobody_waits_who_has_made_their_last_move_and_left(tables):
    party = tables.party("clues", 3)
    party[0].call(members.remove_person, name="Guest 2")
    tables.until(lambda: party[0].look()["to_act"] != [2])
    (done := mover(party)).play(GUESS)
    rest(last := party[1 - done.seat])
    last.turn()

    master = tables.create("waves", ["human", "human", "easy"], master="player")
    hunter = master.join()
    master.play(*waves.actions(MINE))
    with hunter.live() as feed:
        master.call(seats.set_clock, seconds=1)
        tables.until(lambda: feed.latest["room"]["is_time_stopped"])
        assert stays(last, hunter)
    assert (last.look()["seq"], hunter.look()["seq"]) == (0, 1)


def test_two_stand_ins_wait_until_either_person_is_back(tables):
    party = pair(tables, "spectrum")
    first = mover(party)
    second = party[1 - first.seat]
    rest(second)
    rest(first)
    assert stays(first)
    second.call(seats.set_stand_in, seat=second.seat, on=False)
    assert second.turn()["version"] > 0


def test_someone_who_has_no_more_turns_is_waiting_only_while_they_are_there(tables):
    resigned, playing, _ = party = tables.party("clues", 3)
    party[0].call(members.remove_person, name="Guest 2")
    resigned.call(play.resign)
    rest(playing)
    playing.turn()
    assert stays(playing)
    with resigned.live() as feed:
        tables.until(lambda: feed.latest["result"])


def test_a_games_timer_stops_once_it_has_run_out_on_every_person():
    game = prismbox.load("clues", players=3, simultaneous=True, timer=30, games=3)
    roster = Plan(game, ["human", "human", "easy"], sharers=["South"]).first_roster("North", "hash")
    start = Position.opening(game.new(1), roster, 0, 0).after_move(2, ["lift 1 large"], 15)
    assert start.deadline == 30
    assert start.after_move(0, ["lift 2 large"], 20).after_expiry([], 30).deadline == 45
    stopped = start.after_expiry([], 30)
    assert (stopped.to_act, stopped.deadline, stopped.is_due) == ([0, 1], None, False)
    assert stopped.with_clock_restarted(99).deadline is None
    assert stopped.with_roster(stopped.roster.with_guest("", "other", "Guest"), 99).deadline is None
    assert (
        stopped.with_nobody_idle().after_move(0, ["guess red orange yellow green"], 100).deadline
        == 115
    )
    resting = start.with_stand_in(0, "easy", 20).with_stand_in(1, "easy", 20)
    assert (resting.deadline, resting.is_due) == (None, False)


def test_the_clock_starts_afresh_when_the_computer_wakes(tables):
    late = mover(party := pair(tables, "clues"))
    party[0].call(seats.set_clock, seconds=3)
    tables.suspend(LONGEST_GAP + 0.5)
    tables.wait(2.9)
    assert late.look()["seq"] == 0
    tables.wait(0.2)
    assert late.look()["seq"] == 1
