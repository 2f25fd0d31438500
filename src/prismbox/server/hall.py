"""All the tables: making them, and finding them in memory or else in the store."""

import asyncio
import logging
import secrets
import time

from prismbox.engine.errors import quoted
from prismbox.server.company import Company
from prismbox.server.errors import Code, Refusal
from prismbox.server.handover import Handovers
from prismbox.server.plans import Plan
from prismbox.server.position import Position
from prismbox.server.room import tally_after
from prismbox.server.seating import Caller
from prismbox.server.steward import Steward
from prismbox.server.store import Heading, Store, Stored
from prismbox.server.table import Clock, Table
from prismbox.server.workers import Workers

# No two of these look alike, since people copy links by hand. Sixteen make 79 bits.
ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
ID_LENGTH = 16
GONE = "You are no longer in this room."

logger = logging.getLogger("prismbox")


class Hall:
    def __init__(self, store: Store, workers: Workers, clock: Clock = time.time) -> None:
        self._store = store
        self.workers = workers
        self.handovers = Handovers(clock)
        self._clock = clock
        self._tables: dict[str, Table] = {}
        self._stewards: list[Steward] = []

    async def create(self, plan: Plan, name: str, token_hash: str) -> Table:
        """The first table of a new room. Its maker is the host."""
        return await self._create(plan, plan.first_company(name, token_hash), token_hash, None)

    async def go_on(self, old: Table, caller: Caller, plan: Plan | None) -> Table:
        """The room's next game: as planned, or else a rematch. The first to ask makes its table.
        Those who ask after join it, in their old seats where they can."""
        token_hash = caller.token_hash or ""
        async with old.turn() as position:
            before = position.company
            if not (here := before.sharing(token_hash)):
                raise Refusal(Code.BAD_TOKEN, GONE)
            seated = [person for person in here if person in before.sitters]
            wishes = [(person.name, before.seat_of(person)) for person in seated or here]
            if old.sequel is None:
                _check_may_go_on(old, caller, plan)
                if plan:
                    company = plan.next_company(before, token_hash)
                else:
                    kinds = [sitter.kind for sitter in position.sitters]
                    plan = Plan(position.state.game, kinds, position.turn_clock)
                    company = before.moving_to(plan.sitters()).sitting_down(wishes)
                new = await self._create(plan, company, token_hash, old)
                old.sequel = {"id": new.heading.id, "game": plan.game.id}
                old.publish()
                return new
        latest = await self.latest(old)

        def join(position: Position, now: float) -> Position:
            company = position.company
            own = {person.name for person in company.sharing(token_hash)}
            if not own:
                raise Refusal(Code.BAD_TOKEN, GONE)
            coming = [wish for wish in wishes if wish[0] in own]
            # Someone who only watched does not take the seat of a player who is on the way.
            awaited = [guest for guest in company.guests if guest.name in before.names]
            if not seated and len(company.empty_seats) <= len(awaited):
                return position
            return position.among(company.sitting_down(coming), now)

        await latest.rearrange(join)
        return latest

    async def latest(self, table: Table) -> Table:
        """Of the table's room."""
        while table.sequel:
            table = await self.find(table.sequel["id"])
        return table

    async def find(self, table_id: str) -> Table:
        if table_id not in self._tables:
            is_possible = len(table_id) == ID_LENGTH and set(table_id) <= set(ID_LETTERS)
            stored = await self._store.load(table_id) if is_possible else None
            if stored is None:
                message = f"There is no table {quoted(table_id)} here. Check the link."
                raise Refusal(Code.UNKNOWN_TABLE, message)
            return self._open(stored)
        return self._tables[table_id]

    async def resume(self) -> None:
        """Wakes the bots and clocks that were at work when the server last stopped."""
        for table_id in await self._store.due():
            try:
                await self.find(table_id)
            except Refusal as refusal:
                logger.error("%s", refusal)

    async def close(self) -> None:
        tasks = [steward.task for steward in self._stewards if steward.task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self.workers.close()
        self._store.close()

    async def _create(
        self, plan: Plan, company: Company, token_hash: str, old: Table | None
    ) -> Table:
        now = self._clock()
        position = Position(plan.game.new(), company, turn_clock=plan.turn_clock).among(
            company, now
        )
        table_id = "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))
        maker = company.seats_of(token_hash)[0]
        heading = Heading(table_id, maker, str(secrets.randbits(64)), table_id)
        if old:
            tally = tally_after(old.heading.tally, old.position)
            heading = heading._replace(
                room=old.heading.room, rematch_of=old.heading.id, tally=tally
            )
        await self._store.create(heading, position, now)
        return self._open(Stored(heading, position))

    def _open(self, stored: Stored) -> Table:
        # Another request may have opened it while this one was reading.
        if stored.heading.id not in self._tables:
            table = self._tables[stored.heading.id] = Table(stored, self._store, self._clock)
            self._stewards.append(Steward(table, self.workers))
            table.watch(self._stewards[-1])
        return self._tables[stored.heading.id]


def _check_may_go_on(old: Table, caller: Caller, plan: Plan | None) -> None:
    company, status = old.position.company, old.position.status
    if status == "playing" or (status == "waiting" and plan is None):
        raise Refusal(Code.NOT_OVER, "The next game has to wait until this one is over.")
    has_played = status == "over" and company.seats_of(caller.token_hash)
    if not (has_played or old.may_fill(caller)):
        raise Refusal(
            Code.HOST_ONLY, "The host chooses the game, or after one, any of its players."
        )
