"""The ASGI application: it routes each request to a call of the table core, or to the page."""

from collections.abc import Callable
from functools import cache

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Mount, Route, Router, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from prismbox.engine.errors import BadInput, quoted
from prismbox.server.net.listeners import Listeners
from prismbox.server.page_files import PAGE, built, declare_content_types
from prismbox.server.replies import refusal_response
from prismbox.server.routes.api import PRIVATE, PUBLIC, TABLE
from prismbox.server.routes.live import live
from prismbox.server.store.tables import DatabaseStore
from prismbox.tables.calls import catalogue, lessons
from prismbox.tables.core import Core
from prismbox.tables.refusals import Code, Refusal

PAGE_PATHS = (
    *("/", "/new/{game}", "/rules/{game}", "/learn/{game}", "/print/{game}"),
    *("/t/{table}", "/review", "/review/{table}", "/waves/{page}", "/{game}/daily", "/history"),
)
# These replies are as long as a small file, and hold no secret that their length could tell.
FIXED = (catalogue.games, lessons.lesson)


class App:
    """Routes find it in the scope, as `app`."""

    def __init__(self, core: Core, store: DatabaseStore, listeners: Listeners) -> None:
        built("index.html")
        declare_content_types()
        self.core, self.listeners, self._store = core, listeners, store
        self._calls = [
            _route(each.method, each.path, _compressed(each) if each.call in FIXED else each)
            for each in (*PUBLIC, *PRIVATE)
        ]
        self._router = Router(
            [
                *self._calls,
                WebSocketRoute(f"{TABLE}/live", live),
                _route("GET", "/healthz", self._health),
                Route("/openapi.json", _openapi),
                Route("/r/{room}", self._room),
                *(Route(path, _page) for path in PAGE_PATHS),
                Mount("/page", _compressed(StaticFiles(directory=PAGE))),
            ]
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope["app"] = self
        try:
            await self._app_for(scope)(scope, receive, send)
        except (Refusal, BadInput, HTTPException) as error:
            await _error_response(error, scope)(scope, receive, send)

    def _app_for(self, scope: Scope) -> ASGIApp:
        """Goes straight to a call's endpoint. The router's layers would add 3% to each move."""
        for route in self._calls:
            found = route.path_regex.match(scope["path"])
            if found and route.methods == {scope.get("method")}:
                scope["path_params"] = found.groupdict()
                return route.app
        return self._router

    async def _health(self, request: Request) -> Response:
        await self._store.check()
        return JSONResponse({"status": "ok"})

    async def _room(self, request: Request) -> Response:
        """A room's one link leads to its latest table. The page explains a wrong link."""
        room = request.path_params["room"]
        try:
            room = (await self.core.latest(await self.core.find(room))).info.id
        except Refusal:
            room = "".join(filter(str.isalnum, room)) or "-"
        query = request.scope["query_string"].decode("latin-1")
        return RedirectResponse(f"../t/{room}?{query}" if query else f"../t/{room}")


def _compressed(app: ASGIApp) -> ASGIApp:
    return GZipMiddleware(app, compresslevel=6)


def _route(method: str, path: str, endpoint: Callable[..., object]) -> Route:
    """Returns a route that takes only this method. Starlette would add HEAD to a GET."""
    route = Route(path, endpoint)
    route.methods = {method}
    return route


async def _page(request: Request) -> Response:
    """Serves the page with relative links to its files, so that it works under any prefix."""
    up_to_root = "../" * (request.scope["path"].count("/") - 1)
    page = (PAGE / "index.html").read_text(encoding="utf-8")
    return HTMLResponse(page.replace('"./page/', f'"{up_to_root}page/'))


def _openapi(request: Request) -> Response:
    """Starlette runs this in a thread, since importing FastAPI would hold up play."""
    return JSONResponse(_schema())


@cache
def _schema() -> dict[str, object]:
    from prismbox.server.routes.openapi import schema_of

    return schema_of(PUBLIC)


def _error_response(error: Exception, scope: Scope) -> Response:
    if isinstance(error, Refusal):
        return refusal_response(error, scope)
    if not isinstance(error, HTTPException):
        return refusal_response(Refusal(Code.BAD_REQUEST, str(error)), scope)
    path = quoted(scope["path"])
    if error.status_code == 405:
        refusal = Refusal(Code.WRONG_METHOD, f"{path} does not take {scope['method']}.")
    else:
        refusal = Refusal(Code.NOT_FOUND, f"There is nothing at {path}.")
    response = refusal_response(refusal, scope)
    response.headers.update(error.headers or {})
    return response
