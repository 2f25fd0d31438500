"""Bots that the host offers with `serve --bot`."""

import json
from pathlib import Path

import pytest

import prismbox
from prismbox.server.workers.custom_bots import load_custom_bots
from tests.serving import ROOT, Server

THRIFTY, UNRULY = ROOT / "examples" / "thrifty.py", ROOT / "tests" / "bots" / "unruly.py"
FAILING = {"raises": "raised", "hangs": "overran", "cheat": "illegal"}


@pytest.fixture(scope="module")
def offering(tmp_path_factory):
    folder = tmp_path_factory.mktemp("offering")
    bots = [f"{THRIFTY}:Thrifty", f"{UNRULY}:Raises", f"{UNRULY}:Hangs", f"Cheat={UNRULY}:Cheats"]
    flags = [*(f"--bot={bot}" for bot in bots), "--bot-seconds=1"]
    with Server(folder, *flags, env={"PRISMBOX_HOME": str(folder)}) as server:
        yield server


@pytest.mark.slow
def test_the_example_plays_a_whole_table_and_each_bot_that_fails_is_replaced(offering):
    host = offering.create("elements", ["human", "thrifty", *FAILING])
    end = host.finish()
    assert [seat["kind"] for seat in end["seats"]] == ["human", "thrifty", *FAILING]
    assert end["room"]["failed_bots"] == [2, 3, 4]
    assert "I hold" not in json.dumps(end)
    whole = host.ask("GET", "/record").json()
    assert prismbox.replay(whole).is_over

    records = [Path(line.partition("Record: ")[2]) for line in offering.errors.splitlines()]
    failures = {}
    for record in (json.loads(path.read_text(encoding="utf-8")) for path in records):
        assert record["actions"] == whole["actions"][: len(record["actions"])]
        assert record["failure"]["message"] in offering.errors
        failures[end["seats"][record["failure"]["seat"]]["kind"]] = record["failure"]["kind"]
    assert (failures, len(records)) == (FAILING, 3)


def test_a_bot_is_offered_by_its_name_alone_and_for_the_games_that_it_plays(offering):
    offered = {game["id"]: game["custom_bots"] for game in offering.http.get("/api/games").json()}
    assert (offered["elements"], offered["clues"]) == (["thrifty", *FAILING], [*FAILING])
    for game, kind in (("clues", "thrifty"), ("elements", f"{THRIFTY}:Thrifty")):
        refused = offering.http.post("/api/tables", json={"game": game, "seats": ["human", kind]})
        assert refused.json()["error"]["code"] == "bad_seats"
    assert str(ROOT) not in offering.http.get("/api/games").text
    link = offering.http.get("/api/games/elements/link", params={"bots": "Thrifty"})
    assert link.json()["bots"] == "thrifty"
    host = offering.create("elements", ["human"] * 3)
    assert host.ask("PUT", "/seats/1", json={"kind": "thrifty"}).status_code == 200


def test_a_bot_may_have_the_name_of_a_rung_that_only_some_games_have():
    assert [*load_custom_bots([f"Strong={THRIFTY}:Thrifty"], 1)] == ["strong"]


@pytest.mark.slow
def test_a_stored_table_goes_on_when_its_bot_is_no_longer_offered(offering):
    host = offering.create("elements", ["human", "human", "thrifty"])
    offering.stop()
    offering.flags = ()
    offering.start()
    assert host.ask("PUT", "/seats/1", json={"kind": "easy"}).status_code == 200
    assert host.finish()["room"]["failed_bots"] == [2]
    assert "'thrifty', which no --bot offers. The easy bot takes its seat." in offering.errors
    rematch = host.ask("POST", "/rematch").json()
    seats = offering.http.get(f"/api/tables/{rematch['id']}").json()["seats"]
    assert [seat["kind"] for seat in seats] == ["human", "easy", "easy"]
