"""Tables as rows: what each change writes, and reading a table back."""

import asyncio
from collections.abc import Callable, Sequence, Set
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import Connection, Executable, Row, bindparam, select

from prismbox.engine.data import Seat
from prismbox.engine.errors import BadRecord
from prismbox.engine.replay import replay
from prismbox.server.company import Company
from prismbox.server.errors import Code, Refusal
from prismbox.server.position import Move, Position
from prismbox.server.room import Sequel, Standing
from prismbox.server.seat_log import Entry
from prismbox.server.seating import Sitter
from prismbox.server.store.clerk import Clerk
from prismbox.server.store.database import Database
from prismbox.server.store.pruning import prune
from prismbox.server.store.schema import moves, owner, seat_log, seats, tables

ADD_TABLE, ADD_SEAT, ADD_MOVE = tables.insert(), seats.insert(), moves.insert()
ADD_ENTRY = seat_log.insert()
CHANGE_TABLE = tables.update().where(tables.c.id == bindparam("at"))
CHANGE_SEAT = seats.update().where(
    seats.c.table_id == bindparam("at"), seats.c.seat == bindparam("number")
)


class Heading(NamedTuple):
    """What never changes about a table."""

    id: str
    host: Seat  # the seat of whoever made it, if they took one
    bot_seed: str
    room: str
    rematch_of: str | None = None
    tally: Sequence[Standing] = ()  # of the room's earlier games
    opened_by: str | None = None  # the hash of the token that opened the room, in its first table


class Stored(NamedTuple):
    heading: Heading
    position: Position
    sequel: Sequel | None = None


class Store:
    def __init__(self, database: Database) -> None:
        order = [ADD_TABLE, ADD_SEAT, ADD_MOVE, ADD_ENTRY, CHANGE_SEAT, CHANGE_TABLE]
        self.clerk = Clerk(database, order)

    async def create(self, heading: Heading, position: Position, now: float) -> None:
        row = {**heading._asdict(), **_columns(position), "created_at": now}
        row["room"] = heading.room if heading.rematch_of else None
        row["opening"] = position.state.record()
        seated = [
            {"table_id": heading.id, "seat": seat, **sitter._asdict()}
            for seat, sitter in enumerate(position.sitters)
        ]
        await self.clerk.write({ADD_TABLE: [row], ADD_SEAT: seated})

    async def save(self, table_id: str, before: Position, after: Position, now: float) -> None:
        """All that has changed. The key (table, version) keeps a second move out."""
        change: dict[Executable, list[dict[str, Any]]] = {}
        if after.version > before.version:
            key = {"table_id": table_id, "version": after.version}
            change[ADD_MOVE] = [{**key, **after.moves[-1]._asdict(), "made_at": now}]
        if after.company is not before.company:
            change[CHANGE_SEAT] = [
                {"at": table_id, "number": seat, **new._asdict()}
                for seat, (old, new) in enumerate(zip(before.sitters, after.sitters, strict=True))
                if new != old
            ]
        if (known := len(before.seat_log)) < len(after.seat_log):
            change[ADD_ENTRY] = [
                {"table_id": table_id, "number": number, "entry": entry._asdict()}
                for number, entry in enumerate(after.seat_log[known:], known)
            ]
        if _changing(after) != _changing(before):
            change[CHANGE_TABLE] = [{"at": table_id, **_columns(after)}]
        await self.clerk.write(change)

    async def load(self, table_id: str) -> Stored | None:
        try:
            rebuild = await self.clerk.run(partial(_read, table_id))
            # A long game takes a while to replay, and other tables' moves need the clerk.
            return rebuild and await asyncio.to_thread(rebuild)
        except (BadRecord, ValueError, TypeError, KeyError) as error:
            cause = error if isinstance(error, BadRecord) else "Its rows are damaged."
            raise Refusal(Code.UNREADABLE_TABLE, f"This table cannot be opened. {cause}") from None

    async def opened_by(self, token_hash: str) -> str | None:
        query = select(tables.c.id).where(tables.c.opened_by == token_hash)
        table_id: str | None = await self.clerk.run(lambda connection: connection.scalar(query))
        return table_id

    async def due(self) -> list[str]:
        """The tables at which a bot or a clock has something to do."""
        query = select(tables.c.id).where(tables.c.is_due)
        return await self.clerk.run(lambda connection: list(connection.scalars(query)))

    async def prune(self, before: float, in_use: Set[str]) -> int:
        return await self.clerk.run(partial(prune, before, in_use))

    async def check(self) -> None:
        """That the database answers. It also keeps our claim from lapsing."""
        await self.clerk.run(lambda connection: connection.scalar(select(owner.c.mark)))


def _changing(position: Position) -> tuple[object, ...]:
    company = position.company
    return position.deadline, position.is_due, position.turn_clock, company.guests, company.revoked


def _columns(position: Position) -> dict[str, object]:
    return {
        "deadline": position.deadline,
        "is_due": position.is_due,
        "turn_clock": position.turn_clock,
        "guests": [guest._asdict() for guest in position.company.guests],
        "revoked": sorted(position.company.revoked),
    }


def _read(table_id: str, connection: Connection) -> Callable[[], Stored] | None:
    row = connection.execute(select(tables).where(tables.c.id == table_id)).first()
    if row is None:
        return None
    seat_rows = select(seats).where(seats.c.table_id == table_id).order_by(seats.c.seat)
    move_rows = select(moves).where(moves.c.table_id == table_id).order_by(moves.c.version)
    following = select(tables.c.id, tables.c.opening).where(tables.c.rematch_of == table_id)
    sitters = tuple(
        Sitter(each.kind, each.name, each.token_hash, each.stand_in, each.is_host, each.kept_for)
        for each in connection.execute(seat_rows)
    )
    made = tuple(Move(each.seats, each.steps) for each in connection.execute(move_rows))
    entries = select(seat_log.c.entry).where(seat_log.c.table_id == table_id)
    log = tuple(Entry(**each) for each in connection.scalars(entries.order_by(seat_log.c.number)))
    after = connection.execute(following).first()
    sequel: Sequel | None = {"id": after.id, "game": after.opening["game"]} if after else None
    return partial(_rebuilt, row, sitters, made, log, sequel)


def _rebuilt(
    row: Row[Any],
    sitters: tuple[Sitter, ...],
    made: tuple[Move, ...],
    log: tuple[Entry, ...],
    sequel: Sequel | None,
) -> Stored:
    state = replay({**row.opening, "actions": [step for move in made for step in move.steps]})
    company = Company(
        sitters, tuple(Sitter(**guest) for guest in row.guests), frozenset(row.revoked)
    )
    room = row.room or row.id
    return Stored(
        Heading(row.id, row.host, row.bot_seed, room, row.rematch_of, row.tally, row.opened_by),
        Position(state, company, made, row.deadline, row.turn_clock, log),
        sequel,
    )
