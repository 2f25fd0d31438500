"""A host of the table core inside the test's process, and the pages that call it.

Nothing happens between a test's calls. Before a call returns, bots make every move that is due at
once. Time passes only in `wait`, `until` and `turn`, and none of it is real.
"""

import asyncio
import inspect
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import UTC, datetime
from random import Random
from typing import NamedTuple

from prismbox.engine.errors import BadInput
from prismbox.tables import bot_driver
from prismbox.tables.calls import Client, play, rooms
from prismbox.tables.core import Core
from prismbox.tables.playtests import Playtests
from prismbox.tables.refusals import Refusal
from tests.sent import parse_reply
from tests.tables.fakes import InlineWorkers, MemoryStore, VirtualTimeLoop

START = datetime(2026, 1, 1, 12, tzinfo=UTC)
# The loop moves its clock only when no task can run, so the shortest sleep lets them all finish.
INSTANT = 1e-6
STEP = 0.1
PATIENCE = 600


class Refused(NamedTuple):
    code: str
    message: str


class Tables:
    def __init__(self):
        self.store, self.workers, self.loop = MemoryStore(), InlineWorkers(), VirtualTimeLoop()
        self.study = None  # of a blind playtest, from the next start
        # Playwright may own the main thread's loop.
        self._thread = ThreadPoolExecutor(1)
        self._start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.run(self.core.stop())
        self._thread.shutdown()
        self.loop.close()

    def _start(self):
        # A new worker process would have no bots from earlier games.
        bot_driver._bot.cache_clear()
        self.core = Core(
            self.store, self.workers, self.clock, playtests=Playtests(self.store, self.study)
        )
        self.run(self.core.resume())

    def restart(self, after=0):
        """Only what is stored survives. The host is down for so many seconds."""
        self.run(self.core.stop())
        self.suspend(after)
        self._start()

    def clock(self):
        return START.timestamp() + self.loop.now

    def run(self, work):
        """Returns a coroutine's result, once all that it set off has happened."""

        async def settled():
            try:
                return await work
            finally:
                await asyncio.sleep(INSTANT)

        return self._thread.submit(self.loop.run_until_complete, settled()).result()

    def at_once(self, requests):
        """Returns the replies to requests that cross."""

        async def gathered():
            return await asyncio.gather(*requests)

        return self.run(gathered())

    def wait(self, seconds):
        self.run(asyncio.sleep(seconds))

    def suspend(self, seconds):
        """Time passes while nothing runs, as when a laptop sleeps."""
        self.loop.now += seconds

    def until(self, look):
        """Lets time pass until `look` returns something true, and returns that."""
        deadline = self.clock() + PATIENCE
        while not (seen := look()):
            assert self.clock() < deadline, "It did not happen in time."
            self.wait(STEP)
        return seen

    def call(self, function, /, **arguments):
        return Page(self).call(function, **arguments)

    def refused(self, function, /, **arguments):
        return Page(self).refused(function, **arguments)

    def open_room(self, **order):
        return Page(self, **self.call(rooms.open_room, **order))

    def create(self, game, seats, name="Host", **options):
        return self.open_room(game=game, seats=seats, name=name, options=options)

    def party(self, game, players, **options):
        """Returns a page for each seat of a table of people."""
        host = self.create(game, ["human"] * players, **options)
        return [host, *(host.join() for _ in range(players - 1))]


class Page:
    """A page at a table. Without a token, it is a spectator's."""

    def __init__(self, tables, id=None, seat=None, token=None):
        self.tables, self.id, self.seat, self.token = tables, id, seat, token

    def as_seat(self, seat):
        """Returns this page as it is when a shared device shows that seat."""
        return Page(self.tables, self.id, seat, self.token)

    def spectator(self):
        return Page(self.tables, self.id)

    @property
    def _client(self):
        return Client(self.tables.core, self.token, self.seat)

    async def request(self, function, /, **arguments):
        """Makes a call, and returns its reply as JSON would carry it, or else a Refused."""
        parameters = inspect.signature(function).parameters
        if "table_id" in parameters:
            arguments["table_id"] = self.id
        first = self._client if "client" in parameters else self.tables.core
        try:
            reply = await function(first, **arguments)
        except Refusal as refusal:
            return Refused(refusal.code, str(refusal))
        except BadInput as error:
            return Refused("bad_request", str(error))
        return parse_reply(reply if isinstance(reply, bytes) else json.dumps(reply))

    def call(self, function, /, **arguments):
        reply = self.tables.run(self.request(function, **arguments))
        assert not isinstance(reply, Refused), reply
        return reply

    def refused(self, function, /, **arguments):
        reply = self.tables.run(self.request(function, **arguments))
        assert isinstance(reply, Refused), reply
        return reply

    def join(self, name="Guest", token=None):
        return Page(self.tables, self.id, **self.call(rooms.join, name=name, token=token))

    def look(self, since=0):
        return self.call(play.look, since=since)

    def play(self, *actions):
        return self.call(play.move, seq=self.look()["seq"], actions=list(actions))

    def turn(self):
        """Returns the snapshot, once this seat is to act or the game is over."""

        def ready():
            seen = self.look()
            return (seen["legal_actions"] or seen["result"]) and seen

        return self.tables.until(ready)

    def finish(self):
        rng = Random(0)
        while not (seen := self.turn())["result"]:
            self.play(rng.choice(seen["legal_actions"]))
        return seen

    @contextmanager
    def live(self):
        """Yields a Feed of this page's table."""
        feed = Feed(self)
        self.tables.run(feed.open(self._client))
        try:
            yield feed
        finally:
            self.tables.run(feed.close())


class Feed:
    """A subscription, with all that it has been sent."""

    def __init__(self, page):
        self.page = page
        self.snapshots = []
        self.rows = []  # what the store held as each snapshot was sent
        self.is_stale = False

    @property
    def latest(self):
        return self.snapshots[-1]

    async def open(self, client):
        self._subscription = await play.subscribe(client, self.page.id, 0, self._send, self._stale)

    async def close(self):
        if not self.is_stale:
            self._subscription.close()

    def _send(self, snapshot):
        self.snapshots.append(parse_reply(snapshot))
        self.rows.append(self.page.tables.store.rows[self.page.id])

    def _stale(self):
        if not self.is_stale:
            self.is_stale = True
            asyncio.get_running_loop().call_soon(self._subscription.close)
