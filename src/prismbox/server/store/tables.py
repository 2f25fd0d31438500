"""Tables as rows: what each change writes, reading a table back, and deleting old rooms."""

import asyncio
from collections.abc import Callable, Set
from functools import partial
from typing import Any

from sqlalchemy import Connection, Executable, Row, bindparam, exists, func, or_, select

from prismbox.engine.errors import BadRecord
from prismbox.engine.messages import Message
from prismbox.server.store.database import Database
from prismbox.server.store.schema import feedback, moves, owner, seat_log, seats, tables
from prismbox.server.store.writer import Writer
from prismbox.tables.position import Move, Position
from prismbox.tables.protocols import NextTable, StoredTable, TableInfo
from prismbox.tables.refusals import unreadable_table
from prismbox.tables.rooms.people import Participant
from prismbox.tables.rooms.roster import Roster
from prismbox.tables.rooms.seat_log import Entry
from prismbox.tables.rooms.tally import Standing

# Moves wait while rooms are deleted, so each batch is small.
ROOMS_AT_ONCE = 50
DAMAGE = (BadRecord, ValueError, TypeError, KeyError)
DAMAGED = Message("[of a table in a database] Its rows are damaged.")

ADD_TABLE, ADD_SEAT, ADD_MOVE = tables.insert(), seats.insert(), moves.insert()
ADD_ENTRY = seat_log.insert()
CHANGE_TABLE = tables.update().where(tables.c.id == bindparam("at"))
CHANGE_SEAT = seats.update().where(
    seats.c.table_id == bindparam("at"), seats.c.seat == bindparam("number")
)


class DatabaseStore:
    def __init__(self, database: Database) -> None:
        order = [ADD_TABLE, ADD_SEAT, ADD_MOVE, ADD_ENTRY, CHANGE_SEAT, CHANGE_TABLE]
        self.writer = Writer(database, order)

    async def create(self, info: TableInfo, position: Position, now: float) -> None:
        row = {**info._asdict(), **_columns(position), "created_at": now}
        row["room"] = info.room if info.rematch_of else None
        row["opening"] = position.state.record()
        seat_rows = [
            {"table_id": info.id, "seat": seat, **participant._asdict()}
            for seat, participant in enumerate(position.seated)
        ]
        await self.writer.write({ADD_TABLE: [row], ADD_SEAT: seat_rows})

    async def save(self, table_id: str, before: Position, after: Position, now: float) -> None:
        """The key (table, version) keeps a second move for one version out."""
        change: dict[Executable, list[dict[str, Any]]] = {}
        if after.version > before.version:
            key = {"table_id": table_id, "version": after.version}
            change[ADD_MOVE] = [{**key, **after.moves[-1]._asdict(), "made_at": now}]
        if after.roster is not before.roster:
            change[CHANGE_SEAT] = [
                {"at": table_id, "number": seat, **new._asdict()}
                for seat, (old, new) in enumerate(zip(before.seated, after.seated, strict=True))
                if new != old
            ]
        if (known := len(before.seat_log)) < len(after.seat_log):
            change[ADD_ENTRY] = [
                {"table_id": table_id, "number": number, "entry": entry._asdict()}
                for number, entry in enumerate(after.seat_log[known:], known)
            ]
        if _changing_fields(after) != _changing_fields(before):
            change[CHANGE_TABLE] = [{"at": table_id, **_columns(after)}]
        await self.writer.write(change)

    async def load(self, table_id: str) -> StoredTable | None:
        try:
            rebuild = await self.writer.run(partial(read_table, table_id))
            # A long game takes a while to replay, and other tables' moves need the writer.
            return rebuild and await asyncio.to_thread(rebuild)
        except DAMAGE as error:
            cause = str(error) if isinstance(error, BadRecord) else DAMAGED
            raise unreadable_table(cause) from None

    async def opened_by(self, token_hash: str) -> str | None:
        query = select(tables.c.id).where(tables.c.opened_by == token_hash)
        table_id: str | None = await self.writer.run(lambda connection: connection.scalar(query))
        return table_id

    async def due(self) -> list[str]:
        query = select(tables.c.id).where(tables.c.is_due)
        return await self.writer.run(lambda connection: list(connection.scalars(query)))

    async def prune(self, before: float, in_use: Set[str]) -> int:
        return await self.writer.run(partial(prune, before, in_use))

    async def check(self) -> None:
        """Raises a Refusal unless the database answers. It also keeps our lock from lapsing."""
        await self.writer.run(lambda connection: connection.scalar(select(owner.c.mark)))


def prune(before: float, in_use: Set[str], connection: Connection) -> int:
    """Deletes a batch of rooms with no new table or move since `before`. Returns how many."""
    latest, later = tables.alias(), tables.alias()
    moved_since = exists().where(moves.c.table_id == latest.c.id, moves.c.made_at >= before)
    # Play goes on only at a room's latest table.
    old = select(func.coalesce(latest.c.room, latest.c.id)).where(
        latest.c.created_at < before,
        ~exists().where(later.c.rematch_of == latest.c.id),
        ~moved_since,
    )
    found = connection.scalars(old.limit(ROOMS_AT_ONCE + len(in_use)))
    rooms = [room for room in found if room not in in_use][:ROOMS_AT_ONCE]
    if rooms:
        is_theirs = or_(tables.c.id.in_(rooms), tables.c.room.in_(rooms))
        for child in (moves, seats, seat_log, feedback):
            theirs = select(tables.c.id).where(is_theirs)
            connection.execute(child.delete().where(child.c.table_id.in_(theirs)))
        connection.execute(tables.delete().where(is_theirs))
    return len(rooms)


def _changing_fields(position: Position) -> dict[str, Any]:
    """What a change can alter in a table's row. `_rebuilt` reads it back."""
    return {
        "deadline": position.deadline,
        "is_due": position.is_due,
        "turn_clock": position.turn_clock,
        "guests": position.roster.guests,
        "revoked": position.roster.revoked,
        "tally": position.roster.tally,
        "host": position.roster.maker_seat,
    }


def _columns(position: Position) -> dict[str, object]:
    row = _changing_fields(position)
    return row | {
        "guests": [guest._asdict() for guest in row["guests"]],
        "revoked": sorted(row["revoked"]),
        "tally": [standing._asdict() for standing in row["tally"]],
    }


def read_table(table_id: str, connection: Connection) -> Callable[[], StoredTable] | None:
    """Returns a function that replays the table, and raises one of DAMAGE if it cannot."""
    row = connection.execute(select(tables).where(tables.c.id == table_id)).first()
    if row is None:
        return None
    seat_rows = select(seats).where(seats.c.table_id == table_id).order_by(seats.c.seat)
    move_rows = select(moves).where(moves.c.table_id == table_id).order_by(moves.c.version)
    following = select(tables.c.id, tables.c.opening).where(tables.c.rematch_of == table_id)
    seated = tuple(
        Participant(*(getattr(each, name) for name in Participant._fields))
        for each in connection.execute(seat_rows)
    )
    made = tuple(Move(each.seats, each.steps) for each in connection.execute(move_rows))
    entries = select(seat_log.c.entry).where(seat_log.c.table_id == table_id)
    log = tuple(Entry(**each) for each in connection.scalars(entries.order_by(seat_log.c.number)))
    after = connection.execute(following).first()
    next_table: NextTable | None = (
        {"id": after.id, "game": after.opening["game"]} if after else None
    )
    return partial(_rebuilt, row, seated, made, log, next_table)


def _rebuilt(
    row: Row[Any],
    seated: tuple[Participant, ...],
    made: tuple[Move, ...],
    log: tuple[Entry, ...],
    next_table: NextTable | None,
) -> StoredTable:
    guests = tuple(Participant(**guest) for guest in row.guests)
    tally = tuple(map(Standing.of, row.tally))
    roster = Roster(seated, guests, frozenset(row.revoked), tally, maker_seat=row.host)
    room = row.room or row.id
    return StoredTable(
        TableInfo(*(getattr(row, name) for name in TableInfo._fields))._replace(room=room),
        Position.replayed(row.opening, made, roster, row.deadline, row.turn_clock, log),
        next_table,
    )
