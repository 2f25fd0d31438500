"""The host's Wi-Fi switch. It has a port of its own, which no proxy or tunnel forwards.

On the main port, a visitor who comes through one can look exactly like the host's browser.
"""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from prismbox.server.errors import Code, Refusal
from prismbox.server.front.addresses import is_loopback, origin
from prismbox.server.front.doors import Doors
from prismbox.server.front.sites import name_in


class Switch:
    """Takes the requests to that port, and passes every other on."""

    def __init__(self, app: ASGIApp, doors: Doors) -> None:
        self._app = app
        self._doors = doors

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (scope["server"] or (None, 0))[1] != self._doors.switch_port:
            await self._app(scope, receive, send)
            return
        allowed: dict[str, str] = {}
        try:
            if scope["type"] != "http" or not self._is_own_page(request := Request(scope)):
                raise Refusal(
                    Code.HOST_ONLY, "Only prismbox's page, on this computer, may do that."
                )
            allowed = {"Access-Control-Allow-Origin": request.headers["origin"]}
            await self._switch(request.method, scope["path"])
            response: Response = JSONResponse({})
        except Refusal as refusal:
            response = refusal.response()
        response.headers.update(allowed)
        await response(scope, receive, send)

    def _is_own_page(self, request: Request) -> bool:
        page = request.headers.get("origin", "")
        name = name_in(page.removeprefix("http://"))
        return is_loopback(name) and page == origin(name, self._doors.port).removesuffix(":80")

    async def _switch(self, method: str, path: str) -> None:
        match method, path:
            case "POST", "/open":
                await self._doors.open_to_wifi(self._app)
            case "POST", "/close":
                await self._doors.close_to_wifi()
            case _:
                raise Refusal(Code.NOT_FOUND, "This port has only the Wi-Fi switch.")
