"""The only file that uses uvicorn's internals. Check it whenever uvicorn's version changes.

It subclasses uvicorn's server and its two protocols, to add limits that uvicorn has no settings
for: the time for a request to arrive, the size of its headers, pipelined requests, and slow
readers.
"""

import asyncio
import signal
import socket
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import cast

import uvicorn
from httptools import HttpParserError, HttpParserUpgrade
from starlette.types import ASGIApp
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from uvicorn.server import HANDLED_SIGNALS
from websockets.frames import Frame, Opcode
from websockets.protocol import OPEN

from prismbox.server.net.connections import ConnectionLimiter, LimitedConnection
from prismbox.server.replies import refusal_response
from prismbox.tables.refusals import Code, Refusal

MAX_HEAD_SIZE = 64 * 1024
MAX_HEADERS = 100
MAX_PIPELINED = 16
# Longer than clients keep an idle connection: 5 s in httpx and Node, and 15 s in aiohttp.
# A request that is sent just as the server closes one is lost.
KEEP_ALIVE_SECONDS = 20
# A refused connection stays open this long. After a reset, the client could not read why.
LINGER_SECONDS = 1
MAX_LINGERING = 64
HEAD_TOO_LONG = Refusal(
    Code.LONG_HEADERS,
    f"A request has at most {MAX_HEADERS} headers, and {MAX_HEAD_SIZE // 1024} KB before its body.",
)
MAX_UNSENT_BYTES = 256 * 1024
# For each `wait_seconds`. The page sends one message and then only pings, and frames cost time.
MAX_RECEIVED_BYTES = 16 * 1024
MAX_MESSAGE_BYTES = 4096
# Longer than a move waits for the database, so that every move gets its reply.
SHUTDOWN_SECONDS = 9


class Server(uvicorn.Server):
    """Uvicorn's server, with our two protocols. It ignores signals unless told otherwise."""

    def __init__(
        self,
        app: ASGIApp,
        connection_limiter: ConnectionLimiter,
        proxies: list[str],
        before_shutdown: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        # Uvicorn makes the protocols itself, so the limiter reaches them as a class attribute.
        class Http(HttpConnection):
            limiter = connection_limiter

        class WebSocket(WebSocketConnection):
            limiter = connection_limiter

        config = uvicorn.Config(
            app,
            lifespan="off",
            log_config=None,
            # Its warnings are only about clients' mistakes.
            log_level="error",
            access_log=False,
            server_header=False,
            proxy_headers=bool(proxies),
            forwarded_allow_ips=proxies,
            http=Http,
            ws=WebSocket,
            ws_max_size=MAX_MESSAGE_BYTES,
            # Compression would double the cost of a move, and the memory of a socket.
            ws_per_message_deflate=False,
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )
        super().__init__(config)
        self._before_shutdown = before_shutdown

    def stop(self) -> None:
        self.should_exit = True

    def stop_on_signals(self) -> None:
        for number in HANDLED_SIGNALS:
            signal.signal(number, self.handle_exit)

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Does nothing. Uvicorn's raises the signal again at the end, which skips our clean-up."""
        yield

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        if self._before_shutdown:
            await self._before_shutdown()
        await super().shutdown(sockets)


class HttpConnection(LimitedConnection, HttpToolsProtocol):
    """An HTTP connection that limits a request's time and headers, and refuses in JSON."""

    _requests_received = _responses_sent = 0
    _head_bytes = 0  # the bytes of this request that are not its body
    _seconds_waited = 0
    _refusal = Refusal(Code.NOT_HTTP, "That is not an HTTP request.")
    _is_refused = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(cast(asyncio.Transport, transport))
        self._unanswered: list[RequestResponseCycle] = []
        try:
            self.limiter.admit(self.transport)
        except Refusal as refusal:
            self._refuse(refusal)

    def connection_lost(self, exc: Exception | None) -> None:
        self._cancel_requests()
        super().connection_lost(exc)

    def tick(self) -> None:
        super().tick()
        self._seconds_waited += self._requests_received <= self._responses_sent
        if self._seconds_waited <= (seconds := self.limiter.limits.wait_seconds):
            return
        if self._head_bytes:
            message = f"A request has {seconds} s to arrive."
            self._refuse(Refusal(Code.TOO_SLOW, message))
        else:
            # A browser opens spare connections, and would take a refusal for its next reply.
            self.transport.close()

    def shutdown(self) -> None:
        if self._unanswered and self._unanswered[-1].more_body:
            self._refuse(Refusal(Code.SERVER_BUSY, "The server is stopping.", 1))
        elif self.transport.get_write_buffer_size():
            self.transport.abort()
        else:
            super().shutdown()

    def data_received(self, data: bytes) -> None:
        if self._is_refused:
            return
        self._unset_keepalive_if_required()
        self._head_bytes += len(data)
        try:
            self.parser.feed_data(data)
        except HttpParserError:
            self._refuse(self._refusal)
        except HttpParserUpgrade as upgrade:
            if self._should_upgrade():
                self.handle_websocket_upgrade()
            else:
                # Another upgrade, such as curl's offer of HTTP/2. The parser has skipped the body,
                # so the request is parsed again without the offer.
                self._head_bytes = 0
                self.data_received(self._head_without_upgrade() + data[upgrade.args[0] :])
            return
        if self._head_bytes > MAX_HEAD_SIZE:
            self._refuse(HEAD_TOO_LONG)

    def on_message_begin(self) -> None:
        if self._requests_received - self._responses_sent >= MAX_PIPELINED:
            message = f"A connection may have {MAX_PIPELINED} requests unanswered."
            self._stop_parsing(Refusal(Code.TOO_MANY, message))
        self._seconds_waited = 0
        super().on_message_begin()

    def on_header(self, name: bytes, value: bytes) -> None:
        if len(self.headers) >= MAX_HEADERS:
            self._stop_parsing(HEAD_TOO_LONG)
        super().on_header(name, value)

    def on_headers_complete(self) -> None:
        # This catches long headers that arrive whole. `data_received` catches unfinished ones.
        if self._head_bytes > MAX_HEAD_SIZE:
            size = len(self.url) + sum(len(name + value) + 4 for name, value in self.headers)
            if size > MAX_HEAD_SIZE:
                self._stop_parsing(HEAD_TOO_LONG)
        if not self.parser.should_upgrade():
            super().on_headers_complete()
            self._unanswered.append(self.cycle)
        elif self._unanswered or self.parser.get_method() == b"CONNECT":
            self._stop_parsing(Refusal(Code.NOT_HTTP, "This connection cannot be upgraded."))
        elif self._should_upgrade():
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        if not self.parser.should_upgrade():
            self._head_bytes = self._seconds_waited = 0
            self._requests_received += 1
            super().on_message_complete()

    def on_response_complete(self) -> None:
        self._responses_sent += 1
        del self._unanswered[:1]
        super().on_response_complete()

    def _head_without_upgrade(self) -> bytes:
        version = self.parser.get_http_version().encode()
        first = b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)
        kept = [b": ".join(header) for header in self.headers if header[0] != b"upgrade"]
        return b"\r\n".join([first, *kept, b"", b""])

    def _stop_parsing(self, refusal: Refusal) -> None:
        """Raises from a parser's callback. The parser hides the error, so the refusal is kept."""
        self._refusal = refusal
        raise ValueError(str(refusal))

    def _cancel_requests(self) -> None:
        """Disconnects every unanswered request. Uvicorn would disconnect only the latest."""
        self.pipeline.clear()
        for cycle in self._unanswered:
            cycle.disconnected = True
            cycle.message_event.set()

    def _refuse(self, refusal: Refusal) -> None:
        if self._is_refused or self.transport.is_closing():
            return
        self._is_refused = True
        self._cancel_requests()
        self.transport.write(_http_response(refusal))
        if len(self.limiter.lingering) >= MAX_LINGERING:
            self.transport.abort()
        else:
            self.limiter.lingering.add(self.transport)
            self.loop.call_later(LINGER_SECONDS, self.transport.abort)


def _http_response(refusal: Refusal) -> bytes:
    response = refusal_response(refusal)
    status = HTTPStatus(response.status_code)
    lines = "".join(f"{name}: {value}\r\n" for name, value in response.headers.items())
    return (
        f"HTTP/1.1 {status.value} {status.phrase}\r\n{lines}Connection: close\r\n\r\n".encode()
        + response.body
    )


class WebSocketConnection(LimitedConnection, WebSocketsSansIOProtocol):
    """A WebSocket's connection. The route finds it as `socket.state.connection`."""

    _bytes_received = _seconds = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = {"connection": self}

    def push(self, text: bytes) -> None:
        """Sends a text frame at once, with no queue. A client that is far behind is dropped."""
        if self.transport.get_write_buffer_size() > MAX_UNSENT_BYTES:
            self.transport.abort()
        elif self.conn.state is OPEN and not self.transport.is_closing():
            self.transport.write(Frame(Opcode.TEXT, text).serialize(mask=False))

    def close(self) -> None:
        self.transport.close()

    def shutdown(self) -> None:
        super().shutdown()
        if self.transport.get_write_buffer_size():
            self.transport.abort()

    def tick(self) -> None:
        super().tick()
        self._seconds += 1
        if self._seconds >= self.limiter.limits.wait_seconds:
            self._bytes_received = self._seconds = 0

    def data_received(self, data: bytes) -> None:
        if self.handshake_initiated:
            # The start of a long message gives its size, which is enough to refuse it.
            data = data[: MAX_RECEIVED_BYTES + 1 - self._bytes_received]
            self._bytes_received += len(data)
        super().data_received(data)
        if self._bytes_received > MAX_RECEIVED_BYTES:
            self.transport.abort()
