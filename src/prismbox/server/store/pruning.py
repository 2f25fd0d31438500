"""Deleting old rooms, for a host who asks for it."""

from collections.abc import Set

from sqlalchemy import Connection, exists, func, or_, select

from prismbox.server.store.schema import moves, seat_log, seats, tables

# Moves wait while rooms are deleted.
ROOMS_AT_ONCE = 50


def prune(before: float, in_use: Set[str], connection: Connection) -> int:
    """Some of the rooms with no table or move since then. It returns how many."""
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
        for part in (moves, seats, seat_log):
            theirs = select(tables.c.id).where(is_theirs)
            connection.execute(part.delete().where(part.c.table_id.in_(theirs)))
        connection.execute(tables.delete().where(is_theirs))
    return len(rooms)
