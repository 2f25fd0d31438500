"""The private routes of the Solver page and the puzzles."""

import base64

import psutil
import pytest

from prismbox.games import waves
from prismbox.games.waves.puzzles import puzzle
from tests.games.waves.mines import SEVEN_FIT
from tests.serving import refusal


def analysis(server, **body):
    return server.http.post("/api/waves/analysis", json=body)


def text_of(server, raw):
    return server.http.post("/api/waves/text", json={"base64": base64.b64encode(raw).decode()})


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


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"notes": "N K sky blue\n\n3 19 red"}, "Line 3: "),
        ({"notes": "4 absorbed"}, "blackbody"),
        ({"notes": ["N K red"]}, "'notes'"),
        ({"notes": "", "diamond": "yes"}, "'diamond'"),
        ({}, "'notes' is missing"),
    ],
)
def test_bad_notes_are_refused_with_their_cause(server, body, cause):
    status, code, message = refusal(analysis(server, **body))
    assert (status, code) == (422, "bad_request")
    assert cause in message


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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_decoded(server, encoding):
    text = "Café\r\nN \N{EN DASH} K sky blue\r\n"
    assert text_of(server, text.encode(encoding)).json() == {"text": text}


def test_a_file_that_is_not_text_is_refused(server):
    assert "PDF" in refusal(text_of(server, b"%PDF-1.7"))[2]
    assert refusal(server.http.post("/api/waves/text", json={"base64": "A"}))[0] == 422
