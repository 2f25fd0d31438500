"""An HTTP connection. Uvicorn's would wait for a request for ever, and take headers of any size."""

import asyncio
from http import HTTPStatus
from typing import cast

from httptools import HttpParserError, HttpParserUpgrade
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from prismbox.server.errors import Code, Refusal
from prismbox.server.front.lines import Line
from prismbox.server.wire import as_json

MAX_HEAD = 64 * 1024
MAX_HEADERS = 100
MAX_PIPELINED = 16
# Closing at once would reset the connection, and the refusal would go unread.
LINGER_SECONDS = 1
MAX_LINGERING = 64
LONG_HEAD = Refusal(
    Code.LONG_HEADERS,
    f"A request has at most {MAX_HEADERS} headers, and {MAX_HEAD // 1024} KB before its body.",
)


class HttpLine(Line, HttpToolsProtocol):
    _arrived = _answered = 0
    _head = 0  # the bytes of this request that are not its body
    _awaited_for = 0
    _refusal = Refusal(Code.NOT_HTTP, "That is not an HTTP request.")
    _is_refused = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(cast(asyncio.Transport, transport))
        self._unanswered: list[RequestResponseCycle] = []
        try:
            self.lines.admit(self.transport)
        except Refusal as refusal:
            self._refuse(refusal)

    def connection_lost(self, exc: Exception | None) -> None:
        self._abandon()
        super().connection_lost(exc)

    def tick(self) -> None:
        super().tick()
        self._awaited_for += self._arrived <= self._answered
        if self._awaited_for <= (seconds := self.lines.limits.wait_seconds):
            return
        if self._head:
            self._refuse(Refusal(Code.TOO_SLOW, f"A request has {seconds} s to arrive."))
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
        self._head += len(data)
        try:
            self.parser.feed_data(data)
        except HttpParserError:
            self._refuse(self._refusal)
        except HttpParserUpgrade as upgrade:
            if self._should_upgrade():
                self.handle_websocket_upgrade()
            else:
                # As when curl offers HTTP/2. The parser has skipped the body.
                self._head = 0
                self.data_received(self._head_without_upgrade() + data[upgrade.args[0] :])
            return
        if self._head > MAX_HEAD:
            self._refuse(LONG_HEAD)

    def on_message_begin(self) -> None:
        if self._arrived - self._answered >= MAX_PIPELINED:
            message = f"A connection may have {MAX_PIPELINED} requests unanswered."
            self._stop_parsing(Refusal(Code.TOO_MANY, message))
        super().on_message_begin()

    def on_header(self, name: bytes, value: bytes) -> None:
        if len(self.headers) >= MAX_HEADERS:
            self._stop_parsing(LONG_HEAD)
        super().on_header(name, value)

    def on_headers_complete(self) -> None:
        # Those that came in one piece. `data_received` sees to those that never end.
        if self._head > MAX_HEAD:
            size = len(self.url) + sum(len(name + value) + 4 for name, value in self.headers)
            if size > MAX_HEAD:
                self._stop_parsing(LONG_HEAD)
        if not self.parser.should_upgrade():
            super().on_headers_complete()
            self._unanswered.append(self.cycle)
        elif self._unanswered or self.parser.get_method() == b"CONNECT":
            self._stop_parsing(Refusal(Code.NOT_HTTP, "This connection cannot be upgraded."))
        elif self._should_upgrade():
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head -= len(body)
        super().on_body(body)

    def on_message_complete(self) -> None:
        if not self.parser.should_upgrade():
            self._head = self._awaited_for = 0
            self._arrived += 1
            super().on_message_complete()

    def on_response_complete(self) -> None:
        self._answered += 1
        del self._unanswered[:1]
        super().on_response_complete()

    def _head_without_upgrade(self) -> bytes:
        version = self.parser.get_http_version().encode()
        first = b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)
        kept = [b": ".join(header) for header in self.headers if header[0] != b"upgrade"]
        return b"\r\n".join([first, *kept, b"", b""])

    def _stop_parsing(self, refusal: Refusal) -> None:
        """The parser turns this into an error of its own, which says nothing."""
        self._refusal = refusal
        raise ValueError(str(refusal))

    def _abandon(self) -> None:
        """Uvicorn tells only the latest request, and an earlier one would go on to reply."""
        self.pipeline.clear()
        for cycle in self._unanswered:
            cycle.disconnected = True
            cycle.message_event.set()

    def _refuse(self, refusal: Refusal) -> None:
        if self._is_refused or self.transport.is_closing():
            return
        self._is_refused = True
        self._abandon()
        self.transport.write(_written(refusal))
        if len(self.lines.lingering) >= MAX_LINGERING:
            self.transport.abort()
        else:
            self.lines.lingering.add(self.transport)
            self.loop.call_later(LINGER_SECONDS, self.transport.abort)


def _written(refusal: Refusal) -> bytes:
    status, body = HTTPStatus(refusal.code.status), as_json(refusal.body)
    head = {"Content-Type": "application/json", "Content-Length": len(body), **refusal.headers}
    lines = "".join(f"{name}: {value}\r\n" for name, value in head.items())
    return (
        f"HTTP/1.1 {status.value} {status.phrase}\r\n{lines}Connection: close\r\n\r\n".encode()
        + body
    )
