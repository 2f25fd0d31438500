"""Starting the server, and stopping it cleanly."""

import asyncio
import gc
import signal
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import uvicorn

from prismbox.engine.errors import BadInput
from prismbox.server.app import create_app
from prismbox.server.front.addresses import listen
from prismbox.server.front.doors import Doors
from prismbox.server.front.event_loop import run_loop
from prismbox.server.front.sites import Site
from prismbox.server.hall import Hall
from prismbox.server.limits import Limits
from prismbox.server.offers import Offers
from prismbox.server.replay_routes import Rows
from prismbox.server.store.database import Database
from prismbox.server.store.places import place_of
from prismbox.server.store.tables import Store
from prismbox.server.upkeep import keep_claim, keep_house


@dataclass(frozen=True)
class Setup:
    host: str
    port: int
    database: str | Path
    public_url: str | None = None
    proxies: Sequence[str] = ()
    limits: Limits = field(default_factory=Limits)
    keep_days: int | None = None
    offers: Offers = field(default_factory=Offers)
    rows: Rows | None = None  # the games of a study, for the review page


# Python's own collect so often that it takes a tenth of the time. Rarer ones would be long pauses.
COLLECTING = (5000, 1, 100)


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, hall: Hall) -> None:
        super().__init__(config)
        self._hall = hall

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # First, so that whoever waits for the solver gets an answer in time.
        await self._hall.stop_work()
        await super().shutdown(sockets)


def run(setup: Setup, when_ready: Callable[[Doors], None]) -> None:
    site, place = Site(setup.host, setup.public_url, setup.proxies), place_of(setup.database)
    with listen(setup.host, setup.port) as listener, suppress(KeyboardInterrupt):
        run_loop(_serve(setup, Doors(listener, site, setup.limits), Database(place), when_ready))


async def _serve(
    setup: Setup, doors: Doors, database: Database, when_ready: Callable[[Doors], None]
) -> None:
    hall = Hall(Store(database), setup.limits, setup.offers)
    server = _Server(doors.configured(create_app(hall, doors, setup.rows)), hall)
    # Uvicorn raises a signal again once it has stopped, which would skip the closing below.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, server.handle_exit)
    chores = [*map(asyncio.create_task, (keep_claim(hall), keep_house(hall, setup.keep_days)))]
    for chore in chores:
        chore.add_done_callback(lambda _: setattr(server, "should_exit", True))
    _tune_python()
    try:
        # The socket is listening already, so a caller who comes at once waits a moment.
        when_ready(doors)
        await server.serve(doors.listeners)
    finally:
        ended = [chore for chore in chores if not chore.cancel()]
        await doors.close_to_wifi()
        await hall.stop_work()
        await hall.store.clerk.close()
    for chore in ended:
        chore.result()
        raise BadInput(
            f"Another prismbox took the database {database.place.name} over while it was out of "
            "reach, so this one has stopped."
        )


def _tune_python() -> None:
    # What is loaded by now stays for good, so no collection need hold play up to look at it.
    gc.freeze()
    gc.set_threshold(*COLLECTING)
    # While a thread replays a long game, the event loop waits so long after each of its sends.
    sys.setswitchinterval(0.001)
