"""The waiting room, names and rematches."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.serving import Caller, refusal


def names(caller):
    return [seat["name"] for seat in caller.look()["seats"]]


def test_nobody_sees_the_deal_or_moves_until_every_seat_is_filled(server):
    host = server.create("elements", ["human", "human", "easy"])
    waiting = host.look()
    assert (waiting["status"], waiting["view"], waiting["events"]) == ("waiting", None, [])
    assert names(host) == ["Host", None, "Bot 1"]
    assert refusal(host.send("end"))[:2] == (409, "not_started")
    assert host.join().seat == 1
    assert host.look()["status"] == "playing"


def test_of_many_who_come_for_the_last_seat_one_gets_it(server):
    outside = server.create("spectrum", ["human", "human"]).spectator()
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda _: outside.ask("POST", "/join", json={}), range(6)))
    assert sorted(reply.status_code for reply in replies) == [200, *[409] * 5]
    assert (outside.look()["seat"], outside.look()["legal_actions"]) == (None, [])


def test_only_the_host_gives_a_seat_to_a_bot_and_never_a_persons(server):
    host = server.create("clues", ["human"] * 4)
    guest, bot = host.join(), {"kind": "easy"}
    assert refusal(guest.ask("PUT", "/seats/2", json=bot))[:2] == (403, "host_only")
    assert refusal(host.ask("PUT", "/seats/1", json=bot))[:2] == (409, "seat_taken")
    assert refusal(host.ask("PUT", "/seats/-1", json=bot))[:2] == (422, "bad_seats")
    for seat, kind in [(2, "easy"), (2, "human"), (3, "easy"), (2, "random")]:
        assert host.look()["status"] == "waiting"
        assert host.ask("PUT", f"/seats/{seat}", json={"kind": kind}).status_code == 200
    assert [seat["kind"] for seat in host.look()["seats"]] == ["human", "human", "random", "easy"]
    assert refusal(host.ask("PUT", "/seats/2", json={"kind": "human"}))[1] == "seat_taken"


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
def test_a_name_is_kept_as_text_and_told_apart_from_the_others(server, given, shown):
    assert names(server.create("clues", ["human", "human"]).join(given)) == ["Host", shown]


def test_a_rematch_keeps_the_options_the_seats_and_the_bots(server):
    host = server.create("clues", ["human", "easy", "human"], noise=20)
    guest = host.join()
    assert refusal(guest.ask("POST", "/rematch"))[:2] == (409, "not_over")
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(Caller.finish, [host, guest]))

    asked = guest.ask("POST", "/rematch").json()
    assert guest.ask("POST", "/rematch").json() == asked
    new = Caller(server, asked["id"], token=guest.token)
    assert (new.look()["seat"], new.look()["status"]) == (2, "waiting")
    assert host.look()["room"]["sequel"] == {"id": new.id, "game": "clues"}
    assert host.ask("POST", "/rematch").json() == asked
    assert new.look()["status"] == "playing"
    assert (names(new), new.look()["options"]) == (names(host), host.look()["options"])
