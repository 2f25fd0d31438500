"""The application: the routes and the page, put together."""

from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import ASGIApp

from prismbox.server import (
    clues,
    invites,
    live,
    option_routes,
    replay_routes,
    room_routes,
    routes,
    waves,
)
from prismbox.server.built import PAGE, built, declare_content_types
from prismbox.server.errors import answer_errors_alike
from prismbox.server.express import Express
from prismbox.server.front.doors import Doors
from prismbox.server.front.guard import Guard
from prismbox.server.front.switch import Switch
from prismbox.server.hall import Hall
from prismbox.server.replies import REFUSALS

PAGE_PATHS = (
    *("/", "/new/{game}", "/rules/{game}", "/learn/{game}", "/print/{game}"),
    *("/t/{table}", "/review", "/review/{table}"),
)


def create_app(hall: Hall, doors: Doors, rows: replay_routes.Rows | None) -> ASGIApp:
    built("index.html")
    declare_content_types()
    app = routed()
    app.state.hall = hall
    app.state.doors = doors
    app.state.rows = rows
    return Switch(Guard(Express(app, hall), hall, doors), doors)


def routed() -> FastAPI:
    # FastAPI's own documentation pages would load scripts from other hosts.
    app = FastAPI(
        title="prismbox",
        version=version("prismbox"),
        docs_url=None,
        redoc_url=None,
        responses=REFUSALS,
    )
    answer_errors_alike(app)
    app.include_router(routes.public)
    app.include_router(routes.private)
    for module in (room_routes, option_routes, invites, live, replay_routes, clues, waves):
        app.include_router(module.router)
    for path in (*PAGE_PATHS, *waves.PAGE_PATHS):
        app.add_api_route(path, _page, methods=["GET", "HEAD"], include_in_schema=False)
    app.mount("/page", GZipMiddleware(StaticFiles(directory=PAGE), compresslevel=6))
    return app


async def _page() -> FileResponse:
    return FileResponse(PAGE / "index.html")
