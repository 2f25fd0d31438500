"""The table core: it makes tables, and finds them in memory or else in the store."""

import asyncio
import json
import logging
import secrets
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from weakref import WeakValueDictionary

from prismbox.engine.errors import quoted
from prismbox.engine.messages import Message
from prismbox.engine.record import Record
from prismbox.tables.bot_driver import BotDrivers
from prismbox.tables.playtests import NO_PLAYTEST, BlindStudy, Playtests
from prismbox.tables.position import Position
from prismbox.tables.protocols import Clock, Encoder, Store, StoredTable, TableInfo, Workers
from prismbox.tables.refusals import Code, Refusal
from prismbox.tables.rooms.handover import Handovers
from prismbox.tables.rooms.people import hashed
from prismbox.tables.rooms.plans import Plan
from prismbox.tables.rooms.roster import Roster
from prismbox.tables.table import Table, TableLimits

# No two of these look alike, since people copy links by hand. Sixteen make 79 bits.
ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
ID_LENGTH = 16

# Returns the record of a row of a lab study, or raises BadInput if there is no such row.
StudyRows = Callable[[int], Awaitable[Record]]

logger = logging.getLogger("prismbox")


class Core:
    def __init__(
        self,
        store: Store,
        workers: Workers,
        clock: Clock = time.time,
        limits: TableLimits | None = None,
        *,
        encode: Encoder = lambda data: json.dumps(data).encode(),
        before_new_table: Callable[[], None] = lambda: None,
        study_rows: StudyRows | None = None,
        playtests: Playtests | None = None,
        pauses_unwatched: bool = False,
    ) -> None:
        """`before_new_table` may raise a Refusal, to limit how many tables a caller makes. With
        `pauses_unwatched`, a table's bots and clock run only while it has a subscriber."""
        self._pauses_unwatched = pauses_unwatched
        self.workers = workers
        self._encode = encode
        self.study_rows = study_rows
        self._playtests = playtests
        self.handovers = Handovers(clock)
        self._store = store
        self.clock = clock
        self._limits = limits or TableLimits()
        self._before_new_table = before_new_table
        self._drivers = BotDrivers(workers)
        # A table stays here while a subscription, a bot driver, a call or `_recent` refers to it,
        # so one id never has two Table objects.
        self._tables: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent: OrderedDict[Table, float] = OrderedDict()
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._opening: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @property
    def playtests(self) -> Playtests:
        if self._playtests is None:
            raise Refusal(Code.NOT_FOUND, NO_PLAYTEST)
        return self._playtests

    @property
    def blind_study(self) -> BlindStudy | None:
        return self._playtests.study if self._playtests else None

    async def open_room(self, plan: Plan, name: str, token_hash: str) -> Table:
        """Makes the first table of a room. The same token gets the same table again."""
        async with self._opening.setdefault(token_hash, asyncio.Lock()):
            if table_id := await self._store.opened_by(token_hash):
                table = await self.find(table_id)
                _check_same_request(table, plan, token_hash)
                return table
            return await self.create(plan, plan.first_roster(name, token_hash), token_hash)

    async def create(
        self, plan: Plan, roster: Roster, token_hash: str, previous: Table | None = None
    ) -> Table:
        self._before_new_table()
        now, roster = self.clock(), roster.with_maker(token_hash)
        position = Position.opening(plan.opening(), roster, plan.turn_clock, now)
        table_id = "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))
        info = TableInfo(table_id, str(secrets.randbits(64)), table_id, origin=plan.origin)
        info = info._replace(study=plan.study, variant=plan.variant)
        if previous:
            info = info._replace(room=previous.info.room, rematch_of=previous.info.id)
        else:
            info = info._replace(opened_by=token_hash)
        await self._store.create(info, position, now)
        table = self._open(StoredTable(info, position))
        if previous and previous.loan.due_at is not None and table.loan.due_at is not None:
            # A host who had gone does not get a new wait with each game.
            table.loan.due_at = previous.loan.due_at
        return table

    async def find(self, table_id: str) -> Table:
        if table := self._tables.get(table_id):
            return self._mark_used(table)
        if len(table_id) != ID_LENGTH or not set(table_id) <= set(ID_LETTERS):
            raise _unknown(table_id)
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def latest(self, table: Table) -> Table:
        """Returns the newest table of the same room."""
        while table.next_table:
            table = await self.find(table.next_table["id"])
        return table

    def member_at(self, table_id: str, token: str) -> str | None:
        """Returns the token's hash, if it is someone's at a table that is in memory."""
        table, token_hash = self._tables.get(table_id), hashed(token)
        return token_hash if table and table.position.roster.on_device(token_hash) else None

    @property
    def rooms_in_memory(self) -> set[str]:
        return {table.info.room for table in self._tables.values()}

    async def resume(self) -> None:
        """Restarts the bots and clocks that were running when the host last stopped."""
        for table_id in await self._store.due():
            try:
                await self.find(table_id)
            except Refusal as refusal:
                if refusal.code is Code.STORE_UNAVAILABLE:
                    raise
                logger.error("%s", refusal)

    async def reload_after_failed_writes(self) -> None:
        """A refused move may have been stored after all, and its player may not come back."""
        for table in [table for table in self._tables.values() if table.needs_reload]:
            async with table.locked():
                pass

    async def reload(self, table_id: str) -> None:
        """Takes up a change that another host has made to a table, if that is in memory here."""
        if table := self._tables.get(table_id):
            await table.reload()

    def unload_idle_tables(self) -> None:
        since = time.monotonic() - self._limits.idle_seconds
        while self._recent and next(iter(self._recent.values())) < since:
            self._recent.popitem(last=False)

    async def stop(self) -> None:
        """Stops the bots and clocks."""
        await self._drivers.stop()

    async def _load(self, table_id: str) -> Table:
        try:
            stored = await self._store.load(table_id)
        finally:
            del self._loading[table_id]
        if stored is None:
            raise _unknown(table_id)
        return self._open(stored)

    def _open(self, stored: StoredTable) -> Table:
        # A new table may have been loaded before its maker heard that it was stored.
        new = Table(
            stored,
            self._store,
            self.clock,
            self._limits,
            self._encode,
            self._on_change,
            self._pauses_unwatched,
        )
        table = self._tables.setdefault(stored.info.id, new)
        if previous := self._tables.get(stored.info.rematch_of or ""):
            table.set_at_last_table(previous.connected)
        self._drivers.wake(table)
        return self._mark_used(table)

    def _on_change(self, table: Table) -> None:
        self._drivers.wake(table)
        if table.next_table and (following := self._tables.get(table.next_table["id"])):
            following.set_at_last_table(table.connected)

    def _mark_used(self, table: Table) -> Table:
        self._recent[table] = time.monotonic()
        self._recent.move_to_end(table)
        if len(self._recent) > self._limits.tables_in_memory:
            self._recent.popitem(last=False)
        return table


def _unknown(table_id: str) -> Refusal:
    message = Message("There is no table {id, label} here. Check the link.", id=quoted(table_id))
    return Refusal(Code.UNKNOWN_TABLE, message)


def _check_same_request(table: Table, plan: Plan, token_hash: str) -> None:
    game = table.position.state.game
    table.position.roster.check_member(token_hash)
    if plan.study or table.info.study:
        # Nobody asks for a variant, so the same request may be planned with another.
        is_same = plan.study == table.info.study
    else:
        asked = plan.game.id, plan.game.options, plan.origin
        is_same = (game.id, game.options, table.info.origin) == asked
    if not is_same:
        message = "That token has opened a table of another game or options. Make a new token."
        raise Refusal(Code.BAD_REQUEST, message)
