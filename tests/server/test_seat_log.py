"""Whoever is shown a seat's secrets, everyone is told."""

import pytest

from prismbox.server.table import MAX_SEAT_CHANGES
from tests.pairs import pair
from tests.playing import GAMES
from tests.server.rooms import guest_of, moved, ok, peek, seat_log
from tests.serving import Server, mover, refusal


def given(caller):
    entries = [each for each in caller.look()["seat_log"] if each["what"] == "given"]
    return [(each["seat"], each["name_before"], each["name"]) for each in entries]


def test_a_look_at_an_away_rivals_seat_is_in_everyones_log_after_a_restart(db, tmp_path):
    with Server(tmp_path, db=db) as server:
        tables = [pair(server, game) for game in GAMES]
        for host, _ in tables:
            peek(host, 1)
            ok(host, "POST", "/removals", name="Watcher")
        server.kill()
        server.start()
        for host, rival in tables:
            for reader in (host, rival, host.spectator()):
                assert given(reader) == [(1, "Guest", "Watcher"), (1, "Watcher", "Guest")]


def test_so_is_a_bots_seat_that_is_given_away_and_a_move_to_another_device(server):
    host = server.create("elements", ["human", "easy"])
    late = guest_of(host, "Late")
    ok(host, "PUT", "/seats/1/person", name="Late")
    moved(late, "m" * 32)
    assert seat_log(host) == [("given", "Late"), ("moved", "Late")]
    assert given(host) == [(1, "Bot 1", "Late")]


def test_a_removed_players_seat_can_be_followed_to_its_next_holder(server):
    host, _ = server.party("elements", 2)
    ok(host, "POST", "/removals", name="Guest")
    guest_of(host, "Watcher")
    ok(host, "PUT", "/seats/1/person", name="Watcher")
    steps = [(each["name_before"], each["name"]) for each in host.look()["seat_log"]]
    assert steps == [("Guest", "Bot 1"), ("Bot 1", "Watcher")]


@pytest.mark.parametrize("game", GAMES)
def test_an_entry_follows_the_readers_own_events_and_is_not_sent_for_ever(server, game):
    party = pair(server, game)
    late = guest_of(party[0], "Late")
    heard = [len(each.look()["events"]) for each in (party[1], late)]
    party[0] = moved(party[0], f"{game:m<32}")
    first = mover(party)
    first.play(first.look()["legal_actions"][0])
    for reader, count in zip((party[1], late), heard, strict=True):
        assert [each["after"] for each in reader.look(count)["seat_log"]] == [count]
        assert reader.look(count + 1)["seat_log"] == []


def test_the_log_has_an_end_and_play_goes_on(server):
    host = server.create("waves", ["human"])
    for number in range(MAX_SEAT_CHANGES):
        ok(host, "PUT", "/seats/0/stand-in", on=number % 2 == 0)
    assert refusal(host.ask("PUT", "/seats/0/stand-in", json={"on": True}))[1] == "too_long"
    assert host.play("wave 3")["seq"] == 1
