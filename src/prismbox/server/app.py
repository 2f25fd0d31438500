"""The application: the routes and the page, put together."""

from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from prismbox.engine.errors import BadInput
from prismbox.server import clues, invites, live, replay_routes, room_routes, routes, waves
from prismbox.server.doors import Doors
from prismbox.server.errors import answer_errors_alike
from prismbox.server.guard import Guard
from prismbox.server.hall import Hall

PAGE = Path(__file__).with_name("page")
PAGE_PATHS = (
    *("/", "/new/{game}", "/rules/{game}", "/learn/{game}"),
    *("/t/{table}", "/review", "/review/{table}"),
)


def create_app(hall: Hall, doors: Doors, rows: replay_routes.Rows | None) -> FastAPI:
    if not (PAGE / "index.html").exists():
        raise BadInput("The page has not been built. Install prismbox again, or run: make page")
    # FastAPI's own documentation pages would load scripts from other hosts.
    app = FastAPI(title="prismbox", version=version("prismbox"), docs_url=None, redoc_url=None)
    app.state.hall = hall
    app.state.doors = doors
    app.state.rows = rows
    answer_errors_alike(app)
    app.add_middleware(Guard)
    app.include_router(routes.public)
    app.include_router(routes.private)
    for module in (room_routes, invites, live, replay_routes, clues, waves):
        app.include_router(module.router)
    for path in (*PAGE_PATHS, *waves.PAGE_PATHS):
        app.add_api_route(path, _page, methods=["GET", "HEAD"], include_in_schema=False)
    app.mount("/page", GZipMiddleware(StaticFiles(directory=PAGE)))
    return app


async def _page() -> FileResponse:
    return FileResponse(PAGE / "index.html")
