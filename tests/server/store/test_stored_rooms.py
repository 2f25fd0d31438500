"""What a room keeps through `kill -9`: its people, their tokens, its seat log and its clock."""

import secrets

import pytest

from tests.pairs import pair
from tests.playing import GAMES
from tests.server.rooms import going_on, guess_out, guest_of, names, ok, peek, people
from tests.serving import Caller, Server, refusal, until

pytestmark = pytest.mark.slow

ORDER = {"game": "clues", "seats": ["human", "human"]}


@pytest.fixture
def token():
    return secrets.token_urlsafe(16)


def joining(table, token, route="/join"):
    return table.spectator().ask("POST", route, json={"name": "Guest", "token": token})


def given(caller):
    entries = [each for each in caller.look()["seat_log"] if each["what"] == "given"]
    return [(each["seat"], each["name_before"], each["name"]) for each in entries]


def test_a_room_with_its_kept_seats_stand_ins_and_clock_survives_a_kill(own_server):
    party = own_server.party("clues", 3)
    late = guest_of(party[0], "Late")
    guess_out(party)
    ok(party[0], "PUT", "/clock", seconds=300)
    late = Caller(own_server, going_on(party[0]).id, token=late.token)

    def kill():
        before = late.look()
        own_server.kill()
        own_server.start()
        assert late.look() | {"seconds_left": 0} == before | {"seconds_left": 0}

    kill()
    assert [each["kept_seat"] for each in people(late).values()] == [None, 1, 2, None]
    party = [going_on(caller) for caller in party]
    resting = (late.look()["to_act"][0] + 1) % 3
    ok(party[resting], "PUT", f"/seats/{resting}/stand-in", on=True)
    kill()
    assert 200 < late.look()["seconds_left"] <= 300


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


def test_a_clock_that_has_stopped_stays_stopped(own_server):
    party = pair(own_server, "clues")
    with party[0].live() as next_message, party[1].live() as other:
        next_message(), other()
        ok(party[0], "PUT", "/clock", seconds=1)
        until(lambda: next_message()["room"]["is_time_stopped"])
    own_server.kill()
    own_server.start()
    seen = party[0].look()
    assert (seen["version"], seen["seconds_left"]) == (2, None)
    assert seen["room"]["is_time_stopped"]


def test_a_new_name_a_claim_and_their_tally_survive_a_kill(db, tmp_path):
    with Server(tmp_path, db=db) as server:
        host, guest = server.party("clues", 2)
        ok(host, "POST", "/resign")
        host = going_on(host, **ORDER | {"seats": ["human"] * 3})
        ok(going_on(guest), "PUT", "/name", new_name="Tia")
        ok(host.join("Back"), "PUT", "/claim", place="Tia")
        server.kill()
        server.start()
        ok(host, "POST", "/claim/answer", name="Back", place="Tia", is_granted=True)
        ok(host, "PUT", "/name", new_name="Hal")
        server.kill()
        server.start()
        tally = host.look()["room"]["tally"]
        assert names(host) == ["Hal", "Pip", "Tia"]
        assert [(each["name"], each["wins"]) for each in tally] == [("Tia", 1), ("Hal", 0)]
