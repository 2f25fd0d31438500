"""All the tables: making them, and finding them in memory or else in the store."""

import asyncio
import secrets
import time
from collections import OrderedDict
from weakref import WeakValueDictionary

from prismbox.bots.levels import DEFAULT_BOT, levels
from prismbox.engine.errors import quoted
from prismbox.server.company import NO_SEAT, Company
from prismbox.server.errors import Code, Refusal
from prismbox.server.handover import Handovers
from prismbox.server.limits import Limits
from prismbox.server.logs import logger
from prismbox.server.offers import Offers
from prismbox.server.plans import Plan
from prismbox.server.position import Position
from prismbox.server.room import tally_after
from prismbox.server.seating import HUMAN, Caller, hashed
from prismbox.server.steward import Stewards
from prismbox.server.store.tables import Heading, Store, Stored
from prismbox.server.table import Clock, Table
from prismbox.server.visitors import ADDRESS, Visitors
from prismbox.server.workers import Workers

# No two of these look alike, since people copy links by hand. Sixteen make 79 bits.
ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
ID_LENGTH = 16
GONE = "You are no longer in this room."


class Hall:
    def __init__(
        self, store: Store, limits: Limits, offers: Offers | None = None, clock: Clock = time.time
    ) -> None:
        self.store = store
        self.offers = offers or Offers()
        self.visitors = Visitors(limits)
        self.workers = Workers(limits)
        self.handovers = Handovers(clock)
        self._limits = limits
        self._clock = clock
        self._stewards = Stewards(self.workers, self.offers)
        # A table stays while a socket, a steward or a request holds it, so there is never a second.
        self._tables: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent: OrderedDict[Table, float] = OrderedDict()
        self._loading: dict[str, asyncio.Task[Table]] = {}
        self._opening: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def create(self, plan: Plan, name: str, token_hash: str) -> Table:
        """The first table of a new room, whose maker is the host. A token opens one room."""
        async with self._opening.setdefault(token_hash, asyncio.Lock()):
            if table_id := await self.store.opened_by(token_hash):
                return _asked_for_again(await self.find(table_id), plan, token_hash)
            return await self._create(plan, plan.first_company(name, token_hash), token_hash, None)

    async def go_on(self, old: Table, caller: Caller, plan: Plan | None) -> Table:
        """The room's next game: as planned, or else a rematch. The first to ask makes its table,
        and those who ask after join it."""
        token_hash = caller.token_hash or ""
        async with old.turn() as position:
            before = position.company
            if not before.sharing(token_hash):
                raise Refusal(Code.BAD_TOKEN, GONE)
            if old.sequel is None:
                _check_may_go_on(old, caller, plan)
                if plan:
                    company = plan.next_company(before, token_hash, old.present)
                else:
                    plan = self._rematch(position)
                    company = plan.rematch_company(before, token_hash)
                new = await self._create(plan, company, token_hash, old)
                old.sequel = {"id": new.heading.id, "game": plan.game.id}
                old.publish()
                return new

        def join(position: Position, now: float) -> Position:
            if not position.company.sharing(token_hash):
                raise Refusal(Code.BAD_TOKEN, GONE)
            return position.among(position.company.sitting_down(token_hash), now)

        latest = await self.latest(old)
        await latest.rearrange(join)
        return latest

    async def latest(self, table: Table) -> Table:
        """Of the table's room."""
        while table.sequel:
            table = await self.find(table.sequel["id"])
        return table

    async def find(self, table_id: str) -> Table:
        if table := self._tables.get(table_id):
            return self._keep(table)
        if len(table_id) != ID_LENGTH or not set(table_id) <= set(ID_LETTERS):
            raise _unknown(table_id)
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    def member_at(self, table_id: str, token: str) -> str | None:
        """The token's hash, if it is someone's at a table that is in memory."""
        table, token_hash = self._tables.get(table_id), hashed(token)
        return token_hash if table and table.position.company.sharing(token_hash) else None

    @property
    def rooms_in_memory(self) -> set[str]:
        return {table.heading.room for table in self._tables.values()}

    async def resume(self) -> None:
        """Wakes the bots and clocks that were at work when the server last stopped."""
        for table_id in await self.store.due():
            try:
                await self.find(table_id)
            except Refusal as refusal:
                if refusal.code is Code.STORE_UNAVAILABLE:
                    raise
                logger.error("%s", refusal)

    async def settle_doubts(self) -> None:
        """A refused move may have been stored after all, and its player may not come back."""
        for table in [table for table in self._tables.values() if table.is_in_doubt]:
            async with table.turn():
                pass

    def let_go(self) -> None:
        """Of idle tables, which the store still has, and of visitors who have left."""
        since = time.monotonic() - self._limits.idle_seconds
        while self._recent and next(iter(self._recent.values())) < since:
            self._recent.popitem(last=False)
        self.visitors.forget_the_gone()
        self.workers.forget_the_gone()

    async def stop_work(self) -> None:
        await self._stewards.stop()
        self.workers.close()

    def _rematch(self, position: Position) -> Plan:
        """The host may no longer offer one of its bots."""
        game = position.state.game
        offered = self.offers.names_for(game)
        known = (HUMAN, *levels(game), *offered)
        kinds = [each.kind if each.kind in known else DEFAULT_BOT for each in position.sitters]
        return Plan(game, kinds, offered, position.turn_clock)

    async def _create(
        self, plan: Plan, company: Company, token_hash: str, old: Table | None
    ) -> Table:
        self.visitors.tables.take(ADDRESS.get())
        now = self._clock()
        position = Position.opening(plan.game.new(), company, plan.turn_clock, now)
        table_id = "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))
        maker = next(iter(company.seats_of(token_hash)), NO_SEAT)
        heading = Heading(table_id, maker, str(secrets.randbits(64)), table_id)
        if old:
            tally = tally_after(old.heading.tally, old.position)
            heading = heading._replace(
                room=old.heading.room, rematch_of=old.heading.id, tally=tally
            )
        else:
            heading = heading._replace(opened_by=token_hash)
        await self.store.create(heading, position, now)
        return self._open(Stored(heading, position))

    async def _load(self, table_id: str) -> Table:
        try:
            stored = await self.store.load(table_id)
        finally:
            del self._loading[table_id]
        if stored is None:
            raise _unknown(table_id)
        return self._open(stored)

    def _open(self, stored: Stored) -> Table:
        # A new table may have been read back before its maker heard that it was stored.
        new = Table(stored, self.store, self._clock, self._limits, self._stewards.wake)
        table = self._tables.setdefault(stored.heading.id, new)
        self._stewards.wake(table)
        return self._keep(table)

    def _keep(self, table: Table) -> Table:
        self._recent[table] = time.monotonic()
        self._recent.move_to_end(table)
        if len(self._recent) > self._limits.tables_in_memory:
            self._recent.popitem(last=False)
        return table


def _unknown(table_id: str) -> Refusal:
    return Refusal(
        Code.UNKNOWN_TABLE, f"There is no table {quoted(table_id)} here. Check the link."
    )


def _asked_for_again(table: Table, plan: Plan, token_hash: str) -> Table:
    game = table.position.state.game
    if not table.position.company.sharing(token_hash):
        raise Refusal(Code.BAD_TOKEN, GONE)
    if (game.id, game.options) != (plan.game.id, plan.game.options):
        message = "That token has opened a table of another game or options. Make a new token."
        raise Refusal(Code.BAD_REQUEST, message)
    return table


def _check_may_go_on(old: Table, caller: Caller, plan: Plan | None) -> None:
    company, status = old.position.company, old.position.status
    if status == "playing" or (status == "waiting" and plan is None):
        raise Refusal(Code.NOT_OVER, "The next game has to wait until this one is over.")
    has_played = status == "over" and company.seats_of(caller.token_hash)
    if not (has_played or old.may_fill(caller)):
        raise Refusal(
            Code.HOST_ONLY, "The host chooses the game, or after one, any of its players."
        )
