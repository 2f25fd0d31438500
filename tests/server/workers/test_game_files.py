"""`serve --game` offers a game in a file, and no visitor can name one."""

import json
import subprocess
import sys
from urllib.parse import quote

import pytest

import prismbox
from prismbox.server.routes.api import PRIVATE, PUBLIC
from tests.game_files import BOT, save_game
from tests.playing import finished
from tests.serving import Caller, Server, refusal


def command(folder, *arguments):
    return subprocess.run(
        [sys.executable, "-m", "prismbox", *arguments],
        cwd=folder,
        capture_output=True,
        text=True,
        timeout=60,
    )


@pytest.mark.slow
def test_it_has_bots_reviews_and_an_export_and_outlives_a_restart(tmp_path):
    name = save_game(tmp_path / "own" / "my-game.py", more=BOT, helper="paints")
    flags = ["--game", name, "--game", "own/my-game.py:Mud", "--bot", "own/my-game.py:Keen"]
    with Server(tmp_path, *flags) as server:
        assert [each["id"] for each in server.http.get("/api/games").json()].count("silt") == 1
        host = server.create("silt", ["human", "easy", "keen"])
        host.play(host.turn()["legal_actions"][0])
        host.turn()
        server.kill()
        server.start()
        assert host.finish()["result"]
        review = server.http.post("/api/reviews", content=host.ask("GET", "/record").content)
        assert len(review.json()["positions"]) == 37
        assert server.errors == ""
    assert b"my-game" not in server.database.read_bytes()
    export = ["export", "--db", server.db, "--out", "games.jsonl"]
    assert "--game file.py:Class" in command(tmp_path, *export).stderr
    assert "Exported 1 finished game" in command(tmp_path, *export, "--game", name).stdout


def test_a_playtest_takes_its_game_from_beside_the_study(tmp_path):
    save_game(tmp_path / "own" / "silt.py")
    (tmp_path / "own" / "study.toml").write_text('game = "silt.py:Mud"', encoding="utf-8")
    with Server(tmp_path, "--playtest", "own/study.toml") as server:
        seats = {
            each["id"]: each["playtest_seats"] for each in server.http.get("/api/games").json()
        }
        assert seats["silt"] == 2
    other = save_game(tmp_path / "other.py")
    ran = command(
        tmp_path,
        "serve",
        "--playtest",
        "own/study.toml",
        "--game",
        other,
        "--port=0",
        "--no-browser",
    )
    assert (ran.returncode, "both have the id 'silt'" in ran.stderr) == (2, True)


def naming(name, endpoint, host, upload):
    """Makes a request that is good but for its game."""
    places = {"game_id": quote(name, safe=""), "table_id": host.id, "day": "2026-01-01"}
    fields = {"game": name, "seats": ["human", "random"], "opponents": [], "places": []}
    body = {key: fields[key] for key in fields if key in endpoint.in_body}
    return host.server.http.request(
        endpoint.method,
        endpoint.path.format(**places, seat=0, move=1),
        json=body if endpoint.in_body else upload if endpoint.method == "POST" else None,
        headers={"Authorization": f"Bearer {host.token}"},
    )


@pytest.mark.slow
def test_no_visitor_or_stored_table_can_make_it_run_a_file(tmp_path):
    marker = tmp_path / "ran"
    bait = save_game(tmp_path / "bait.py", "bait", f"open({str(marker)!r}, 'w').close()")
    record = finished(prismbox.load("clues").new(0), 0).record()
    endpoints = [
        each for each in PUBLIC + PRIVATE if {"game", "game_id"} & {a.name for a in each.arguments}
    ]
    assert len(endpoints) > 10
    # The host's own game puts the bait's folder on the import path.
    with Server(tmp_path, "--game", save_game(tmp_path / "silt.py")) as server:
        host = server.create("silt", ["human", "random"])
        host.ask("POST", "/resign")
        for name in (bait, "bait.py:Mud", "bait:Mud", "bait"):
            upload = record | {"game": name, "table": {"game_file": name}}
            for endpoint in endpoints:
                status, _, message = refusal(naming(name, endpoint, host, upload))
                assert status in (404, 422), (endpoint.path, message)
                # A name with a slash does not fit into a route.
                is_routed = "/" not in name or "game_id" not in endpoint.in_path
                told = "There is no " if is_routed else "There is nothing at"
                assert told in message, (endpoint.path, message)
            for path in ("/api/reviews", "/api/reviews/silt/0", "/api/reviews/silt/0/retries/1"):
                assert "There is no game" in refusal(server.http.post(path, json=upload))[2]
            as_bot = {"game": "silt", "seats": ["human", name]}
            assert refusal(server.http.post("/api/tables", json=as_bot))[1] == "bad_seats"
            for page in ("/new/", "/print/", "/"):
                assert server.http.get(page + quote(name, safe="")).status_code < 500
            with host.live(game=name) as hear:
                assert hear()["game"] == "silt"

        server.stop()
        opening = json.loads(server.sql("SELECT opening FROM tables")[0][0])
        server.sql("UPDATE tables SET opening = ?", json.dumps(opening | {"game": bait}))
        server.start()
        assert "--game file.py:Class" in refusal(Caller(server, host.id).ask("GET"))[2]
    assert command(tmp_path, "export", "--db", server.db, "--out", "games.jsonl").returncode == 0
    assert not marker.exists()
    assert (command(tmp_path, "rules", bait).returncode, marker.exists()) == (0, True)
