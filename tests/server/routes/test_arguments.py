"""The server checks a call's arguments against their types and bounds, and the core does not."""

import json
import secrets

import pytest

import prismbox
from tests.games.waves.mines import OTHER
from tests.playing import finished
from tests.server.rooms import names
from tests.serving import Caller, refusal

ORDER = {"game": "clues", "seats": ["human", "human"]}


@pytest.mark.parametrize(
    "bad", ["", "a" * 21, "a" * 257, "a" * 22 + "\n", "é" * 22, "a b" * 9, 10**22]
)
def test_a_token_that_is_short_or_not_url_safe_is_refused(server, bad):
    host = server.create(**ORDER)
    for reply in (
        server.http.post("/api/tables", json=ORDER | {"token": bad}),
        host.spectator().ask("POST", "/join", json={"name": "Guest", "token": bad}),
    ):
        assert refusal(reply)[:2] == (422, "bad_request")
        assert "'token' is wrong" in refusal(reply)[2]
    assert names(host) == ["Host", None]


def test_any_url_safe_token_plays(server):
    order = {"game": "waves", "seats": ["human"], "token": f"{secrets.token_urlsafe(16)}-_.~"}
    made = server.http.post("/api/tables", json=order)
    assert Caller(server, **made.json()).play("wave 3")["seq"] == 1


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("analysis", {"notes": ["N K red"]}, "'notes'"),
        ("analysis", {"notes": "", "diamond": "yes"}, "'diamond'"),
        ("analysis", {}, "'notes' is missing"),
        ("daily/2025-03-14/solution", {"mine": []}, "'mine' is wrong"),
    ],
)
def test_a_field_of_the_wrong_type_is_named(server, path, body, cause):
    status, code, message = refusal(server.http.post(f"/api/waves/{path}", json=body))
    assert (status, code) == (422, "bad_request")
    assert cause in message


def test_a_step_that_no_hint_has_is_refused(server):
    caller = server.create("waves", ["human"], hints=True)
    headers = {"Authorization": f"Bearer {caller.token}"}
    body = {"step": "solution", "draft": OTHER}
    reply = server.http.post(f"/api/waves/hints/{caller.id}", json=body, headers=headers)
    assert refusal(reply)[:2] == (422, "bad_request")
    assert "'step' is wrong" in refusal(reply)[2]


def test_a_record_may_be_larger_than_other_bodies_but_only_so_far(server):
    record = finished(prismbox.load("clues").new(1)).record()

    def reviewed(size):
        return server.http.post("/api/reviews", content=json.dumps(record | {"notes": "x" * size}))

    assert reviewed(500_000).status_code == 200
    assert refusal(reviewed(2**20))[1] == "too_large"


def test_half_a_character_is_refused_like_any_other_word(server):
    headers = {"Content-Type": "application/json"}
    sent = server.http.post(
        "/api/waves/analysis", content=r'{"notes": "N K \ud83d"}', headers=headers
    )
    assert refusal(sent)[0] == 422


@pytest.mark.parametrize(
    ("path", "field"),
    [
        ("fiendish/1", "grade"),
        ("easy/0", "number"),
        ("easy/1000000000", "number"),
        ("easy/one", "number"),
    ],
)
def test_a_puzzle_that_does_not_exist_is_refused(server, path, field):
    status, _, message = refusal(server.http.get(f"/api/waves/puzzles/{path}"))
    assert status == 422
    assert f"'{field}'" in message
