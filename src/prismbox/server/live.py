"""The WebSocket route: a snapshot for every change, in order."""

import asyncio
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from prismbox.server.errors import Code, Refusal
from prismbox.server.requests import Hello, TheHall, as_json
from prismbox.server.seating import Caller
from prismbox.server.snapshot import snapshot
from prismbox.server.table import Table

HELLO_SECONDS = 10
MAX_UNSENT = 256 * 1024  # bytes
# Close codes from 4000 are an application's own. Ours add the HTTP status.
OWN_CODES = 4000

router = APIRouter()


class Feed:
    """One socket's snapshots. Each has the events that the ones before it lacked."""

    def __init__(self, table: Table, hello: Hello) -> None:
        self._table = table
        self._hello = hello
        self.caller = self._identify()
        self._since = hello.since
        self._unsent: asyncio.Queue[str] = asyncio.Queue()
        self._unsent_bytes = 0
        self._ended = asyncio.Event()

    def changed(self, shared: dict[Any, Any]) -> None:
        if self._ended.is_set() or self._unsent_bytes > MAX_UNSENT or not self._is_still_theirs():
            self._ended.set()
            return
        if (like := (self.caller, self._since)) not in shared:
            taken = snapshot(self._table, self.caller, self._since)
            shared[like] = as_json(taken), len(taken["events"])
        text, events = shared[like]
        self._since += events
        self._unsent_bytes += len(text)
        self._unsent.put_nowait(text)

    async def serve(self, socket: WebSocket) -> None:
        """Until the reader leaves, falls far behind, or gains or loses a seat. Its page then
        connects again."""
        self._table.watch(self)
        jobs = (self._send(socket), _until_closed(socket), self._ended.wait())
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            self._table.unwatch(self)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def _identify(self) -> Caller:
        return self._table.position.company.caller(self._hello.token, self._hello.seat)

    def _is_still_theirs(self) -> bool:
        try:
            return self._identify() == self.caller
        except Refusal:
            return False

    async def _send(self, socket: WebSocket) -> None:
        while True:
            text = await self._unsent.get()
            self._unsent_bytes -= len(text)
            await socket.send_text(text)


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, hall: TheHall, table_id: str) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            hello = await _hello(socket)
            await Feed(await hall.find(table_id), hello).serve(socket)
        except Refusal as refusal:
            await socket.send_text(as_json(refusal.body))
            await socket.close(OWN_CODES + refusal.code.status)


async def _hello(socket: WebSocket) -> Hello:
    try:
        message = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return Hello.model_validate_json(message.get("text") or message.get("bytes") or "")
    except (TimeoutError, ValidationError):
        advice = 'The first message should be {"token": TOKEN}, or {} for a spectator.'
        raise Refusal(Code.BAD_REQUEST, advice) from None


async def _until_closed(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass
