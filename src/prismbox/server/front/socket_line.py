"""A WebSocket's connection. Its route finds it in the socket's `state`, and pushes through it."""

import asyncio

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

from prismbox.server.front.lines import Line

MAX_UNSENT = 256 * 1024
# In `wait_seconds`. A page says one thing, and each further frame, a ping too, takes time to read.
MAX_HEARD = 16 * 1024


class SocketLine(Line, WebSocketsSansIOProtocol):
    _heard = _seconds = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = {"line": self}

    def push(self, text: bytes) -> None:
        """At once, with no queue: a reader who is far behind is dropped."""
        if self.transport.get_write_buffer_size() > MAX_UNSENT:
            self.transport.abort()
        elif self.conn.state is OPEN and not self.transport.is_closing():
            self.conn.send_text(text)
            self.transport.write(b"".join(self.conn.data_to_send()))

    def hang_up(self) -> None:
        self.transport.close()

    def shutdown(self) -> None:
        super().shutdown()
        if self.transport.get_write_buffer_size():
            self.transport.abort()

    def tick(self) -> None:
        super().tick()
        self._seconds += 1
        if self._seconds >= self.lines.limits.wait_seconds:
            self._heard = self._seconds = 0

    def data_received(self, data: bytes) -> None:
        if self.handshake_initiated:
            # What is read of a long message is enough for it to be refused by its size.
            data = data[: MAX_HEARD + 1 - self._heard]
            self._heard += len(data)
        super().data_received(data)
        if self._heard > MAX_HEARD:
            self.transport.abort()
