"""The sockets that the server listens on, and the host's switch that adds one on the Wi-Fi."""

import asyncio
import socket
from collections.abc import Awaitable, Callable
from ipaddress import ip_address

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from prismbox.engine.errors import BadInput
from prismbox.engine.messages import Message
from prismbox.server.limits import Limits
from prismbox.server.logs import logger
from prismbox.server.net.addresses import is_loopback, lan_address, listen, origin
from prismbox.server.net.connections import ConnectionLimiter
from prismbox.server.net.sites import Site, hostname_of
from prismbox.server.net.tunnel import Tunnel
from prismbox.server.net.uvicorn_internals import Server
from prismbox.server.replies import refusal_response
from prismbox.tables.refusals import Code, Refusal


class Listeners:
    def __init__(
        self, main: socket.socket, site: Site, limits: Limits, tunnel: Tunnel | None
    ) -> None:
        self.site = site
        self.tunnel = tunnel
        self.sockets = [main, tunnel.socket] if tunnel else [main]
        self.host: str = main.getsockname()[0]
        self.port: int = main.getsockname()[1]
        self._wifi: tuple[str, Server, asyncio.Task[None]] | None = None
        # The port stays in use while a listener closes, so opening must wait for that.
        self._switching = asyncio.Lock()
        self._limiter = ConnectionLimiter(limits, site, tunnel.address if tunnel else None)
        self.switch_port: int | None = None
        if self.is_private and not site.public_url:
            self.sockets.append(listen("127.0.0.1", 0))
            self.switch_port = self.sockets[-1].getsockname()[1]

    def make_server(
        self, app: ASGIApp, before_shutdown: Callable[[], Awaitable[None]] | None = None
    ) -> Server:
        """Returns a server for `app`. All such servers share one limit on connections."""
        return Server(app, self._limiter, self.site.proxies, before_shutdown)

    def tunnel_of(self, scope: Scope) -> Tunnel | None:
        """Returns the tunnel, if this request came through it."""
        tunnel = self.tunnel
        return tunnel if tunnel and tuple(scope["server"] or ()) == tunnel.address else None

    @property
    def public_url(self) -> str | None:
        """The URL at which anyone on the internet reaches the server, if there is one now."""
        return self.tunnel.public_url if self.tunnel else self.site.public_url

    @property
    def is_private(self) -> bool:
        return is_loopback(self.host)

    @property
    def local_host(self) -> str:
        return "127.0.0.1" if ip_address(self.host).is_unspecified else self.host

    @property
    def local_url(self) -> str:
        return origin(self.local_host, self.port)

    @property
    def network_url(self) -> str | None:
        """The URL at which other devices reach the server, or None if they cannot."""
        if self.is_private:
            address = self._wifi[0] if self._wifi else None
        else:
            address = lan_address() if ip_address(self.host).is_unspecified else self.host
        return origin(address, self.port) if address else None

    async def open_to_wifi(self, app: ASGIApp) -> None:
        address = lan_address()
        if address is None:
            message = Message("This computer is on no network. Join a Wi-Fi first.")
            raise Refusal(Code.NO_NETWORK, message)
        async with self._switching:
            if self._wifi and self._wifi[0] == address:
                return
            await self._close()
            try:
                listener = listen(address, self.port)
            except BadInput as error:
                raise Refusal(Code.NO_NETWORK, str(error)) from None
            server = self.make_server(app)
            self._wifi = (address, server, asyncio.create_task(server.serve([listener])))
        logger.info("Open to this network, at %s", self.network_url)

    async def close_to_wifi(self) -> None:
        async with self._switching:
            await self._close()

    async def _close(self) -> None:
        if self._wifi:
            (_, server, serving), self._wifi = self._wifi, None
            server.stop()
            await serving


class WifiSwitch:
    """ASGI middleware that answers requests to the switch's port, and passes the rest on.

    The switch has a loopback port of its own, which no proxy or tunnel forwards. On the main port,
    a visitor who comes through a tunnel can look exactly like the host's browser.
    """

    def __init__(self, app: ASGIApp, listeners: Listeners) -> None:
        self._app = app
        self._listeners = listeners

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (scope["server"] or (None, 0))[1] != self._listeners.switch_port:
            await self._app(scope, receive, send)
            return
        cors_headers: dict[str, str] = {}
        try:
            if scope["type"] != "http" or not self._is_own_page(request := Request(scope)):
                raise Refusal(
                    Code.HOST_ONLY, "Only prismbox's page, on this computer, may do that."
                )
            cors_headers = {"Access-Control-Allow-Origin": request.headers["origin"]}
            await self._switch(request.method, scope["path"])
            response: Response = JSONResponse({})
        except Refusal as refusal:
            response = refusal_response(refusal, scope)
        response.headers.update(cors_headers)
        await response(scope, receive, send)

    def _is_own_page(self, request: Request) -> bool:
        page = request.headers.get("origin", "")
        name = hostname_of(page.removeprefix("http://"))
        return is_loopback(name) and page == origin(name, self._listeners.port).removesuffix(":80")

    async def _switch(self, method: str, path: str) -> None:
        match method, path:
            case "POST", "/open":
                await self._listeners.open_to_wifi(self._app)
            case "POST", "/close":
                await self._listeners.close_to_wifi()
            case _:
                raise Refusal(Code.NOT_FOUND, "This port has only the Wi-Fi switch.")
