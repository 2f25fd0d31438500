"""The WebSocket route, which carries a subscription to a table."""

import asyncio
from contextlib import closing, suppress

from pydantic import BaseModel, Field, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from prismbox.server.net.uvicorn_internals import WebSocketConnection
from prismbox.server.replies import as_json, status_of
from prismbox.tables.calls.client import MAX_COUNT, Client
from prismbox.tables.calls.play import subscribe
from prismbox.tables.refusals import Code, Refusal

HELLO_SECONDS = 10
# Close codes from 4000 are an application's own. Ours add the HTTP status.
OWN_CODES = 4000
# A page cannot see the protocol's own pings, and must know when its socket has died.
PING, PONG = "ping", b"pong"


class Hello(BaseModel):
    token: str | None = None
    seat: int | None = None
    since: int = Field(0, ge=0, le=MAX_COUNT)


async def live(socket: WebSocket) -> None:
    """Runs until the reader leaves, falls far behind, or gains or loses a seat."""
    await socket.accept()
    connection: WebSocketConnection = socket.state.connection
    with suppress(WebSocketDisconnect):
        try:
            hello = await _hello(socket)
            subscription = await subscribe(
                Client(socket.app.core, hello.token, hello.seat),
                socket.path_params["table_id"],
                hello.since,
                connection.push,
                connection.close,
            )
        except Refusal as refusal:
            connection.push(as_json(refusal.body))
            await socket.close(OWN_CODES + status_of(refusal.code))
            return
        with closing(subscription):
            while (message := await socket.receive())["type"] != "websocket.disconnect":
                if message.get("text") == PING:
                    connection.push(PONG)


async def _hello(socket: WebSocket) -> Hello:
    try:
        message = await asyncio.wait_for(socket.receive(), HELLO_SECONDS)
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return Hello.model_validate_json(message.get("text") or message.get("bytes") or "")
    except (TimeoutError, ValidationError):
        advice = 'The first message should be {"token": TOKEN}, or {} for a spectator.'
        raise Refusal(Code.BAD_REQUEST, advice) from None
