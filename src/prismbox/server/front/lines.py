"""The connections themselves: how many there are, and how long each may dawdle."""

import asyncio
import socket
import sys
from collections import Counter
from contextlib import suppress

from prismbox.server.errors import Code, Refusal
from prismbox.server.front.addresses import visitor_at
from prismbox.server.front.sites import Site
from prismbox.server.limits import Limits
from prismbox.server.logs import logger
from prismbox.server.visitors import too_many_connections

SEND_BUFFER = 128 * 1024
SPARE_FILES = 192


class Line(asyncio.Protocol):
    """It comes before one of uvicorn's protocols, which would wait for a reader for ever."""

    lines: "Lines"
    transport: asyncio.Transport
    _unread_for = 0

    def tick(self) -> None:
        """Each second. A timer for each request would cost more."""
        self._unread_for = self._unread_for + 1 if self.transport.get_write_buffer_size() else 0
        if self._unread_for > self.lines.limits.wait_seconds:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.lines.release(self.transport)


class Lines:
    def __init__(self, limits: Limits, site: Site) -> None:
        self.limits = limits
        self.lingering: set[asyncio.Transport] = set()
        self._site = site
        self._most = _files_for(limits.connections)
        self._addresses: dict[asyncio.Transport, str] = {}
        self._counts: Counter[str] = Counter()
        self._ticking: asyncio.TimerHandle | None = None

    def admit(self, transport: asyncio.Transport) -> None:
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
        # Left alone, the system would keep megabytes for a reader who has stopped.
        with suppress(OSError):
            own = transport.get_extra_info("socket")
            own.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
        self._ticking = self._ticking or self._tick_later()

    def release(self, transport: asyncio.Transport) -> None:
        self.lingering.discard(transport)
        if (address := self._addresses.pop(transport, None)) is not None:
            self._counts[address] -= 1
            if not self._counts[address]:
                del self._counts[address]

    def _tick_later(self) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(1, self._tick)

    def _tick(self) -> None:
        self._ticking = self._tick_later() if self._addresses else None
        for transport in self._addresses:
            if isinstance(line := transport.get_protocol(), Line):
                line.tick()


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
