"""An id for each person, which outlasts their name, and the place that they claim.

A bot in a waiting room had no stored name, and was shown with a number. It keeps that name.
"""

from itertools import count

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

tables = sa.table("tables", sa.column("id"), sa.column("guests", sa.JSON))
seats = sa.table("seats", *map(sa.column, ("table_id", "seat", "kind", "name")))


def upgrade() -> None:
    op.add_column("seats", sa.Column("id", sa.String))
    op.add_column("seats", sa.Column("claims", sa.String))
    connection = op.get_bind()
    unnamed = sa.select(seats.c.table_id, seats.c.seat).where(
        seats.c.kind != "human", seats.c.name.is_(None)
    )
    for table_id, seat in connection.execute(unnamed.order_by(seats.c.seat)).all():
        is_there = seats.c.table_id == table_id
        guests = connection.scalar(sa.select(tables.c.guests).where(tables.c.id == table_id))
        names = [*connection.scalars(sa.select(seats.c.name).where(is_there))]
        taken = {name.casefold() for name in (*names, *(each["name"] for each in guests)) if name}
        name = next(f"Bot {number}" for number in count(1) if f"bot {number}" not in taken)
        connection.execute(seats.update().where(is_there, seats.c.seat == seat).values(name=name))
