"""Tables on disk. Each call is one transaction, run off the event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, Engine, Update, select
from sqlalchemy.exc import SQLAlchemyError

from prismbox.engine.data import Seat
from prismbox.engine.errors import BadRecord
from prismbox.engine.replay import replay
from prismbox.server.database import cause_of
from prismbox.server.errors import Code, Refusal
from prismbox.server.position import Move, Position
from prismbox.server.schema import moves, seats, tables
from prismbox.server.seating import Sitter

T = TypeVar("T")

logger = logging.getLogger("prismbox")


class Heading(NamedTuple):
    """What never changes about a table."""

    id: str
    host: Seat
    bot_seed: str
    rematch_of: str | None = None


class Stored(NamedTuple):
    heading: Heading
    position: Position
    rematch: str | None = None


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, "store")

    async def create(self, heading: Heading, position: Position, now: float) -> None:
        def write(connection: Connection) -> None:
            row = {**heading._asdict(), **_timing(position), "created_at": now}
            connection.execute(tables.insert(), {**row, "opening": position.state.record()})
            connection.execute(
                seats.insert(),
                [
                    {"table_id": heading.id, "seat": seat, **sitter._asdict()}
                    for seat, sitter in enumerate(position.sitters)
                ],
            )

        await self._run(write)

    async def save_seat(self, table_id: str, position: Position, seat: Seat) -> None:
        def write(connection: Connection) -> None:
            row = seats.update().where(seats.c.table_id == table_id, seats.c.seat == seat)
            unheld = row.where(seats.c.token_hash.is_(None))
            if not connection.execute(unheld, position.sitters[seat]._asdict()).rowcount:
                raise SQLAlchemyError("Another server on this database has given the seat away")
            connection.execute(_table_row(table_id), _timing(position))

        await self._run(write)

    async def save_move(self, table_id: str, position: Position, now: float) -> None:
        """The position's latest move. The key (table, version) keeps a second one out."""

        def write(connection: Connection) -> None:
            key = {"table_id": table_id, "version": position.version}
            row = {**key, **position.moves[-1]._asdict(), "made_at": now}
            connection.execute(moves.insert(), row)
            connection.execute(_table_row(table_id), _timing(position))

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


def _table_row(table_id: str) -> Update:
    return tables.update().where(tables.c.id == table_id)


def _timing(position: Position) -> dict[str, object]:
    return {"deadline": position.deadline, "is_due": position.is_due}


def _read(connection: Connection, table_id: str) -> Stored | None:
    row = connection.execute(select(tables).where(tables.c.id == table_id)).first()
    if row is None:
        return None
    seat_rows = select(seats).where(seats.c.table_id == table_id).order_by(seats.c.seat)
    move_rows = select(moves).where(moves.c.table_id == table_id).order_by(moves.c.version)
    sitters = tuple(
        Sitter(each.kind, each.name, each.token_hash) for each in connection.execute(seat_rows)
    )
    made = tuple(Move(each.seats, each.steps) for each in connection.execute(move_rows))
    try:
        state = replay({**row.opening, "actions": [step for move in made for step in move.steps]})
    except BadRecord as error:
        raise Refusal(Code.UNREADABLE_TABLE, f"This table cannot be opened. {error}") from None
    return Stored(
        Heading(row.id, row.host, row.bot_seed, row.rematch_of),
        Position(state, sitters, made, row.deadline),
        connection.scalar(select(tables.c.id).where(tables.c.rematch_of == table_id)),
    )
