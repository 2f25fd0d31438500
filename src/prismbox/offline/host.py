"""The table core in a Web Worker: it answers one page's calls, and carries its subscriptions."""

import asyncio
import inspect
import json
import logging
import re
import time
from base64 import b64decode
from collections.abc import Sized
from contextlib import suppress
from typing import Annotated, Any, get_args, get_origin

from prismbox.engine.errors import BadInput, quoted
from prismbox.engine.messages import Message, for_page, sentences
from prismbox.offline.browser import Browser
from prismbox.offline.rows import Row, has_thinking_bots, rebuilt
from prismbox.offline.store import BrowserStore
from prismbox.offline.workers import BrowserWorkers
from prismbox.tables.calls import CALLS, play
from prismbox.tables.calls.client import Bounds, Client
from prismbox.tables.core import Core
from prismbox.tables.protocols import Clock, WriteConflict
from prismbox.tables.refusals import Code, Refusal
from prismbox.tables.snapshot import Subscription
from prismbox.tables.table import TableLimits

LIMITS = TableLimits(tables_in_memory=20)
MAX_CONFLICTS = 5
FAULT = Message("prismbox has a fault here. The browser's console has the cause.")

logger = logging.getLogger("prismbox")


class Host:
    def __init__(self, browser: Browser, clock: Clock = time.time) -> None:
        self._browser = browser
        self._store = BrowserStore(browser)
        self._workers = BrowserWorkers(browser)
        # Everyone is on this device, so nobody is waiting at a table that is not on show.
        self.core = Core(self._store, self._workers, clock, LIMITS, pauses_unwatched=True)
        self._subscriptions: dict[int, Subscription] = {}
        self._warming: set[asyncio.Task[None]] = set()

    async def answer(self, request: str) -> str:
        """Takes the name of one of the methods below and its arguments. A refusal is a reply."""
        method, *arguments = json.loads(request)
        try:
            reply = for_page(await getattr(self, method)(*arguments))
        except Refusal as refusal:
            reply = refusal.body_for_page
        except BadInput as error:
            reply = Refusal(Code.BAD_REQUEST, str(error)).body_for_page
        except Exception:
            logger.exception("The page's request %r failed.", method)
            reply = Refusal(Code.BROKEN_GAME, FAULT).body_for_page
        return reply.decode() if isinstance(reply, bytes) else json.dumps(reply)

    async def call(self, name: str, arguments: dict[str, Any], caller: dict[str, Any]) -> object:
        first, *parameters = inspect.signature(CALLS[name]).parameters.values()
        for parameter in parameters:
            _check_bounds(parameter, arguments.get(parameter.name))
        if "file" in arguments:
            arguments["file"] = b64decode(arguments["file"])
        if token := caller.get("token") or arguments.get("token"):
            self._store.remember(token)
        given = Client(self.core, **caller) if first.annotation is Client else self.core
        # Any call can be made twice, and the second sees what the other tab has written.
        for _ in range(MAX_CONFLICTS):
            with suppress(WriteConflict):
                return await CALLS[name](given, **arguments)
        raise WriteConflict

    async def subscribe(self, key: int, table_id: str, since: int, caller: dict[str, Any]) -> None:
        self._subscriptions[key] = await play.subscribe(
            Client(self.core, **caller),
            table_id,
            since,
            lambda snapshot: self._browser.tell("snapshot", key, snapshot.decode()),
            lambda: self._browser.tell("stale", key),
        )
        position = (await self.core.find(table_id)).position
        # The bots' worker starts, and loads what they need, while the person thinks.
        if has_thinking_bots(position):
            task = asyncio.create_task(self._workers.warm_up(position.state.game))
            self._warming.add(task)
            task.add_done_callback(self._warming.discard)

    async def unsubscribe(self, key: int) -> None:
        if subscription := self._subscriptions.pop(key, None):
            subscription.close()

    async def catch_up(self) -> None:
        """Loads what other tabs have played, or a backup has brought."""
        for table_id in await self._store.changed_elsewhere():
            await self.core.reload(table_id)

    async def check(self, row: Row) -> None:
        """Refuses a backup's table unless it replays."""
        rebuilt(row, "anyone")


def _check_bounds(parameter: inspect.Parameter, value: object) -> None:
    """TypeScript has checked the page's types, but a value may come from a link or a file."""
    if get_origin(parameter.annotation) is not Annotated:
        return
    if cause := _why_out_of(get_args(parameter.annotation)[1], value):
        problem = Message("The field {field, label} is wrong.", field=quoted(parameter.name))
        raise BadInput(sentences(problem, cause))


def _why_out_of(bounds: Bounds, value: object) -> str | None:
    low, high, size, unit = bounds.ge, bounds.le, value, "be"
    if isinstance(value, Sized):
        low, high, size, unit = bounds.min_length, bounds.max_length, len(value), "have a length of"
    if isinstance(size, int) and low is not None and size < low:
        return f"It should {unit} at least {low:,}."
    if isinstance(size, int) and high is not None and size > high:
        return f"It should {unit} at most {high:,}."
    if isinstance(value, str) and bounds.pattern and not re.search(bounds.pattern, value):
        return f"It should match {bounds.pattern}."
    return None
