"""All the tables: making them, and finding them in memory or else in the store."""

import asyncio
import logging
import secrets
import time
from collections.abc import Mapping, Sequence

from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput, quoted
from prismbox.engine.game import Game
from prismbox.engine.registry import find
from prismbox.server.errors import Code, Refusal
from prismbox.server.position import Position
from prismbox.server.seating import HUMAN, person, unclaimed
from prismbox.server.steward import Steward
from prismbox.server.store import Heading, Store, Stored
from prismbox.server.table import Clock, Table
from prismbox.server.workers import Workers

# No two of these look alike, since people copy links by hand. Sixteen make 79 bits.
ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
ID_LENGTH = 16

logger = logging.getLogger("prismbox")


def game_for(game_id: str, options: Mapping[str, object], players: int) -> Game:
    try:
        declared = find(game_id)
    except BadInput as error:
        raise Refusal(Code.UNKNOWN_GAME, str(error)) from None
    if not declared.players.low <= players <= declared.players.high:
        message = f"{declared.title} has {declared.players.allowed} seats, not {players}."
        raise Refusal(Code.BAD_SEATS, message)
    try:
        game = declared({"players": players, **options})
    except BadInput as error:
        raise Refusal(Code.BAD_OPTION, str(error)) from None
    if game.players != players:
        message = f"Option players is {game.players}, but there are {players} seats."
        raise Refusal(Code.BAD_OPTION, message)
    return game


class Hall:
    def __init__(self, store: Store, workers: Workers, clock: Clock = time.time) -> None:
        self._store = store
        self.workers = workers
        self._clock = clock
        self._tables: dict[str, Table] = {}
        self._stewards: list[Steward] = []

    async def create(
        self,
        game: Game,
        kinds: Sequence[str],
        name: str,
        token: str,
        seat: Seat | None = None,
        rematch_of: str | None = None,
    ) -> Table:
        """Its maker is its host, and unless told otherwise takes the first seat for a person."""
        sitters = tuple(unclaimed(kind, game) for kind in kinds)
        if HUMAN not in kinds:
            raise Refusal(Code.BAD_SEATS, f"At least one seat must be {HUMAN!r}: it will be yours.")
        host = kinds.index(HUMAN) if seat is None else seat
        sitter, now = person(name, token, host, sitters), self._clock()
        position = Position(game.new(), sitters).seating(host, sitter, now)
        table_id = "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))
        heading = Heading(table_id, host, str(secrets.randbits(64)), rematch_of)
        await self._store.create(heading, position, now)
        return self._open(Stored(heading, position))

    async def rematch(self, old: Table, seat: Seat, token: str) -> tuple[Table, Seat]:
        """The first to ask makes the new table. The others join it, in their old seats."""
        async with old.turn() as position:
            if position.status != "over":
                raise Refusal(Code.NOT_OVER, "A rematch has to wait until this game is over.")
            name = position.sitters[seat].name or ""
            if old.rematch is None:
                kinds = [sitter.kind for sitter in position.sitters]
                made = await self.create(
                    position.state.game, kinds, name, token, seat, old.heading.id
                )
                old.rematch = made.heading.id
                old.publish()
            new = await self.find(old.rematch)
        return new, await new.join(name, token, seat)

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

    def _open(self, stored: Stored) -> Table:
        # Another request may have opened it while this one was reading.
        if stored.heading.id not in self._tables:
            table = self._tables[stored.heading.id] = Table(stored, self._store, self._clock)
            self._stewards.append(Steward(table, self.workers))
            table.watch(self._stewards[-1])
        return self._tables[stored.heading.id]
