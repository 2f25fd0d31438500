"""What the server does by itself, for as long as it runs."""

import asyncio
import time
from contextlib import suppress

from prismbox.engine.errors import counted
from prismbox.server.errors import Refusal
from prismbox.server.hall import Hall
from prismbox.server.logs import logger
from prismbox.server.visitors import DAY

# Well within the time after which PostgreSQL lets our claim lapse.
HEARTBEAT = 2
PRUNE_EVERY = 3600


async def keep_claim(hall: Hall) -> None:
    """It returns only if another server has taken the database over."""
    while not hall.store.clerk.is_supplanted:
        await asyncio.sleep(HEARTBEAT)
        # The store has logged it, and the next round tries again.
        with suppress(Refusal):
            await hall.store.check()


async def keep_house(hall: Hall, keep_days: int | None) -> None:
    has_resumed, prune_at = False, time.monotonic()
    while True:
        hall.let_go()
        with suppress(Refusal):
            if keep_days and time.monotonic() >= prune_at:
                await _prune(hall, keep_days)
                prune_at = time.monotonic() + PRUNE_EVERY
        with suppress(Refusal):
            if not has_resumed:
                await hall.resume()
                has_resumed = True
            await hall.settle_doubts()
        await asyncio.sleep(HEARTBEAT)


async def _prune(hall: Hall, days: int) -> None:
    deleted = 0
    while rooms := await hall.store.prune(time.time() - days * DAY, hall.rooms_in_memory):
        deleted += rooms
    if deleted:
        logger.info("Deleted %s, unplayed for %s.", counted(deleted, "room"), counted(days, "day"))
