"""Whoever is shown a seat's secrets, everyone is told."""

import pytest

from prismbox.tables.calls import members, seats
from prismbox.tables.table import MAX_SEAT_CHANGES
from tests.pairs import pair
from tests.playing import GAMES
from tests.serving import mover
from tests.tables.people import guest_of, moved, seat_log


def given(page):
    entries = [each for each in page.look()["seat_log"] if each["what"] == "given"]
    return [(each["seat"], each["name_before"], each["name"]) for each in entries]


def test_a_bots_seat_that_is_given_away_and_a_move_to_another_device_are_logged(tables):
    host = tables.create("elements", ["human", "easy"])
    late = guest_of(host, "Late")
    host.call(seats.give_seat, seat=1, name="Late")
    moved(late, "m" * 32)
    assert seat_log(host) == [("given", "Late"), ("moved", "Late")]
    assert given(host) == [(1, "Pip", "Late")]


def test_a_removed_players_seat_can_be_followed_to_its_next_holder(tables):
    host, _ = tables.party("elements", 2)
    host.call(members.remove_person, name="Guest")
    guest_of(host, "Watcher")
    host.call(seats.give_seat, seat=1, name="Watcher")
    steps = [(each["name_before"], each["name"]) for each in host.look()["seat_log"]]
    assert steps == [("Guest", "Pip"), ("Pip", "Watcher")]


@pytest.mark.parametrize("game", GAMES)
def test_an_entry_follows_the_readers_own_events_and_is_not_sent_for_ever(tables, game):
    party = pair(tables, game)
    late = guest_of(party[0], "Late")
    heard = [len(each.look()["events"]) for each in (party[1], late)]
    party[0] = moved(party[0], f"{game:m<32}")
    first = mover(party)
    first.play(first.look()["legal_actions"][0])
    for reader, count in zip((party[1], late), heard, strict=True):
        assert [each["after"] for each in reader.look(count)["seat_log"]] == [count]
        assert reader.look(count + 1)["seat_log"] == []


def test_the_log_has_an_end_and_play_goes_on(tables):
    host = tables.create("waves", ["human"])
    for number in range(MAX_SEAT_CHANGES):
        host.call(seats.set_stand_in, seat=0, on=number % 2 == 0)
    assert host.refused(seats.set_stand_in, seat=0, on=True).code == "too_long"
    assert host.play("wave 3")["seq"] == 1
