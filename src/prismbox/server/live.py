"""The WebSocket route: a snapshot for every change, in order."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from prismbox.server.errors import Code, Refusal
from prismbox.server.front.socket_line import SocketLine
from prismbox.server.requests import Hello, TheHall
from prismbox.server.seating import Caller
from prismbox.server.snapshot import snapshot
from prismbox.server.table import Table
from prismbox.server.wire import as_json

HELLO_SECONDS = 10
# Close codes from 4000 are an application's own. Ours add the HTTP status.
OWN_CODES = 4000
# A page cannot see the protocol's own pings, and must know when its socket has died.
PING, PONG = "ping", b"pong"

router = APIRouter()


class Feed:
    """One socket's snapshots. Each has the events that the ones before it lacked."""

    def __init__(self, table: Table, hello: Hello, line: SocketLine) -> None:
        self._table = table
        self._hello = hello
        self._line = line
        self._company = table.position.company
        self.caller = self._identify()
        self._since = min(hello.since, table.position.state.events_heard(self.caller.seat))

    def changed(self) -> None:
        if self._is_still_theirs():
            taken = snapshot(self._table, self.caller, self._since)
            self._since += taken.events
            self._line.push(taken.json)
        else:
            self._line.hang_up()

    async def serve(self, socket: WebSocket) -> None:
        """Until the reader leaves, falls far behind, or gains or loses a seat. Its page then
        connects again."""
        self._table.watch(self)
        try:
            while (message := await socket.receive())["type"] != "websocket.disconnect":
                if message.get("text") == PING:
                    self._line.push(PONG)
        finally:
            self._table.unwatch(self)

    def _identify(self) -> Caller:
        return self._table.position.company.caller(self._hello.token, self._hello.seat)

    def _is_still_theirs(self) -> bool:
        company = self._table.position.company
        if company is not self._company:
            with suppress(Refusal):
                if self._identify() == self.caller:
                    self._company = company
        return company is self._company


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, hall: TheHall, table_id: str) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            hello = await _hello(socket)
            await Feed(await hall.find(table_id), hello, socket.state.line).serve(socket)
        except Refusal as refusal:
            socket.state.line.push(as_json(refusal.body))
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
