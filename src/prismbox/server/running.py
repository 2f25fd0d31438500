"""Starting the server, and stopping it cleanly."""

import asyncio
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn
from sqlalchemy import Engine

from prismbox.server.addresses import listen
from prismbox.server.app import create_app
from prismbox.server.database import open_database
from prismbox.server.doors import Doors, configured
from prismbox.server.hall import Hall
from prismbox.server.replay_routes import Rows
from prismbox.server.store import Store
from prismbox.server.workers import Workers


def run(
    host: str,
    port: int,
    database: str | Path,
    when_ready: Callable[[Doors], None],
    *,
    rows: Rows | None = None,
) -> None:
    """`rows` gives the games of a study, for the review page."""
    with listen(host, port) as listener, suppress(KeyboardInterrupt):
        asyncio.run(_serve(listener, open_database(database), when_ready, rows))


async def _serve(
    listener: socket.socket, engine: Engine, when_ready: Callable[[Doors], None], rows: Rows | None
) -> None:
    hall, doors = Hall(Store(engine), Workers()), Doors(listener)
    server = uvicorn.Server(configured(create_app(hall, doors, rows)))
    # Uvicorn raises a signal again once it has stopped, which would skip the closing below.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, server.handle_exit)
    resuming = asyncio.create_task(hall.resume())
    try:
        # The socket is listening already, so a caller who comes at once waits a moment.
        when_ready(doors)
        await server.serve([listener])
    finally:
        resuming.cancel()
        await doors.close_to_wifi()
        await hall.close()
