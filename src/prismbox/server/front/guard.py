"""What every request and socket passes through: who may ask, how often, and the reply's headers."""

import time
from collections.abc import Awaitable, Callable, Generator
from typing import Any

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from prismbox.server.errors import Refusal
from prismbox.server.front.addresses import is_loopback, visitor_at
from prismbox.server.front.bodies import Incoming
from prismbox.server.front.doors import Doors
from prismbox.server.front.sites import name_in
from prismbox.server.hall import Hall
from prismbox.server.visitors import ADDRESS, Visit

# A heavy request counts once more for each of these.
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
    (b"cache-control", b"no-cache"),
    (b"cross-origin-opener-policy", b"same-origin"),
    # A table's address is all that it takes to watch it.
    (b"referrer-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp, hall: Hall, doors: Doors) -> None:
        self._app = app
        self._hall = hall
        self._doors = doors

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = {
            name.decode("latin-1").lower(): value.decode("latin-1")
            for name, value in scope["headers"]
        }

        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                added = self._headers_for(scope["path"], headers.get("host", ""))
                message["headers"] = [*message["headers"], *added]
            await send(message)

        ADDRESS.set(visitor_at((scope["client"] or [""])[0]))
        incoming = Incoming(receive)
        try:
            visit = self._hall.visitors.arrive(ADDRESS.get())
            try:
                await self._serve(visit, scope, headers, incoming, send_guarded)
            finally:
                visit.open -= 1
        except Refusal as refusal:
            await _refuse(refusal, scope, incoming, send_guarded)

    async def _serve(
        self, visit: Visit, scope: Scope, headers: dict[str, str], incoming: Incoming, send: Send
    ) -> None:
        visitors, player = self._hall.visitors, self._player(scope["path"], headers)
        await visit.wait_turn(player is not None)
        # Before any charge, or another site's page could use up this address's requests.
        self._doors.site.check(scope["path"], headers)
        allowance = visitors.players if player else visitors.strangers
        payer = player or ADDRESS.get()
        allowance.take(payer)
        if scope["type"] == "http" and not await incoming.read(
            scope["path"], headers, lambda size: allowance.take(payer, size / HEAVY_BYTES)
        ):
            return
        await visitors.rest(lane := (ADDRESS.get(), player is not None))

        def charge(seconds: float) -> None:
            allowance.charge(payer, seconds / HEAVY_SECONDS)
            visitors.heavy.charge(lane, seconds - HEAVY_SECONDS)

        await _Timed(self._app(scope, incoming.again, send), charge)

    def _player(self, path: str, headers: dict[str, str]) -> str | None:
        """A made-up token must not buy an allowance, so it counts only where it is known."""
        token = headers.get("authorization", "").partition(" ")[2]
        if token and path.startswith("/api/tables/"):
            return self._hall.member_at(path.split("/")[3], token)
        return None

    def _headers_for(self, path: str, host: str) -> list[tuple[bytes, bytes]]:
        if path.startswith("/api/"):
            return API_HEADERS
        policy = POLICY
        if self._doors.switch_port and is_loopback(name_in(host)):
            policy += f"; connect-src 'self' 127.0.0.1:{self._doors.switch_port}"
        return [*PAGE_HEADERS, (b"content-security-policy", policy.encode())]


async def _refuse(refusal: Refusal, scope: Scope, incoming: Incoming, send: Send) -> None:
    async def send_and_stay(message: Message) -> None:
        if message["type"] == "http.response.body":
            await send({**message, "more_body": True})
            await incoming.discard()
            message = {"type": "http.response.body"}
        await send(message)

    await refusal.response()(scope, incoming.again, send_and_stay)


class _Timed:
    """Awaits some work, and reports each stretch for which it kept the event loop long."""

    def __init__(self, work: Awaitable[None], report: Callable[[float], None]) -> None:
        self._steps = work.__await__()
        self._report = report

    def __await__(self) -> Generator[Any, None, None]:
        thrown: BaseException | None = None
        while True:
            began = time.thread_time()
            try:
                waited_for = self._steps.throw(thrown) if thrown else self._steps.send(None)
            except StopIteration:
                return
            finally:
                thrown = None
                if (seconds := time.thread_time() - began) > HEAVY_SECONDS:
                    self._report(seconds)
            try:
                yield waited_for
            except BaseException as error:
                thrown = error
