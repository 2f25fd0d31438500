"""The public routes, as docs/hosts/http.md gives them."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import prismbox
from prismbox.engine.registry import find
from prismbox.games import waves
from tests.games.waves.mines import MINE, OTHER
from tests.pairs import OPTIONS
from tests.playing import GAMES
from tests.serving import Caller, mover, refusal

FIELDS = {
    *("game", "options", "seat", "seats", "status", "version", "seq", "to_act"),
    *("seconds_left", "legal_actions", "view", "events", "result"),
}


@pytest.mark.parametrize("game", GAMES)
def test_a_game_against_a_bot_ends_with_a_record_that_replays(server, game):
    options = {name: value for name, value in find(game).short.items() if name != "players"}
    caller = server.create(game, ["easy", "human"], **options)
    assert caller.seat == 1
    assert set(caller.look()) >= FIELDS
    last = caller.finish()
    assert (last["status"], last["to_act"], last["legal_actions"]) == ("over", [], [])
    state = prismbox.replay(caller.spectator().ask("GET", "/record").json())
    assert state.is_over
    assert (last["view"], last["events"]) == (state.view(1), state.events(1))


def test_since_leaves_out_the_events_already_seen(server):
    party = server.party("elements", 2)
    mover(party).play("end")
    events = party[0].look()["events"]
    assert len(events) > 1
    assert party[0].look(since=1)["events"] == events[1:]
    assert party[0].look(since=len(events) + 5)["events"] == []


def test_the_same_move_sent_again_does_nothing_and_another_is_refused(server):
    caller = mover(server.party("elements", 2))
    first = caller.send("end", seq=0)
    again = caller.send("end", seq=0)
    assert (again.status_code, again.json()) == (200, first.json())
    assert (first.json()["version"], first.json()["seq"]) == (1, 1)
    assert refusal(caller.send("buy mixed", seq=0))[:2] == (409, "stale_seq")
    assert refusal(caller.send("end", seq=7)) == (
        409,
        "stale_seq",
        "That move has seq 7, but this seat's next is 1.",
    )


def test_one_move_sent_many_times_at_once_applies_once(server):
    caller = mover(server.party("elements", 2))
    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(lambda _: caller.send("end", seq=0), range(8)))
    assert {reply.status_code for reply in replies} == {200}
    assert caller.look()["version"] == 1


def test_two_mines_sent_at_once_are_both_hidden(server):
    party = server.party("waves", 2)
    with ThreadPoolExecutor(2) as pool:
        moves = [waves.actions(mine) for mine in (MINE, OTHER)]
        replies = list(pool.map(lambda caller, move: caller.send(*move, seq=0), party, moves))
    assert [reply.status_code for reply in replies] == [200, 200]
    assert "wave 1" in mover(party).look()["legal_actions"]


def test_simultaneous_guesses_each_apply(server):
    party = server.party("clues", 4, simultaneous=True, timer=120)
    guess = "guess red orange yellow green"
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda caller: caller.send(guess, seq=0), party))
    assert [reply.status_code for reply in replies] == [200] * 4
    assert [caller.look()["seq"] for caller in party] == [1] * 4


@pytest.mark.parametrize(
    ("game", "options"),
    [
        *((game, OPTIONS.get(game, {})) for game in GAMES),
        ("clues", {"simultaneous": True, "timer": 120}),
    ],
)
def test_two_seats_that_send_at_once_are_each_applied_or_told_why_not(seeded, game, options):
    party = seeded.party(game, 2, **options)
    offered = mover(party).look()["legal_actions"]
    action = "end" if "end" in offered else offered[0]
    with ThreadPoolExecutor(2) as pool:
        replies = list(pool.map(lambda caller: caller.send(action, seq=0), party))
    applied = [reply.status_code == 200 for reply in replies]
    assert [caller.look()["seq"] for caller in party] == applied
    assert party[0].look()["version"] == sum(applied) > 0
    for status, code, reason in (refusal(reply) for reply in replies if reply.is_error):
        assert (status, code, reason[-1]) == (422, "illegal_move", ".")


def test_a_move_with_an_illegal_action_applies_none_of_them(server):
    builder = server.party("waves", 2)[0]
    before = builder.look()
    refused = refusal(builder.send(*waves.actions(MINE)[:2], "wave 1"))
    assert refused == (422, "illegal_move", "The next piece to place is blue.")
    assert builder.look() == before


def test_a_move_out_of_turn_is_refused(server):
    party = server.party("elements", 2)
    status, code, message = refusal(party[1 - mover(party).seat].send("end"))
    assert (status, code) == (422, "illegal_move")
    assert "is not to act" in message


@pytest.mark.parametrize(
    ("change", "status", "code", "cause"),
    [
        ({"game": "chess"}, 404, "unknown_game", "chess"),
        ({"options": {"noise": 900}}, 422, "bad_option", "noise"),
        ({"options": {"noise": [1]}}, 422, "bad_option", "noise"),
        ({"options": {"nose": 1}}, 422, "bad_option", "nose"),
        ({"options": {"players": 3}}, 422, "bad_option", "2 seats"),
        ({"seats": ["human"] * 40}, 422, "bad_seats", "not 40"),
        ({"seats": ["human", "genius"]}, 422, "bad_seats", "genius"),
        ({"seats": ["easy", "easy"]}, 422, "bad_seats", "human"),
        ({"seats": "human"}, 422, "bad_request", "seats"),
        ({"name": "x" * 41}, 422, "bad_name", "40 characters"),
        ({"name": "a\x00b"}, 422, "bad_name", "control"),
        ({"name": "x" * 70_000}, 413, "too_large", "64 KB"),
        ({"colour": "red"}, 422, "bad_request", "colour"),
    ],
)
def test_a_bad_table_gets_one_message_that_names_the_cause(server, change, status, code, cause):
    body = {"game": "clues", "seats": ["human", "easy"]} | change
    refused = refusal(server.http.post("/api/tables", json=body))
    assert refused[:2] == (status, code)
    assert cause in refused[2]


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"\xff\xfe", b"[" * 60_000])
def test_a_body_that_is_no_json_object_is_refused(server, body):
    json_type = {"Content-Type": "application/json"}
    refused = refusal(server.http.post("/api/tables", content=body, headers=json_type))
    assert refused[:2] == (422, "bad_request")
    assert "JSON" in refused[2]


@pytest.mark.parametrize("table", ["nope", "a" * 16, "%27%20OR%201=1"])
def test_an_unknown_table_is_named(server, table):
    status, code, message = refusal(server.http.get(f"/api/tables/{table}"))
    assert (status, code) == (404, "unknown_table")
    assert message.startswith("There is no table")


def test_unknown_routes_and_methods_are_refused_in_the_same_form(server):
    assert refusal(server.http.get("/api/nothing"))[:2] == (404, "not_found")
    assert refusal(server.http.delete("/api/tables"))[:2] == (405, "wrong_method")


def test_a_route_takes_only_its_own_method(server):
    for path in ("/healthz", f"/api/tables/{server.create('clues', ['human'] * 2).id}"):
        reply = server.http.head(path)
        assert (reply.status_code, reply.headers["allow"]) == (405, "GET")


def test_a_wrong_table_is_named_first_then_a_wrong_token_and_then_a_wrong_field(server):
    host = server.create("clues", ["human"] * 2)
    for caller, status in [
        (Caller(server, "nope", token="wrong"), 404),
        (Caller(server, host.id, token="wrong"), 401),
        (host, 422),
    ]:
        assert caller.ask("POST", "/moves", json={}).status_code == status
        assert caller.ask("GET", params={"since": -1}).status_code == status
    assert host.spectator().ask("POST", "/moves", json={}).status_code == 401


def test_only_a_seats_own_token_moves_it(server):
    caller, stranger = mover(server.party("elements", 2)), server.create("clues", ["human"] * 2)
    stranger.id = caller.id
    for outsider in (caller.spectator(), stranger):
        assert refusal(outsider.send("end", seq=0))[:2] == (401, "bad_token")
    assert refusal(stranger.ask("GET"))[:2] == (401, "bad_token")
    assert caller.look()["version"] == 0


def test_the_page_may_load_nothing_from_other_hosts(server):
    for path in ("/", "/new/waves", "/rules/clues", "/t/anything"):
        page = server.http.get(path)
        assert page.headers["content-type"].startswith("text/html")
        assert "default-src 'self'" in page.headers["content-security-policy"]
