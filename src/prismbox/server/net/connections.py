"""Limits how many connections are open, and how long each may leave its data unread."""

import asyncio
import socket
import sys
from collections import Counter
from contextlib import suppress

from prismbox.server.limits import Limits
from prismbox.server.logs import logger
from prismbox.server.net.addresses import address_key
from prismbox.server.net.rate_limits import too_many_connections
from prismbox.server.net.sites import Site
from prismbox.tables.refusals import Code, Refusal

SEND_BUFFER = 128 * 1024
SPARE_FILES = 192
# Stands for the address of the tunnel's connections, which must not count as the host's.
TUNNEL = "tunnel"


class LimitedConnection(asyncio.Protocol):
    """A mixin for a protocol. It drops a client that stops reading, and frees its place."""

    limiter: "ConnectionLimiter"
    transport: asyncio.Transport
    _seconds_unread = 0

    def tick(self) -> None:
        """Runs once a second, which costs less than a timer for each request."""
        is_behind = self.transport.get_write_buffer_size()
        self._seconds_unread = self._seconds_unread + 1 if is_behind else 0
        if self._seconds_unread > self.limiter.limits.wait_seconds:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.limiter.release(self.transport)


class ConnectionLimiter:
    """Counts the open connections, in all and by address, and calls each one's `tick`."""

    def __init__(self, limits: Limits, site: Site, tunnel_address: tuple[str, int] | None) -> None:
        self.limits = limits
        self.lingering: set[asyncio.Transport] = set()  # refused, but not yet closed
        self._site = site
        self._tunnel_address = tunnel_address
        self._capacity = _raise_file_limit(limits.connections)
        self._addresses: dict[asyncio.Transport, str] = {}
        self._counts: Counter[str] = Counter()
        self._timer: asyncio.TimerHandle | None = None

    def admit(self, transport: asyncio.Transport) -> None:
        """Counts a new connection, or raises Refusal if it is one too many."""
        address = address_key((transport.get_extra_info("peername") or [""])[0])
        if self._tunnel_address and transport.get_extra_info("sockname") == self._tunnel_address:
            address = TUNNEL
        if len(self._addresses) >= self._capacity:
            message = f"The server is full, with {self._capacity:,} connections."
            logger.warning(message)
            raise Refusal(Code.SERVER_BUSY, message, 1)
        # A proxy is exempt here: RequestGuard counts by the address that it forwards.
        is_over = self._counts[address] >= self.limits.connections_per_address
        if is_over and address != TUNNEL and not self._site.is_proxy(address):
            raise too_many_connections(self.limits, address)
        self._addresses[transport] = address
        self._counts[address] += 1
        # By default, the system would buffer megabytes for a client that has stopped reading.
        with suppress(OSError):
            sock = transport.get_extra_info("socket")
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
        self._timer = self._timer or self._tick_later()

    def release(self, transport: asyncio.Transport) -> None:
        self.lingering.discard(transport)
        if (address := self._addresses.pop(transport, None)) is not None:
            self._counts[address] -= 1
            if not self._counts[address]:
                del self._counts[address]

    def _tick_later(self) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(1, self._tick)

    def _tick(self) -> None:
        self._timer = self._tick_later() if self._addresses else None
        for transport in self._addresses:
            if isinstance(connection := transport.get_protocol(), LimitedConnection):
                connection.tick()


def _raise_file_limit(connections: int) -> int:
    """Raises the limit on open files if needed. Returns how many connections it allows."""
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
