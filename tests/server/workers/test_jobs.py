"""Calls that a worker process answers give what this process would."""

from datetime import date

import psutil

from prismbox.games import waves
from prismbox.games.waves.puzzles.numbered import puzzle
from prismbox.tables.solo.dailies import par
from tests.games.waves.mines import SEVEN_FIT
from tests.serving import refusal, until


def analysis(server, **body):
    return server.http.post("/api/waves/analysis", json=body)


def test_the_routes_give_what_python_does_and_the_server_never_loads_numba(server):
    seen = analysis(server, notes=SEVEN_FIT).json()
    assert (seen["count"], seen["exact"], len(seen["mines"])) == (7, True, 7)
    assert seen["notes"][0] == {"question": "N", "exit": "K", "colour": "sky blue", "line": 1}
    with_diamond = analysis(server, notes=SEVEN_FIT, diamond=True).json()
    assert with_diamond["count"] == waves.count_mines(SEVEN_FIT, diamond=True) != 7
    last = server.http.get("/api/waves/puzzles/easy/999999999").json()
    assert last == puzzle("easy", 999_999_999)
    mapped = [each.path for each in psutil.Process(server.process.pid).memory_maps()]
    assert not any("llvmlite" in path for path in mapped)


def test_a_job_that_is_refused_in_a_worker_keeps_its_cause(server):
    status, code, message = refusal(analysis(server, notes="N K sky blue\n\n3 19 red"))
    assert (status, code) == (422, "bad_request")
    assert "Line 3: " in message


def test_par_is_what_the_expert_needs_in_any_process(server):
    day = date(2025, 3, 14)
    found = until(lambda: server.http.get(f"/api/games/waves/daily/{day}/par").json()["par"])
    assert found == par("waves", day)


def test_a_long_list_is_read_by_a_worker_to_the_same_effect(server):
    short = "piece,count\nred,30\nblue,30\nwhite,9\n"
    long = short + " ,\n" * 1000

    def all_ways(text):
        order = {"game": "elements", "seats": ["human"] * 2, "options": {"components": text}}
        made = server.http.post("/api/tables", json=order).json()
        return [
            made
            if "error" in made
            else server.http.get(f"/api/tables/{made['id']}").json()["options"],
            server.http.post("/api/games/elements/components", content=text).json(),
            server.http.get("/api/games/elements/print-data", params={"components": text}).json(),
        ]

    assert all_ways(long) == all_ways(short)
    assert all_ways(long)[0]["components"] == "30 red, 30 blue, 9 white"
    refused = all_ways(long.replace("blue", "mauve"))
    assert refused == all_ways(short.replace("blue", "mauve"))
    assert [each["error"]["code"] for each in refused] == ["bad_option"] * 3
