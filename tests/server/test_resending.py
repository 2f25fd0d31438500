"""A reply can always be lost, so every change can be sent twice."""

import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.rooms import going_on, guess_out, guest_of, moved, names, ok, people
from tests.serving import Caller, Server, refusal, until

ORDER = {"game": "clues", "seats": ["human", "human"]}


@pytest.fixture
def token():
    return secrets.token_urlsafe(16)


def joining(table, token, route="/join"):
    return table.spectator().ask("POST", route, json={"name": "Guest", "token": token})


def twice(caller, method, path, **body):
    """The second is answered as the first was, and changes nothing."""
    first = ok(caller, method, path, **body)
    seen = caller.look()
    assert ok(caller, method, path, **body) == first
    now = caller.look()
    assert now | {"seconds_left": None} == seen | {"seconds_left": None}
    assert (now["seconds_left"] or 0) <= (seen["seconds_left"] or 0)


def test_the_same_token_gives_the_same_table_and_seat_after_a_restart(db, tmp_path, token):
    with Server(tmp_path, "--limit", "tables_per_address=1", db=db) as server:

        def send():
            made = server.http.post("/api/tables", json=ORDER | {"token": token})
            assert made.status_code == 201, made.text
            return made.json(), joining(Caller(server, **made.json()), token[::-1]).json()

        made, joined = send()
        assert (made["token"], made["seat"], joined) == (
            token,
            0,
            {"seat": 1, "token": token[::-1]},
        )
        assert send() == (made, joined)
        server.kill()
        server.start()
        assert send() == (made, joined)
        assert server.sql("SELECT count(*) FROM tables") == [(1,)]
        assert names(Caller(server, **made)) == ["Player 1", "Guest"]


def test_requests_that_cross_make_one_table_and_take_one_seat(server, token):
    order = ORDER | {"seats": ["human"] * 3, "token": token}
    with ThreadPoolExecutor(8) as pool:
        made = list(
            pool.map(lambda _: server.http.post("/api/tables", json=order).json(), range(8))
        )
        host = Caller(server, **made[0])
        joined = list(pool.map(lambda _: joining(host, token[::-1]).json(), range(8)))
    assert (made, joined) == ([made[0]] * 8, [joined[0]] * 8)
    assert names(host) == ["Player 1", "Guest", None]


def test_a_token_opens_no_second_table_but_can_join_one(server, token):
    server.http.post("/api/tables", json=ORDER | {"token": token}).raise_for_status()
    for other in ({"game": "elements"}, {"options": {"noise": 3}}):
        made = server.http.post("/api/tables", json=ORDER | other | {"token": token})
        assert "Make a new token" in refusal(made)[2]
    assert joining(server.create(**ORDER), token).json()["seat"] == 1


@pytest.mark.parametrize(
    "bad", ["", "a" * 21, "a" * 257, "a" * 22 + "\n", "é" * 22, "a b" * 9, 10**22]
)
def test_a_token_that_is_short_or_not_url_safe_is_refused(server, bad):
    host = server.create(**ORDER)
    for reply in (server.http.post("/api/tables", json=ORDER | {"token": bad}), joining(host, bad)):
        assert refusal(reply)[:2] == (422, "bad_request")
        assert "'token' is wrong" in refusal(reply)[2]
    assert names(host) == ["Host", None]


def test_any_url_safe_token_plays(server, token):
    made = server.http.post(
        "/api/tables", json={"game": "waves", "seats": ["human"], "token": f"{token}.~"}
    )
    assert Caller(server, **made.json()).play("wave 3")["seq"] == 1


@pytest.mark.parametrize("route", ["/join", "/guests"])
def test_a_removed_token_never_comes_back_to_the_room(own_server, token, route):
    host = own_server.create(**ORDER)
    joining(host, token, route).raise_for_status()
    ok(host, "POST", "/removals", name="Guest")
    assert refusal(joining(host, token, route))[:2] == (401, "bad_token")
    if host.look()["status"] == "playing":
        ok(host, "POST", "/resign")
    host = going_on(host, **ORDER)
    own_server.kill()
    own_server.start()
    assert refusal(joining(host, token, route))[:2] == (401, "bad_token")
    assert list(people(host)) == ["Host"]


def test_a_token_that_was_replaced_gets_its_seat_back_by_no_route(server, token):
    order = ORDER | {"token": token}
    old = Caller(server, **server.http.post("/api/tables", json=order).json())
    new = moved(old, token[::-1] + "x" * 10)
    link = ok(new, "POST", "/handover", notes={})["url"]
    claim = {"code": link.partition("#seat=")[2], "token": token}
    for reply in (
        server.http.post("/api/tables", json=order),
        joining(old, token),
        old.spectator().ask("PUT", "/handover", json=claim),
    ):
        assert refusal(reply)[:2] == (401, "bad_token")
    assert (new.look()["seat"], names(new)) == (0, ["Player 1", None])


def test_a_seat_that_was_given_away_is_not_regained_by_joining_again(server, token):
    host = server.create(**ORDER)
    joining(host, token).raise_for_status()
    ok(host, "PUT", "/seats/1/stand-in", on=True)
    guest_of(host, "Late")
    ok(host, "PUT", "/seats/1/person", name="Late")
    assert refusal(joining(host, token))[1] == "table_full"
    assert names(host) == ["Host", "Late"]


def test_every_change_to_a_room_can_be_sent_twice(server, token):
    order = {"game": "clues", "seats": ["human"] * 4, "token": token}
    made = [server.http.post("/api/rooms", json=order).json() for _ in range(2)]
    assert made[0] == made[1]
    host = Caller(server, **made[0])
    twice(host.spectator(), "POST", "/guests", name="Late", token=token[::-1])
    late = Caller(server, host.id, token=token[::-1])
    twice(late, "POST", "/sit")
    twice(host.spectator(), "POST", "/join", name="Third", token=f"{token}3")
    twice(host, "PUT", "/clock", seconds=300)
    twice(host, "POST", "/next", game="clues", seats=["human"] * 4)
    twice(late, "POST", "/rematch")
    assert joining(host, f"{token}3").json()["seat"] == 2


def test_every_change_in_play_can_be_sent_twice(seeded):
    host = seeded.create("clues", ["human"] * 3)
    party = [host, host.join()]
    late = guest_of(host, "Late")
    for _ in range(2):
        ok(host, "PUT", "/seats/2", kind="easy")
    mover_seat = until(lambda: (to_act := host.look()["to_act"]) != [2] and to_act)[0]
    twice(host, "PUT", "/seats/2/person", name="Late")
    twice(host, "PUT", "/clock", seconds=300)
    resting = 1 - mover_seat
    twice(party[resting], "PUT", f"/seats/{resting}/stand-in", on=True)
    twice(party[resting], "PUT", f"/seats/{resting}/stand-in", on=False)
    twice(host, "POST", "/removals", name="Late")
    assert refusal(late.ask("GET"))[1] == "bad_token"


def test_a_removal_that_comes_again_spares_a_newcomer_of_that_name(server, token):
    host = server.create("clues", ["human"] * 3)
    for _ in range(2):
        host.join()
        ok(host, "POST", "/removals", name="Guest", key=token)
    assert names(host) == ["Host", "Guest", None]


def test_a_request_that_comes_again_after_the_game_or_a_restart_still_succeeds(own_server, token):
    party = own_server.party("clues", 2)
    link = ok(party[1], "POST", "/handover", notes={})["url"]
    claim = {"code": link.partition("#seat=")[2], "token": token + "x" * 10}
    ok(party[0].spectator(), "PUT", "/handover", **claim)
    own_server.kill()
    own_server.start()
    assert ok(party[0].spectator(), "PUT", "/handover", **claim)["id"] == party[0].id
    guess_out([party[0], Caller(own_server, party[0].id, token=claim["token"])])
    ok(party[0], "PUT", "/seats/0/stand-in", on=False)
