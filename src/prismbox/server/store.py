"""Tables on disk. Each call is one transaction, run off the event loop."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, Engine, select
from sqlalchemy.exc import SQLAlchemyError

from prismbox.engine.data import Seat
from prismbox.engine.errors import BadRecord
from prismbox.engine.replay import replay
from prismbox.server.company import Company
from prismbox.server.database import cause_of
from prismbox.server.errors import Code, Refusal
from prismbox.server.position import Move, Position
from prismbox.server.room import Sequel, Standing
from prismbox.server.schema import moves, seats, tables
from prismbox.server.seating import Sitter

T = TypeVar("T")

logger = logging.getLogger("prismbox")


class Heading(NamedTuple):
    """What never changes about a table."""

    id: str
    host: Seat  # the seat of whoever made it
    bot_seed: str
    room: str
    rematch_of: str | None = None
    tally: Sequence[Standing] = ()  # of the room's earlier games


class Stored(NamedTuple):
    heading: Heading
    position: Position
    sequel: Sequel | None = None


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, "store")

    async def create(self, heading: Heading, position: Position, now: float) -> None:
        def write(connection: Connection) -> None:
            row = {**heading._asdict(), **_changing(position), "created_at": now}
            row["room"] = heading.room if heading.rematch_of else None
            connection.execute(tables.insert(), {**row, "opening": position.state.record()})
            connection.execute(
                seats.insert(),
                [
                    {"table_id": heading.id, "seat": seat, **sitter._asdict()}
                    for seat, sitter in enumerate(position.sitters)
                ],
            )

        await self._run(write)

    async def save(self, table_id: str, before: Position, after: Position, now: float) -> None:
        """All that has changed. The key (table, version) keeps a second move out."""

        def write(connection: Connection) -> None:
            if after.version > before.version:
                key = {"table_id": table_id, "version": after.version}
                row = {**key, **after.moves[-1]._asdict(), "made_at": now}
                connection.execute(moves.insert(), row)
            for seat, (old, new) in enumerate(zip(before.sitters, after.sitters, strict=True)):
                if new != old:
                    _change_sitter(connection, table_id, seat, old, new)
            if (changing := _changing(after)) != _changing(before):
                connection.execute(tables.update().where(tables.c.id == table_id), changing)

        await self._run(write)

    async def load(self, table_id: str) -> Stored | None:
        return await self._run(lambda connection: _read(connection, table_id))

    async def due(self) -> list[str]:
        """The tables at which a bot or a clock has something to do."""
        query = select(tables.c.id).where(tables.c.is_due)
        return await self._run(lambda connection: list(connection.scalars(query)))

    def close(self) -> None:
        self._thread.shutdown()
        self._engine.dispose()

    async def _run(self, work: Callable[[Connection], T]) -> T:
        def transaction() -> T:
            with self._engine.begin() as connection:
                return work(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, transaction)
        except SQLAlchemyError as error:
            logger.error("The database failed: %s.", cause_of(error))
            message = "The server cannot use its database just now. Try again in a moment."
            raise Refusal(Code.STORE_UNAVAILABLE, message) from None


def _change_sitter(
    connection: Connection, table_id: str, seat: Seat, old: Sitter, new: Sitter
) -> None:
    row = seats.update().where(seats.c.table_id == table_id, seats.c.seat == seat)
    as_known = row.where(seats.c.token_hash == old.token_hash)
    if not connection.execute(as_known, new._asdict()).rowcount:
        raise SQLAlchemyError("Another server on this database has given the seat away")


def _changing(position: Position) -> dict[str, object]:
    return {
        "deadline": position.deadline,
        "is_due": position.is_due,
        "turn_clock": position.turn_clock,
        "guests": [guest._asdict() for guest in position.company.guests],
    }


def _read(connection: Connection, table_id: str) -> Stored | None:
    row = connection.execute(select(tables).where(tables.c.id == table_id)).first()
    if row is None:
        return None
    seat_rows = select(seats).where(seats.c.table_id == table_id).order_by(seats.c.seat)
    move_rows = select(moves).where(moves.c.table_id == table_id).order_by(moves.c.version)
    sitters = tuple(
        Sitter(each.kind, each.name, each.token_hash, each.stand_in, each.is_host)
        for each in connection.execute(seat_rows)
    )
    company = Company(sitters, tuple(Sitter(**guest) for guest in row.guests))
    made = tuple(Move(each.seats, each.steps) for each in connection.execute(move_rows))
    try:
        state = replay({**row.opening, "actions": [step for move in made for step in move.steps]})
    except BadRecord as error:
        raise Refusal(Code.UNREADABLE_TABLE, f"This table cannot be opened. {error}") from None
    following = select(tables.c.id, tables.c.opening).where(tables.c.rematch_of == table_id)
    sequel = connection.execute(following).first()
    return Stored(
        Heading(row.id, row.host, row.bot_seed, row.room or row.id, row.rematch_of, row.tally),
        Position(state, company, made, row.deadline, row.turn_clock),
        {"id": sequel.id, "game": sequel.opening["game"]} if sequel else None,
    )
