"""The limits of `docs/hosts/limits.md`, but for the workers'.

Each test calls from its own address.
"""

import asyncio
import json
import socket
import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPResponse

import pytest
from websockets.exceptions import ConnectionClosed

from prismbox.engine.errors import BadInput
from prismbox.server.limits import Limits
from prismbox.server.net.rate_limits import HEAVY_BURST, Allowance, RateLimits
from prismbox.tables.refusals import Refusal
from tests.sent import worded
from tests.serving import PATIENCE, Caller, Server, in_loop, mover, refusal, until

TIGHT = {
    "connections": 30,
    "connections_per_address": 20,
    "tables_per_address": 20,
    "spectators": 2,
    "moves": 3,
    "wait_seconds": 1,
    "idle_seconds": 1,
}
TABLE = {"game": "clues", "seats": ["human", "human"]}
HEALTH = b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"
UPGRADE = b"POST /api/tables HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: %s\r\n"


def flags(**limits):
    return [f"--limit={name}={value}" for name, value in limits.items()]


@pytest.fixture(scope="module")
def tight(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("tight"), *flags(**TIGHT)) as running:
        yield running
        assert "Traceback" not in running.log


def dial(server, address="127.0.0.1", buffer=None):
    line = socket.socket()
    if buffer:
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, buffer)
    line.settimeout(PATIENCE)
    line.bind((address, 0))
    line.connect(("127.0.0.1", server.port))
    return line


def answer(line):
    """Its status and, if it is a refusal, its code."""
    with closing(HTTPResponse(line)) as response:
        response.begin()
        return response.status, json.loads(response.read()).get("error", {}).get("code")


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (json.dumps(TABLE | {"name": "x" * 70_000}), 413, "at most 64 KB"),
        (iter([b" " * 40_000] * 2), 413, "at most 64 KB"),
        ("[" * 30_000, 422, "nested at most 16 deep"),
        (("[" * 17 + "]" * 17).encode("utf-16"), 422, "nested at most 16 deep"),
        (json.dumps(TABLE | {"name": '\\"' + "[" * 50}), 422, "at most 40 characters"),
        (json.dumps(TABLE | {"options": dict.fromkeys(range(65))}), 422, "at most 64 items"),
    ],
    ids=["size", "size in chunks", "nesting", "nesting in UTF-16", "name", "options"],
)
def test_a_body_past_a_limit_is_refused_with_it(server, body, status, cause):
    sent = server.http.post(
        "/api/tables", content=body, headers={"content-type": "application/json"}
    )
    assert refusal(sent)[0] == status
    assert cause in refusal(sent)[2]


@pytest.mark.parametrize(
    ("sent", "refused"),
    [
        (b"POST /api/tables HTTP/1.1\r\nContent-Length: 999999999\r\n\r\n", (413, "too_large")),
        (b"GET / HTTP/1.1\r\nCookie: " + b"x" * 70_000, (431, "long_headers")),
        (
            b"GET /"
            + b"x" * 30_000
            + b" HTTP/1.1\r\n"
            + b"a: %s\r\n" % (b"b" * 1000) * 40
            + b"\r\n",
            (431, "long_headers"),
        ),
        (b"GET / HTTP/1.1\r\n" + b"a:\r\n" * 102, (431, "long_headers")),
        (
            b"POST / HTTP/1.1\r\nContent-Length: %s999999\r\n\r\n" % (b"0" * 5000),
            (413, "too_large"),
        ),
        (HEALTH + UPGRADE % b"websocket" + b"\r\n", (400, "not_http")),
        (b"CONNECT a:1 HTTP/1.1\r\n\r\n", (400, "not_http")),
        (b"\x16\x03\x01 hello", (400, "not_http")),
        (HEALTH * 100, (429, "too_many")),
        (b"GET / HTTP/1.1\r\nHo", (408, "too_slow")),
        (b"POST /api/tables HTTP/1.1\r\nContent-Length: 9\r\n\r\n{", (408, "too_slow")),
    ],
    ids=[
        "body",
        "endless header",
        "headers",
        "many headers",
        "zeros",
        "late upgrade",
        "CONNECT",
        "TLS",
        "pipeline",
        "half a head",
        "half a body",
    ],
)
def test_a_request_that_is_too_big_or_slow_is_refused_without_waiting_for_it(tight, sent, refused):
    with dial(tight) as line:
        line.sendall(sent)
        assert answer(line) == refused


def test_a_caller_who_offers_http_2_is_served_without_it(server):
    body = json.dumps(TABLE).encode()
    sizes = b"Content-Type: application/json\r\nContent-Length: %d\r\n\r\n" % len(body)
    with dial(server) as line:
        for _ in range(2):
            line.sendall(UPGRADE % b"h2c" + sizes + body)
            assert answer(line) == (201, None)


def test_a_connection_that_says_nothing_is_closed(tight):
    with dial(tight) as line, suppress(ConnectionResetError):
        assert line.recv(1) == b""


def test_a_connection_outlasts_a_clients_pause_and_its_next_request_has_the_whole_wait(tmp_path):
    with Server(tmp_path, *flags(wait_seconds=10)) as server, dial(server) as line:
        line.sendall(HEALTH)
        assert answer(line) == (200, None)
        time.sleep(6)  # httpx and Node use a connection again for up to 5 s
        line.sendall(HEALTH[:10])
        time.sleep(6)
        line.sendall(HEALTH[10:])
        assert answer(line) == (200, None)


def test_an_address_has_its_connections_and_the_server_has_its_own(tight):
    tables = [tight.create("clues", ["human", "human"]) for _ in range(3)]
    with ExitStack() as held:

        def hold(address, count):
            """Sockets, since an idle connection would not last."""
            for number in range(count):
                caller = tables[number % len(tables)]
                live = held.enter_context(caller.socket(sock=dial(tight, address)))
                live.send(json.dumps({"token": caller.token}))
                assert "error" not in json.loads(live.recv(PATIENCE))

        def health(address):
            with dial(tight, address) as line:
                line.sendall(HEALTH)
                return answer(line)

        tight.http.get("/healthz", headers={"connection": "close"})
        hold("127.0.0.2", 20)
        assert health("127.0.0.2") == (429, "too_many")
        hold("127.0.0.3", 10)
        assert health("127.0.0.4") == (503, "server_busy")
    until(lambda: health("127.0.0.2") == (200, None))


def test_an_address_makes_only_so_many_tables_whatever_address_it_claims(tight):
    with tight.client("127.0.0.5") as greedy, tight.client("127.0.0.6") as other:
        made = [
            greedy.post("/api/tables", json=TABLE, headers={"x-forwarded-for": f"192.0.2.{number}"})
            for number in range(22)
        ]
        assert [each.status_code for each in made] == [201] * 20 + [429] * 2
        assert refusal(made[-1])[2].startswith("One address may make 20 tables a day. Try again in")
        assert int(made[-1].headers["retry-after"]) > 0
        assert other.post("/api/tables", json=TABLE).status_code == 201
    assert tight.log.count("WARNING 127.0.0.5 reached a limit.") == 1


def test_a_flood_from_the_clubs_address_or_from_one_player_stops_no_other_player(tmp_path):
    with Server(tmp_path, *flags(requests_per_address=5, requests_per_player=2)) as server:
        party = server.party("elements", 2)
        player = mover(party)

        def flood(ask):
            return next(reply for reply in (ask() for _ in range(2000)) if reply.status_code == 429)

        tokens = map(str, range(2000))
        by_strangers = flood(lambda: Caller(server, player.id, token=next(tokens)).ask("GET"))
        assert "One address may send 5 requests a second" in refusal(by_strangers)[2]
        by_rival = flood(lambda: party[1 - player.seat].ask("GET"))
        assert "One player may send 2 requests a second" in refusal(by_rival)[2]
        assert player.play("end")["version"] == 1
        with server.client("127.0.0.2") as other:
            assert other.get("/healthz").status_code == 200
            # Each counts as 64 requests.
            heavy = [other.post("/api/reviews/x/x", content=b" " * 2**20) for _ in range(4)]
            assert heavy[-1].status_code == 429


def test_an_allowance_has_a_burst_and_then_a_rate_and_a_debt_must_be_repaid():
    now = 1000.0
    allowance = Allowance(2, 6, "Spent.", lambda: now)

    def taken():
        for count in range(100):
            try:
                allowance.take("key")
            except Refusal:
                return count
        return None

    assert taken() == 6
    now += 1
    assert taken() == 2
    allowance.charge("key", 10)
    now += 5
    allowance.forget_repaid()
    assert taken() == 0
    now += 1000
    assert taken() == 6


def test_after_heavy_requests_their_lane_rests_and_no_other_does():
    visitors, done = RateLimits(Limits()), []

    async def ask(share_key):
        await visitors.wait_for_share(share_key)
        done.append(share_key)

    async def both():
        visitors.heavy.charge("heavy", HEAVY_BURST + 0.2)
        await asyncio.gather(ask("heavy"), ask("light"))

    in_loop(both())
    assert done == ["light", "heavy"]


def test_spectators_cannot_keep_a_player_out(tight):
    host = tight.create("clues", ["human", "human"])
    with ExitStack() as held:
        heard = [held.enter_context(host.spectator().live())() for _ in range(3)]
        assert ["error" in each for each in heard] == [False, False, True]
        assert heard[2] == {"error": {"code": "too_many", "message": "A table takes 2 spectators."}}
        assert held.enter_context(host.live())()["seat"] == 0


def test_a_table_takes_only_so_many_moves_and_can_still_be_ended(tight):
    party = tight.party("elements", 2)
    for _ in range(3):
        player = mover(party)
        player.play(player.look()["legal_actions"][-1])
    assert refusal(mover(party).send("end"))[:2] == (409, "too_long")
    assert "Resign to end this game" in worded(party[0].look()["notice"])
    party[0].ask("POST", "/resign")
    assert party[0].ask("GET", "/record").status_code == 200

    alone = tight.create("elements", ["human", "random", "random"])
    while not (seen := alone.look())["notice"]:
        alone.send(*seen["legal_actions"][-1:], seq=seen["seq"])
        time.sleep(0.05)
    alone.ask("POST", "/resign")
    assert alone.look()["status"] == "over"


def test_a_socket_that_keeps_talking_is_dropped(server):
    with server.create("clues", ["human", "human"]).socket() as live:
        live.send("{}")
        live.recv(PATIENCE)

        def chatter():
            for _ in range(10):
                live.send("x" * 4000)
            live.recv(PATIENCE)

        with pytest.raises(ConnectionClosed):
            chatter()


def test_a_socket_that_does_not_read_is_dropped_while_the_others_hear_everything(server):
    host, guest = server.party("elements", 2)
    line = dial(server, buffer=1024)
    with guest.socket(sock=line, max_queue=1, close_timeout=0) as deaf, host.live() as hear:
        deaf.send(json.dumps({"token": guest.token}))
        until(lambda: hear()["seats"][1]["connected"])
        for seconds in range(1000, 3000):
            host.ask("PUT", "/clock", json={"seconds": seconds})
            while (heard := hear())["room"]["turn_clock"] != seconds:
                assert not heard["seats"][1]["connected"]
            if not heard["seats"][1]["connected"]:
                break
        assert 1100 < seconds < 2000


def test_a_reply_that_is_not_read_is_dropped(tight):
    with dial(tight, buffer=1024) as line:
        line.sendall(b"GET /page/app.js HTTP/1.1\r\nHost: localhost\r\n\r\n" * 4)

        def has_gone():
            try:
                line.send(b"\r\n")
            except OSError:
                return True
            return False

        until(has_gone)
    assert tight.http.get("/healthz").status_code == 200


@pytest.mark.slow
def test_an_idle_table_leaves_memory_and_comes_back_and_a_watched_one_stays(tight):
    watched, idle = (tight.party("elements", 2) for _ in range(2))
    before = mover(idle).play("end")
    with watched[0].live() as hear:
        hear()
        # Only a table that is read again can show this.
        tight.sql("UPDATE seats SET name = 'Read again' WHERE seat = 1")

        def has_left(party):
            return party[0].look()["seats"][1]["name"] == "Read again"

        # Each look keeps it in memory for longer.
        until(lambda: time.sleep(3.2) or has_left(idle))
        assert idle[before["seat"]].look()["view"] == before["view"]
        assert not has_left(watched)
        mover(watched).play("end")
        assert hear()["version"] == 1


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("spectator=5", "Did you mean 'spectators'"),
        ("moves=0", "from 1 to"),
        ("moves", "moves=20000"),
    ],
)
def test_a_bad_limit_is_named(setting, cause):
    with pytest.raises(BadInput, match=cause):
        Limits.given([setting])
