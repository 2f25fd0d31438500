"""The waiting room, names and rematches."""

import pytest

from prismbox.tables.calls import play, rooms, seats
from tests.tables.hosting import Page, Refused
from tests.tables.people import guess_out, names


def test_nobody_sees_the_deal_or_moves_until_every_seat_is_filled(tables):
    host = tables.create("elements", ["human", "human", "easy"])
    waiting = host.look()
    assert (waiting["status"], waiting["view"], waiting["events"]) == ("waiting", None, [])
    assert names(host) == ["Host", None, "Pip"]
    assert host.refused(play.move, seq=0, actions=["end"]).code == "not_started"
    assert host.join().seat == 1
    assert host.look()["status"] == "playing"


def test_of_many_who_come_for_the_last_seat_one_gets_it(tables):
    outside = tables.create("spectrum", ["human", "human"]).spectator()
    replies = tables.at_once(outside.request(rooms.join) for _ in range(6))
    assert [reply.code for reply in replies if isinstance(reply, Refused)] == ["table_full"] * 5
    assert (outside.look()["seat"], outside.look()["legal_actions"]) == (None, [])


def test_only_the_host_gives_a_seat_to_a_bot_and_never_a_persons(tables):
    host = tables.create("clues", ["human"] * 4)
    guest = host.join()
    assert guest.refused(seats.fill_seat, seat=2, kind="easy").code == "host_only"
    assert host.refused(seats.fill_seat, seat=1, kind="easy").code == "seat_taken"
    assert host.refused(seats.fill_seat, seat=-1, kind="easy").code == "bad_seats"
    for seat, kind in [(2, "easy"), (2, "human"), (3, "easy"), (2, "random")]:
        assert host.look()["status"] == "waiting"
        host.call(seats.fill_seat, seat=seat, kind=kind)
    assert [seat["kind"] for seat in host.look()["seats"]] == ["human", "human", "random", "easy"]
    assert host.refused(seats.fill_seat, seat=2, kind="human").code == "seat_taken"


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ("  North   Star ", "North Star"),
        ("host", "host 2"),
        ("You", "You 2"),
        ("", "Player 2"),
        ("\u200b", "Player 2"),
        ("\u202eturned", "turned"),
        ("'); DROP TABLE seats; --", "'); DROP TABLE seats; --"),
        ("光 🌈", "光 🌈"),
    ],
)
def test_a_name_is_kept_as_text_and_told_apart_from_the_others(tables, given, shown):
    assert names(tables.create("clues", ["human", "human"]).join(given)) == ["Host", shown]


def test_a_rematch_keeps_the_options_the_seats_and_the_bots(tables):
    host = tables.create("clues", ["human", "easy", "human"], noise=20)
    guest = host.join()
    assert guest.refused(rooms.rematch).code == "not_over"
    guess_out([host, None, guest])

    asked = guest.call(rooms.rematch)
    assert guest.call(rooms.rematch) == asked
    new = Page(tables, asked["id"], token=guest.token)
    assert (new.look()["seat"], new.look()["status"]) == (2, "waiting")
    assert host.look()["room"]["next_table"] == {"id": new.id, "game": "clues"}
    assert host.call(rooms.rematch) == asked
    assert new.look()["status"] == "playing"
    assert (names(new), new.look()["options"]) == (names(host), host.look()["options"])
