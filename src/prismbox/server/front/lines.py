"""The connections themselves: how many there are, and how long each may dawdle.

Uvicorn would wait for a request, or for a reader, for ever, and takes headers of any size.
"""

import asyncio
import json
import socket
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from typing import cast

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from prismbox.server.errors import Code, Refusal
from prismbox.server.front.addresses import visitor_at
from prismbox.server.front.sites import Site
from prismbox.server.limits import Limits
from prismbox.server.logs import logger
from prismbox.server.visitors import too_many_connections

MAX_HEAD = 64 * 1024
MAX_PIPELINED = 16
MAX_CHATTER = 16 * 1024  # what a socket may send in `wait_seconds`
SEND_BUFFER = 128 * 1024
# Closing at once would reset the connection, and the refusal would go unread.
LINGER_SECONDS = 1
MAX_LINGERING = 64
SPARE_FILES = 192


class Lines:
    def __init__(self, limits: Limits, site: Site) -> None:
        self.limits = limits
        self.lingering: set[asyncio.BaseTransport] = set()
        self._site = site
        self._most = _files_for(limits.connections)
        self._addresses: dict[asyncio.BaseTransport, str] = {}
        self._counts: Counter[str] = Counter()

    def admit(self, transport: asyncio.BaseTransport) -> None:
        address = visitor_at((transport.get_extra_info("peername") or [""])[0])
        if len(self._addresses) >= self._most:
            message = f"The server is full, with {self._most:,} connections."
            logger.warning(message)
            raise Refusal(Code.SERVER_BUSY, message, 1)
        # Behind a proxy, the guard counts by the address that the proxy reports.
        is_over = self._counts[address] >= self.limits.connections_per_address
        if is_over and not self._site.is_proxy(address):
            raise too_many_connections(self.limits, address)
        self._addresses[transport] = address
        self._counts[address] += 1

    def release(self, transport: asyncio.BaseTransport) -> None:
        self.lingering.discard(transport)
        if (address := self._addresses.pop(transport, None)) is not None:
            self._counts[address] -= 1
            if not self._counts[address]:
                del self._counts[address]


def _files_for(connections: int) -> int:
    """So many connections, or as many as the system lets this process open."""
    if sys.platform == "win32":
        return connections
    import resource

    (soft, hard), wanted = resource.getrlimit(resource.RLIMIT_NOFILE), connections + SPARE_FILES
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with suppress(ValueError, OSError):
            raised = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
            soft = raised
        return max(soft - SPARE_FILES, 1)
    return connections


class _Line(asyncio.Protocol):
    """Drops a reader who leaves something unread for too long."""

    lines: Lines
    transport: asyncio.Transport
    _stalled: asyncio.TimerHandle | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stalled = self._later(self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stalled:
            self._stalled.cancel()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.lines.release(self.transport)
        if self._stalled:
            self._stalled.cancel()

    def _later(self, callback: Callable[[], None]) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(self.lines.limits.wait_seconds, callback)


class _Http(_Line, HttpToolsProtocol):
    _arrived = _answered = 0
    _head = 0  # the bytes of this request that are not its body
    _refusal = Refusal(Code.NOT_HTTP, "That is not an HTTP request.")
    _is_refused = False
    _awaiting: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(cast(asyncio.Transport, transport))
        self.transport.set_write_buffer_limits(0)
        with suppress(OSError):
            own = transport.get_extra_info("socket")
            own.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
        self._keep_time()
        try:
            self.lines.admit(transport)
        except Refusal as refusal:
            self._refuse(refusal)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self._awaiting:
            self._awaiting.cancel()

    def data_received(self, data: bytes) -> None:
        if not self._is_refused:
            self._head += len(data)
            super().data_received(data)
            if self._head > MAX_HEAD:
                self._refuse(_long_head())

    def on_message_begin(self) -> None:
        if self._arrived - self._answered >= MAX_PIPELINED:
            message = f"A connection may have {MAX_PIPELINED} requests unanswered."
            self._stop_parsing(Refusal(Code.TOO_MANY, message))
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        # Those that came in one piece. `data_received` sees to those that never end.
        if len(self.url) + sum(len(name + value) + 4 for name, value in self.headers) > MAX_HEAD:
            self._stop_parsing(_long_head())
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head = 0
        self._arrived += 1
        self._keep_time()
        super().on_message_complete()

    def on_response_complete(self) -> None:
        self._answered += 1
        self._keep_time()
        super().on_response_complete()

    def send_400_response(self, msg: str) -> None:
        self._refuse(self._refusal)

    def _stop_parsing(self, refusal: Refusal) -> None:
        """The parser fails, and uvicorn then calls `send_400_response`."""
        self._refusal = refusal
        raise ValueError(str(refusal))

    def _keep_time(self) -> None:
        """The clock runs whenever it is the caller's turn to speak."""
        if self._arrived <= self._answered:
            self._awaiting = self._awaiting or self._later(self._give_up)
        elif self._awaiting:
            self._awaiting.cancel()
            self._awaiting = None

    def _give_up(self) -> None:
        if not self._head:
            # A browser opens spare connections, and would take a refusal for its next reply.
            self.transport.abort()
            return
        seconds = self.lines.limits.wait_seconds
        self._refuse(Refusal(Code.TOO_SLOW, f"A request has {seconds} s to arrive."))

    def _refuse(self, refusal: Refusal) -> None:
        if self._is_refused or self.transport.is_closing():
            return
        self._is_refused = True
        is_answering = self.pipeline or (self.cycle and not self.cycle.response_complete)
        self.pipeline.clear()
        self.transport.write(_written(refusal))
        # A reply that is under way must not follow the refusal.
        if is_answering or len(self.lines.lingering) >= MAX_LINGERING:
            self.transport.abort()
        else:
            self.lines.lingering.add(self.transport)
            asyncio.get_running_loop().call_later(LINGER_SECONDS, self.transport.abort)


class _Socket(_Line, WebSocketsSansIOProtocol):
    """A page says one thing. Each further frame, a ping too, costs time to read."""

    _heard = 0
    _heard_since = 0.0

    def data_received(self, data: bytes) -> None:
        if self.handshake_initiated:
            now = self.loop.time()
            if now > self._heard_since + self.lines.limits.wait_seconds:
                self._heard, self._heard_since = 0, now
            # What is read of a long message is enough for it to be refused by its size.
            data = data[: MAX_CHATTER + 1 - self._heard]
            self._heard += len(data)
        super().data_received(data)
        if self._heard > MAX_CHATTER:
            self.transport.abort()


def protocols(counted_in: Lines) -> tuple[type[asyncio.Protocol], type[asyncio.Protocol]]:
    """For HTTP and for WebSockets. Uvicorn takes classes, and gives them nothing of ours."""

    class Http(_Http):
        lines = counted_in

    class Socket(_Socket):
        lines = counted_in

    return Http, Socket


def _long_head() -> Refusal:
    return Refusal(Code.LONG_HEADERS, f"An address and headers have {MAX_HEAD // 1024} KB at most.")


def _written(refusal: Refusal) -> bytes:
    status, body = HTTPStatus(refusal.code.status), json.dumps(refusal.body)
    head = {"Content-Type": "application/json", "Content-Length": len(body), **refusal.headers}
    lines = [f"{name}: {value}" for name, value in head.items()]
    return "\r\n".join(
        [f"HTTP/1.1 {status.value} {status.phrase}", *lines, "Connection: close", "", body]
    ).encode()
