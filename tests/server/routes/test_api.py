"""The list of routes: each carries its call of the table core, and the schema is as released."""

import json
import sys
from base64 import b64encode
from pathlib import Path
from urllib.parse import urlencode

import pytest

from prismbox.server.routes.api import PRIVATE, PUBLIC
from prismbox.tables.calls import CALLS
from tests.games.waves.mines import MINE, SEVEN_FIT
from tests.server.rooms import going_on, guess_out
from tests.serving import ROOT, Server, refusal

ROUTES = {endpoint.call.__name__: endpoint for endpoint in (*PUBLIC, *PRIVATE)}
# As `prismbox lab replay` serves a study, with no study to run first.
WITH_A_STUDY = """
import prismbox
from prismbox.server.running import Setup, run
from prismbox.tables.playtests import BlindStudy, Variant

def record_of(row):
    return prismbox.load("clues").new(row).record()

playtest = BlindStudy("Study", [Variant("Duel", [prismbox.load("spectrum", players=2)])])
setup = Setup("127.0.0.1", 0, "tables.db", rows=record_of, playtest=playtest)
run(setup, lambda listeners: print(listeners.local_url, flush=True))
"""


class Page:
    """Makes calls by name, each by its own route, and notes which it has made."""

    def __init__(self, server):
        self.server, self.called = server, set()

    def call(self, name, /, by=None, **arguments):
        route, headers = ROUTES[name], {"Authorization": f"Bearer {by}"} if by else {}
        path = route.path.format(**{key: arguments.pop(key) for key in route.in_path})
        query = urlencode({key: arguments.pop(key) for key in route.in_query if key in arguments})
        url = f"{path}?{arguments.pop('query', query)}"
        body = {"json": arguments} if route.in_body else {"content": arguments.get("file")}
        reply = self.server.http.request(route.method, url, headers=headers, **body)
        assert reply.status_code == route.status, (name, reply.text)
        assert reply.headers["content-type"] == "application/json"
        self.called.add(name)
        return reply.json()


def test_each_call_has_one_route_and_each_route_one_call():
    assert {name: route.call for name, route in ROUTES.items()} == CALLS
    assert len({(each.method, each.path) for each in (*PUBLIC, *PRIVATE)}) == len(CALLS)
    assert len(PUBLIC) + len(PRIVATE) == len(CALLS)


def test_the_schema_is_the_released_one(server):
    released = json.loads(Path(__file__).with_name("openapi.json").read_text(encoding="utf-8"))
    served = server.http.get("/openapi.json").json()
    del released["info"]["version"], served["info"]["version"]
    assert served == released


@pytest.mark.slow
def test_every_route_succeeds(tmp_path):
    command, env = [sys.executable, "-c", WITH_A_STUDY], {"PYTHONPATH": str(ROOT / "src")}
    with Server(tmp_path, command=command, env=env) as server:
        page = Page(server)
        use_a_room(page.call)
        use_the_catalogue(page.call)
        use_waves(page.call)
    assert page.called == set(ROUTES)
    assert server.errors == ""


def use_a_room(call):
    order = {"game": "clues", "seats": ["human"] * 4}
    made = call("open_room", **order, name="North", sharers=["South"])
    host = {"by": made["token"], "table_id": made["id"]}
    table = host["table_id"] = call("next_game", **host, **order)["id"]
    call("seat_sharer", **host, name="South")
    guest = call("join_as_guest", table_id=table, name="West")["token"]
    call("sit_down", by=guest, table_id=table)
    assert call("join", table_id=table, name="East")["seat"] == 3
    call("set_clock", **host, seconds=300)
    call("remove_person", **host, name="East")
    call("join_as_guest", table_id=table, name="Late")
    call("give_seat", **host, seat=3, name="Late")
    call("set_stand_in", **host, seat=3, on=True)
    code = call("offer_handover", by=guest, table_id=table, notes={"draft": "1"})["url"]
    claim = {"code": code.partition("#seat=")[2], "token": "w" * 22}
    assert call("claim_handover", table_id=table, **claim)["notes"] == {"draft": "1"}
    assert call("invite", **host)["url"].endswith(f"/r/{made['id']}")
    assert call("why_not", **host, action="nonsense")["reason"]
    assert [each["name"] for each in call("look", **host)["seats"]][2:] == ["West", "Late"]
    back = {"by": call("join_as_guest", table_id=table, name="West")["token"], "table_id": table}
    call("claim_place", **back, place="West")
    call("answer_claim", **host, name="West 2", place="West", is_granted=True)
    call("rename", **back, new_name="Westerly")
    call("set_host", **host, name="Westerly")
    call("leave_seat", **back)
    call("leave_room", **back)

    made = call("create_table", game="clues", seats=["human"] * 2)
    host = {"by": made["token"], "table_id": made["id"]}
    call("fill_seat", **host, seat=1, kind="easy")
    call("resign", **host)
    file = json.dumps(call("record", table_id=made["id"])).encode()
    assert call("summary", **host)["places"] == [1, 0]
    rated = {"game_id": "waves", "opponents": [["easy"]], "places": [[0, 1]]}
    assert call("rate", **rated, before=[1000, 100])[0]["value"] > 1000
    assert call("review", file=file)["positions"]
    call("insight", game_id="clues", seat=0, file=file)
    seat = call("review", file=file)["positions"][0]["view"]["to_act"][0]
    retry = {"game_id": "clues", "seat": seat, "move": 1, "file": file}
    assert call("try_again", by="r" * 22, **retry)["token"] == "r" * 22
    assert call("rematch", **host)["id"] != made["id"]
    assert call("study_record", row=7)["game"] == "clues"

    made = call("open_playtest", people=1)
    tester = {"by": made["token"], "table_id": made["id"]}
    call("resign", **tester)
    call("give_feedback", **tester, rating=3, comment="Fine")


def use_the_catalogue(call):
    assert "waves" in [game["id"] for game in call("games")]
    assert call("caution", game="clues", seats=["human"] * 2) == {"caution": None}
    assert call("read_link", game_id="clues", query="noise=3")["options"]["noise"] == 3
    assert call("print_data", game_id="elements", query="players=3")["options"]["players"] == 3
    file = call("write_components", game_id="elements", query="components=9+red").encode()
    assert call("read_components", game_id="elements", file=file, name="A")["value"] == "9 red"
    assert call("lesson", game_id="clues")["steps"]
    assert call("clues_stacks")


def use_waves(call):
    made = call("create_table", game="waves", seats=["human"], options={"hints": True})
    hunter = {"by": made["token"], "table_id": made["id"]}
    assert call("move", **hunter, seq=0, actions=["wave 3"], since=1)["seq"] == 1
    assert call("waves_hint", **hunter, step="conflict", draft=MINE)["text"]
    assert call("waves_notes_text", base64=b64encode(b"N K red").decode()) == {"text": "N K red"}
    assert call("waves_analysis", notes=SEVEN_FIT)["count"] == 7
    blank = {"empty": [], "gems": {}, "lines": {}}
    assert call("waves_deduction", **hunter, **blank).keys() == {"steps", "end"}
    assert call("waves_steps", notes="3 K transparent")["end"]["reason"] == "open"
    assert call("waves_next_step", notes="3 K transparent", **blank)["steps"]
    assert call("waves_puzzle", grade="easy", number=1)
    day = "2025-03-14"
    assert call("waves_daily_answer", day=day, question="1")
    mine = call("waves_daily_mine", day=day)["mine"]
    assert call("waves_daily_check", day=day, mine=mine) == {"right": True}
    assert "par" in call("daily_par", game_id="waves", day=day)
    assert call("open_daily", game_id="clues", day=day)["seat"] == 0


def test_each_refusal_of_the_core_has_its_status(server):
    waiting, party = server.create("clues", ["human"] * 3), server.party("clues", 2)
    guest, bot = waiting.join(), {"kind": "easy"}
    hint = {"json": {"step": "conflict", "draft": {}}}
    hint["headers"] = {"Authorization": f"Bearer {waiting.token}"}
    for reply, status, code in [
        (guest.spectator().ask("POST", "/resign"), 401, "bad_token"),
        (guest.ask("PUT", "/seats/2", json=bot), 403, "host_only"),
        (server.http.post(f"/api/waves/hints/{waiting.id}", **hint), 403, "no_hint"),
        (waiting.send("end"), 409, "not_started"),
        (waiting.ask("PUT", "/seats/1", json=bot), 409, "seat_taken"),
        (party[0].ask("POST", "/rematch"), 409, "not_over"),
        (party[0].ask("POST", "/join", json={}), 409, "table_full"),
        (waiting.ask("PUT", "/seats/-1", json=bot), 422, "bad_seats"),
        (server.http.get("/api/games/clues/link?nosie=3"), 422, "bad_option"),
        (server.http.get("/api/waves/daily/today/mine"), 422, "bad_request"),
        (server.http.post("/api/reviews", content=b"[]"), 422, "bad_request"),
    ]:
        assert refusal(reply)[:2] == (status, code)


def test_a_rooms_link_leads_to_its_latest_table(server):
    party = server.party("clues", 2)
    guess_out(party)
    latest = going_on(party[0])
    assert server.http.get(f"/r/{party[0].id}").headers["location"] == f"../t/{latest.id}"
