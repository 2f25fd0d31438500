"""Where the server listens: at the address that it was given and, once asked, on the Wi-Fi."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import ip_address

import uvicorn
from starlette.types import ASGIApp

from prismbox.engine.errors import BadInput
from prismbox.server.errors import Code, Refusal
from prismbox.server.front.addresses import is_loopback, lan_address, listen, origin
from prismbox.server.front.http_line import HttpLine
from prismbox.server.front.lines import Lines
from prismbox.server.front.sites import Site
from prismbox.server.front.socket_line import SocketLine
from prismbox.server.limits import Limits
from prismbox.server.logs import logger

MAX_MESSAGE = 4096
# Longer than a move waits for the database, so that each gets its answer.
SHUTDOWN_SECONDS = 9


class _SideDoor(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Ctrl-C belongs to the main server."""
        yield


class Doors:
    def __init__(self, main: socket.socket, site: Site, limits: Limits) -> None:
        self.site = site
        self.listeners = [main]
        self.host: str = main.getsockname()[0]
        self.port: int = main.getsockname()[1]
        self._wifi: tuple[str, _SideDoor, asyncio.Task[None]] | None = None
        # Closing takes a moment, in which the port is still in use.
        self._switching = asyncio.Lock()
        self._lines = Lines(limits, site)
        self.switch_port: int | None = None
        if self.is_private and not site.public_url:
            self.listeners.append(listen("127.0.0.1", 0))
            self.switch_port = self.listeners[-1].getsockname()[1]

    def configured(self, app: ASGIApp) -> uvicorn.Config:
        # Uvicorn takes classes, and gives them nothing of ours.
        class Http(HttpLine):
            lines = self._lines

        class Socket(SocketLine):
            lines = self._lines

        return uvicorn.Config(
            app,
            lifespan="off",
            log_config=None,
            # Its warnings are of what callers get wrong.
            log_level="error",
            access_log=False,
            server_header=False,
            proxy_headers=bool(self.site.proxies),
            forwarded_allow_ips=self.site.proxies,
            http=Http,
            ws=Socket,
            ws_max_size=MAX_MESSAGE,
            # It would double the cost of a move, and the memory of a socket.
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )

    @property
    def is_private(self) -> bool:
        """Whether it was started for this computer alone."""
        return is_loopback(self.host)

    @property
    def local_host(self) -> str:
        return "127.0.0.1" if ip_address(self.host).is_unspecified else self.host

    @property
    def local_url(self) -> str:
        return origin(self.local_host, self.port)

    @property
    def network_url(self) -> str | None:
        """Where other devices reach it, if they can."""
        if self.is_private:
            address = self._wifi[0] if self._wifi else None
        else:
            address = lan_address() if ip_address(self.host).is_unspecified else self.host
        return origin(address, self.port) if address else None

    async def open_to_wifi(self, app: ASGIApp) -> None:
        address = lan_address()
        if address is None:
            raise Refusal(Code.NO_NETWORK, "This computer is on no network. Join a Wi-Fi first.")
        async with self._switching:
            if self._wifi and self._wifi[0] == address:
                return
            await self._close()
            try:
                listener = listen(address, self.port)
            except BadInput as error:
                raise Refusal(Code.NO_NETWORK, str(error)) from None
            server = _SideDoor(self.configured(app))
            self._wifi = (address, server, asyncio.create_task(server.serve([listener])))
        logger.info("Open to this network, at %s", self.network_url)

    async def close_to_wifi(self) -> None:
        async with self._switching:
            await self._close()

    async def _close(self) -> None:
        if self._wifi:
            (_, server, serving), self._wifi = self._wifi, None
            server.should_exit = True
            await serving
