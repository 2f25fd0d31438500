"""Damaged socket messages and requests, sent to a server. Each must be answered or cut off."""

import json
import re
import socket
from collections import Counter
from contextlib import suppress
from itertools import islice
from random import Random

from websockets.exceptions import ConnectionClosed

from tests.fuzz.mutating import mutations
from tests.games.waves.mines import MINE
from tests.serving import PATIENCE

WORDS = [
    b'"token"',
    b'"seat"',
    b'"since"',
    b'"human"',
    b'"waves"',
    b"%00",
    b"%ff",
    b"/..",
    b"?since=",
]


def sockets(server, count, seed):
    """How each first message was answered. Some go as text, and some as bytes or raw frames."""
    rng, outcomes = Random(seed), Counter()
    caller = server.party("elements", 2)[0]
    hellos = [{}, {"token": caller.token}, {"token": caller.token, "seat": 0, "since": 2}]
    seeds = [json.dumps(hello).encode() for hello in hellos]
    for message in islice(mutations(seeds, WORDS, rng), count):
        with caller.socket(close_timeout=1) as live:
            try:
                if rng.random() < 0.1:
                    live.socket.sendall(rng.randbytes(1) + bytes([0x80 | 4, 0, 0, 0, 0]) + b"{  }")
                live.send(message, text=rng.random() < 0.8)
                reply = json.loads(live.recv(PATIENCE))
                outcomes[reply["error"]["code"] if "error" in reply else "snapshot"] += 1
            except ConnectionClosed:
                outcomes["closed"] += 1
    assert caller.look()["status"] == "playing"
    return outcomes


def requests(server, count, seed):
    """The statuses of requests whose address, headers or body were damaged."""
    rng, statuses = Random(seed), Counter()
    caller = server.party("waves", 2, master="computer", hints=True)[0]
    table = f"/api/tables/{caller.id}"
    order = {"game": "spectrum", "seats": ["human", "human"], "options": {"rounds": 2}, "name": "N"}
    good = [
        ("POST", "/api/rooms", order | {"turn_clock": 0, "sharers": []}),
        ("POST", "/api/caution", order | {"game": "elements", "options": {"components": "9 red"}}),
        ("POST", f"{table}/moves?since=0&seat=0", {"seq": 0, "actions": ["wave 3"]}),
        ("POST", f"{table}/handover", {"notes": {"draft": "[]"}}),
        ("POST", "/api/waves/daily/2026-01-01/solution", {"mine": MINE}),
        ("POST", "/api/waves/text", {"base64": "MSBBIHJlZA=="}),
        ("GET", f"{table}/why?action=cell+E4", None),
        ("GET", f"{table}/invite?review=1", None),
        ("GET", "/api/games/elements/print-data?players=4&hand_limit=7", None),
        ("GET", f"/r/{caller.id}", None),
        ("GET", "/page/icon.svg", None),
    ]
    headers = (
        f"Host: localhost:1\r\nOrigin: http://localhost:1\r\nAuthorization: Bearer {caller.token}"
        "\r\nContent-Type: application/json\r\nRange: bytes=0-9"
    )
    for method, path, body in rng.choices(good, k=count):
        parts = [
            path.encode(),
            headers.encode(),
            b"" if body is None else json.dumps(body).encode(),
        ]
        damaged = rng.choice([0, 1, *[2] * 3 * bool(body)])
        parts[damaged] = next(mutations([parts[damaged]], WORDS, rng))
        head = b"%s %s HTTP/1.1\r\nContent-Length: %d\r\n" % (
            method.encode(),
            parts[0],
            len(parts[2]),
        )
        with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as line:
            with suppress(ConnectionError):
                line.sendall(head + parts[1] + b"\r\n\r\n" + parts[2])
            statuses[int(re.match(rb"HTTP/1.1 (\d+)", line.recv(1024))[1])] += 1
    return statuses
