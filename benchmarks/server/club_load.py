"""Tables of two, played as the page plays them: a move goes by POST, and each seat has a socket.

It shares the cores with the server, so it speaks only as much HTTP as it must.
"""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from random import Random
from typing import Any, NamedTuple

from websockets.asyncio.client import ClientConnection, connect

from tests.crowd import LONG_GAMES, any_move


class Connection:
    """One kept HTTP connection. The server closes an idle one, as it does a browser's."""

    def __init__(self, port: int, address: str) -> None:
        self._port, self._address = port, address
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._used_at = 0.0

    async def post(self, path: str, body: object, token: str = "") -> tuple[int, bytes]:
        if not self._streams or time.monotonic() > self._used_at + 4:
            self.close()
            self._streams = await asyncio.open_connection(
                "127.0.0.1", self._port, local_addr=(self._address, 0)
            )
        (reader, writer), text = self._streams, json.dumps(body)
        proof = f"Authorization: Bearer {token}\r\n" if token else ""
        writer.write(
            f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
            f"{proof}Content-Length: {len(text)}\r\n\r\n{text}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        reply = await reader.readexactly(int(head.partition(b"content-length: ")[2].split()[0]))
        self._used_at = time.monotonic()
        return int(head[9:12]), reply

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()


class Seat:
    def __init__(self, token: str, socket: ClientConnection) -> None:
        self.token, self.socket = token, socket
        self.latest: dict[str, Any] = {"version": -1}
        self.events = 0

    async def hear(self, version: int) -> float:
        while self.latest["version"] < version:
            self.latest = json.loads(await self.socket.recv())
            self.events += len(self.latest["events"])
        return time.perf_counter()


class Table(NamedTuple):
    path: str
    connection: Connection
    seats: list[Seat]

    async def play(self, moves: int, pace: float, rng: Random) -> list[float]:
        """For each move, the seconds from sending it until the other seat has it."""
        waits, due = [], time.perf_counter() + rng.random() * pace
        for _ in range(moves):
            if not (to_act := self.seats[0].latest["to_act"]):
                break
            if pace:
                await asyncio.sleep(due - time.perf_counter())
                due += pace
            mover, other = self.seats[to_act[0]], self.seats[1 - to_act[0]]
            move = {"seq": mover.latest["seq"], "actions": [any_move(mover.latest, rng)]}
            version, sent = mover.latest["version"] + 1, time.perf_counter()
            hearing = asyncio.create_task(other.hear(version))
            path = f"{self.path}/moves?since={mover.events}"
            status, reply = await self.connection.post(path, move, mover.token)
            assert status == 200, reply
            await mover.hear(version)
            waits.append(await hearing - sent)
        return waits


@asynccontextmanager
async def seated(port: int, games: Sequence[str], count: int) -> AsyncIterator[list[Table]]:
    """The games take turns. Each club of 200 tables has one address."""

    async def table(number: int) -> Table:
        game, address = games[number % len(games)], f"127.0.1.{1 + number // 200}"
        connection = Connection(port, address)
        order = {"game": game, "options": LONG_GAMES[game], "seats": ["human", "human"]}
        made = json.loads((await connection.post("/api/tables", order))[1])
        path = f"/api/tables/{made['id']}"
        seats = []
        for token in (
            made["token"],
            json.loads((await connection.post(f"{path}/join", {}))[1])["token"],
        ):
            url = f"ws://127.0.0.1:{port}{path}/live"
            socket = await connect(url, proxy=None, ping_interval=None, local_addr=(address, 0))
            await socket.send(json.dumps({"token": token}))
            seats.append(Seat(token, socket))
            await seats[-1].hear(0)
        return Table(path, connection, seats)

    tables = [await table(number) for number in range(count)]
    try:
        yield tables
    finally:
        for each in tables:
            each.connection.close()
        await asyncio.gather(*(seat.socket.close() for each in tables for seat in each.seats))


async def play(tables: Sequence[Table], moves: int, pace: float = 0) -> tuple[list[float], float]:
    """Every move's wait, and the seconds that all took."""
    began = time.perf_counter()
    plays = (table.play(moves, pace, Random(number)) for number, table in enumerate(tables))
    waits = [wait for waits in await asyncio.gather(*plays) for wait in waits]
    return sorted(waits), time.perf_counter() - began
