"""Checks each request's site, rate and body before routing, and adds security headers."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Generator, Mapping
from contextlib import suppress
from itertools import accumulate
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as AsgiMessage

from prismbox.engine.messages import Message
from prismbox.server.net.addresses import address_key, is_loopback
from prismbox.server.net.listeners import Listeners
from prismbox.server.net.rate_limits import ADDRESS, AddressUse, RateLimits
from prismbox.server.net.sites import hostname_of
from prismbox.server.replies import refusal_response
from prismbox.tables.core import Core
from prismbox.tables.refusals import Code, Refusal

# A request counts as one more for each such stretch of CPU time, and each such part of its body.
HEAVY_SECONDS = 0.002
HEAVY_BYTES = 16 * 1024

POLICY = (
    "default-src 'self'; object-src 'none'; frame-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
API_HEADERS = [
    *HEADERS,
    (b"content-security-policy", POLICY.encode()),
    (b"cache-control", b"no-store"),
]
PAGE_HEADERS = [
    *HEADERS,
    (b"cross-origin-opener-policy", b"same-origin"),
    # Anyone with a table's URL can watch it, so the URL must not reach other sites.
    (b"referrer-policy", b"same-origin"),
]
# A catalogue has its hash in its name. The script that names it must therefore never be stale.
CATALOGUES = "/page/messages/"
CACHE_FOR_GOOD = (b"cache-control", b"max-age=31536000, immutable")
REVALIDATE = (b"cache-control", b"no-cache")

MAX_BODY = 64 * 1024
MAX_RECORD = 1024 * 1024
MAX_NESTING = 16
DISCARD_SECONDS = 2


class RequestBody:
    """Reads a request's whole body, and checks its size and nesting, before any route sees it."""

    def __init__(self, receive: Receive) -> None:
        self._receive = receive
        self._has_more = True
        self._is_disconnected = False
        self._buffered: AsgiMessage | None = None

    async def read(
        self, path: str, headers: Mapping[str, str], on_chunk: Callable[[int], None]
    ) -> bool:
        """Returns False if the client left first. `on_chunk` is told the size of each chunk."""
        is_record = path.startswith("/api/reviews")
        limit = MAX_RECORD if is_record else MAX_BODY
        body, content_length = b"", int(headers.get("content-length", "").lstrip("0") or 0)
        while self._has_more and max(content_length, len(body)) <= limit:
            body += (chunk := await self._next_chunk())
            on_chunk(len(chunk))
        if max(content_length, len(body)) > limit:
            message = Message(
                "[of an HTTP request] A body has at most {size} KB.", size=limit // 1024
            )
            raise Refusal(Code.TOO_LARGE, message)
        # A record is read by a worker, which has limits of its own.
        if not is_record and _is_too_deep(body):
            raise Refusal(Code.BAD_REQUEST, f"A body's JSON is nested at most {MAX_NESTING} deep.")
        self._buffered = {"type": "http.request", "body": body}
        return not self._is_disconnected

    async def receive_again(self) -> AsgiMessage:
        """Serves as the route's `receive`: gives the body that was read, and then what follows."""
        message, self._buffered = self._buffered, None
        return message or await self._receive()

    async def discard(self) -> None:
        """Reads and drops the rest. Closing earlier would reset the client and lose our refusal."""
        with suppress(TimeoutError):
            async with asyncio.timeout(DISCARD_SECONDS):
                while self._has_more:
                    await self._next_chunk()

    async def _next_chunk(self) -> bytes:
        message = await self._receive()
        self._has_more = message.get("more_body", False)
        self._is_disconnected = message["type"] == "http.disconnect"
        return bytes(message.get("body", b""))


def _is_too_deep(body: bytes) -> bool:
    if body.count(b"[") + body.count(b"{") <= MAX_NESTING:
        return False
    # Dropping the zero bytes lets the same patterns match UTF-16.
    unescaped = re.sub(rb"\\.", b"", body.replace(b"\0", b""))
    brackets = re.sub(rb"[^][{}]", b"", b"".join(unescaped.split(b'"')[::2]))
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets)
    return any(depth > MAX_NESTING for depth in depths)


class RequestGuard:
    def __init__(
        self, app: ASGIApp, core: Core, rate_limits: RateLimits, listeners: Listeners
    ) -> None:
        self._app = app
        self._core = core
        self._rate_limits = rate_limits
        self._listeners = listeners

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = {
            name.decode("latin-1").lower(): value.decode("latin-1")
            for name, value in scope["headers"]
        }
        if tunnel := self._listeners.tunnel_of(scope):
            scope = tunnel.as_sent(scope, headers)

        async def send_guarded(message: AsgiMessage) -> None:
            if message["type"] == "http.response.start":
                host = "" if tunnel else headers.get("host", "")
                added = self._headers_for(scope["path"], host, message["status"])
                message["headers"] = [*message["headers"], *added]
            await send(message)

        ADDRESS.set(address_key((scope["client"] or [""])[0]))
        body = RequestBody(receive)
        try:
            use = self._rate_limits.arrive(ADDRESS.get())
            try:
                await self._serve(use, scope, headers, body, send_guarded)
            finally:
                use.open -= 1
        except Refusal as refusal:
            await _refuse(refusal, scope, body, send_guarded)

    async def _serve(
        self, use: AddressUse, scope: Scope, headers: dict[str, str], body: RequestBody, send: Send
    ) -> None:
        rate_limits, player = self._rate_limits, self._member_key(scope["path"], headers)
        tunnel = self._listeners.tunnel_of(scope)
        await use.wait_turn(player is not None)
        # This comes first, so that another site's page cannot use up this address's allowance.
        (tunnel or self._listeners.site).check(scope["path"], headers)
        allowance = rate_limits.players if player else rate_limits.strangers
        account = player or ADDRESS.get()
        allowance.take(account)
        if scope["type"] == "http" and not await body.read(
            scope["path"], headers, lambda size: allowance.take(account, size / HEAVY_BYTES)
        ):
            return
        await rate_limits.wait_for_share(share_key := (ADDRESS.get(), player is not None))

        def charge(seconds: float) -> None:
            allowance.charge(account, seconds / HEAVY_SECONDS)
            rate_limits.heavy.charge(share_key, seconds - HEAVY_SECONDS)

        app = (tunnel.redirect(scope) if tunnel else None) or self._app
        await _CpuTimed(app(scope, body.receive_again, send), charge)

    def _member_key(self, path: str, headers: dict[str, str]) -> str | None:
        """Returns a key only if the table knows the token: a made-up one earns no allowance."""
        token = headers.get("authorization", "").partition(" ")[2]
        if token and path.startswith("/api/tables/"):
            return self._core.member_at(path.split("/")[3], token)
        return None

    def _headers_for(self, path: str, host: str, status: int) -> list[tuple[bytes, bytes]]:
        if path.startswith("/api/"):
            return API_HEADERS
        policy = POLICY
        if self._listeners.switch_port and is_loopback(hostname_of(host)):
            policy += f"; connect-src 'self' 127.0.0.1:{self._listeners.switch_port}"
        is_catalogue = path.startswith(CATALOGUES) and status in (200, 304)
        caching = CACHE_FOR_GOOD if is_catalogue else REVALIDATE
        return [*PAGE_HEADERS, caching, (b"content-security-policy", policy.encode())]


async def _refuse(refusal: Refusal, scope: Scope, body: RequestBody, send: Send) -> None:
    """Sends the refusal, and reads the rest of the request's body before ending the response."""

    async def send_then_drain(message: AsgiMessage) -> None:
        if message["type"] == "http.response.body":
            await send({**message, "more_body": True})
            await body.discard()
            message = {"type": "http.response.body"}
        await send(message)

    await refusal_response(refusal, scope)(scope, body.receive_again, send_then_drain)


class _CpuTimed:
    """Awaits `work`, and reports the CPU time of each step that held the event loop too long."""

    def __init__(self, work: Awaitable[None], report: Callable[[float], None]) -> None:
        self._steps = work.__await__()
        self._report = report

    def __await__(self) -> Generator[Any, None, None]:
        thrown: BaseException | None = None
        while True:
            began, used = time.perf_counter(), time.thread_time()
            try:
                waited_for = self._steps.throw(thrown) if thrown else self._steps.send(None)
            except StopIteration:
                return
            finally:
                thrown = None
                # Reading the CPU time takes a system call, which a short step can do without.
                is_long = time.perf_counter() - began > HEAVY_SECONDS
                if is_long and (seconds := time.thread_time() - used) > HEAVY_SECONDS:
                    self._report(seconds)
            try:
                yield waited_for
            except BaseException as error:
                thrown = error
