"""Starts the server, does its upkeep while it runs, and stops it cleanly."""

import asyncio
import gc
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import closing, nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path

from prismbox.engine.errors import BadInput, counted
from prismbox.engine.record import Record
from prismbox.server.app import App
from prismbox.server.limits import Limits
from prismbox.server.logs import logger
from prismbox.server.net.addresses import listen
from prismbox.server.net.event_loop import run_loop
from prismbox.server.net.guard import RequestGuard
from prismbox.server.net.listeners import Listeners, WifiSwitch
from prismbox.server.net.rate_limits import ADDRESS, DAY, RateLimits
from prismbox.server.net.sites import Site
from prismbox.server.net.tunnel import Tunnel
from prismbox.server.replies import as_json
from prismbox.server.store.database import Database, backend_for
from prismbox.server.store.playtests import DatabasePlaytests
from prismbox.server.store.tables import DatabaseStore
from prismbox.server.workers.custom_bots import CustomBots
from prismbox.server.workers.process_workers import ProcessWorkers
from prismbox.tables.core import Core
from prismbox.tables.playtests import BlindStudy, Playtests
from prismbox.tables.refusals import Refusal


@dataclass(frozen=True)
class Setup:
    host: str
    port: int
    database: str | Path
    public_url: str | None = None
    proxies: Sequence[str] = ()
    limits: Limits = field(default_factory=Limits)
    keep_days: int | None = None
    custom_bots: CustomBots = field(default_factory=CustomBots)
    rows: Callable[[int], Record] | None = None  # the games of a study, for the review page
    cloudflared: str | None = None  # the program's path, to share the server through a tunnel
    playtest: BlindStudy | None = None


# With Python's own, collecting garbage takes a tenth of the time. Higher ones make long pauses.
GC_THRESHOLDS = (5000, 1, 100)
# Well within the time after which PostgreSQL lets our lock lapse.
HEARTBEAT = 2
PRUNE_EVERY = 3600


def run(setup: Setup, when_ready: Callable[[Listeners], None]) -> None:
    site, backend = Site(setup.host, setup.public_url, setup.proxies), backend_for(setup.database)
    with (
        listen(setup.host, setup.port) as listener,
        closing(Tunnel(setup.cloudflared)) if setup.cloudflared else nullcontext() as tunnel,
        suppress(KeyboardInterrupt),
    ):
        listeners = Listeners(listener, site, setup.limits, tunnel)
        run_loop(_serve(setup, listeners, Database(backend), when_ready))


async def _serve(
    setup: Setup, listeners: Listeners, database: Database, when_ready: Callable[[Listeners], None]
) -> None:
    store, workers = DatabaseStore(database), ProcessWorkers(setup.limits, setup.custom_bots)
    rate_limits = RateLimits(setup.limits)
    core = Core(
        store,
        workers,
        limits=setup.limits,
        encode=as_json,
        before_new_table=lambda: rate_limits.tables.take(ADDRESS.get()),
        study_rows=(lambda row: asyncio.to_thread(rows, row)) if (rows := setup.rows) else None,
        playtests=Playtests(DatabasePlaytests(store.writer), setup.playtest),
    )

    async def stop_work() -> None:
        await core.stop()
        workers.close()

    app = WifiSwitch(
        RequestGuard(App(core, store, listeners), core, rate_limits, listeners), listeners
    )
    # Work stops first, so that a request that waits for the solver is answered in time.
    server = listeners.make_server(app, before_shutdown=stop_work)
    server.stop_on_signals()
    upkeep = [
        asyncio.create_task(_check_database(store)),
        asyncio.create_task(_maintain_tables(core, store, setup.keep_days)),
        asyncio.create_task(_forget_idle_addresses(rate_limits, workers)),
    ]
    for task in upkeep:
        task.add_done_callback(lambda _: server.stop())
    _tune_python()
    try:
        # This comes last, so that a server that cannot start never asks for an address.
        if tunnel := listeners.tunnel:
            await tunnel.cloudflared.connect(tunnel.origin, lambda: server.should_exit)
        if not server.should_exit:
            # The socket is listening already, so a caller who comes at once waits a moment.
            when_ready(listeners)
            await server.serve(listeners.sockets)
    finally:
        ended = [task for task in upkeep if not task.cancel()]
        await listeners.close_to_wifi()
        await stop_work()
        await store.writer.close()
    for task in ended:
        task.result()
        raise BadInput(
            f"Another prismbox took the database {database.backend.name} over while it was out of "
            "reach, so this one has stopped."
        )


async def _check_database(store: DatabaseStore) -> None:
    """Returns only if another server has taken the database over."""
    while not store.writer.is_taken_over:
        await asyncio.sleep(HEARTBEAT)
        # The store has logged the failure, and the next round tries again.
        with suppress(Refusal):
            await store.check()


async def _maintain_tables(core: Core, store: DatabaseStore, keep_days: int | None) -> None:
    has_resumed, prune_at = False, time.monotonic()
    while True:
        core.unload_idle_tables()
        with suppress(Refusal):
            if keep_days and time.monotonic() >= prune_at:
                await _prune(core, store, keep_days)
                prune_at = time.monotonic() + PRUNE_EVERY
        with suppress(Refusal):
            if not has_resumed:
                await core.resume()
                has_resumed = True
            await core.reload_after_failed_writes()
        await asyncio.sleep(HEARTBEAT)


async def _forget_idle_addresses(rate_limits: RateLimits, workers: ProcessWorkers) -> None:
    while True:
        await asyncio.sleep(HEARTBEAT)
        rate_limits.forget_idle_addresses()
        workers.forget_idle_addresses()


async def _prune(core: Core, store: DatabaseStore, days: int) -> None:
    deleted = 0
    while rooms := await store.prune(time.time() - days * DAY, core.rooms_in_memory):
        deleted += rooms
    if deleted:
        logger.info("Deleted %s, unplayed for %s.", counted(deleted, "room"), counted(days, "day"))


def _tune_python() -> None:
    # What is loaded by now stays for good, so no collection need hold play up to look at it.
    gc.freeze()
    gc.set_threshold(*GC_THRESHOLDS)
    # While a thread replays a long game, the loop waits this long for the GIL after each send.
    sys.setswitchinterval(0.001)
