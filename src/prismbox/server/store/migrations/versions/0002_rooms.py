"""Rooms: their guests, host, tally and turn clock, and bots that stand in for people."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tables", sa.Column("room", sa.String))
    op.add_column("tables", sa.Column("guests", sa.JSON, nullable=False, server_default="[]"))
    op.add_column("tables", sa.Column("tally", sa.JSON, nullable=False, server_default="[]"))
    op.add_column("tables", sa.Column("turn_clock", sa.Integer, nullable=False, server_default="0"))
    op.add_column("seats", sa.Column("stand_in", sa.String))
    op.add_column(
        "seats", sa.Column("is_host", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.execute("UPDATE seats SET is_host = (seat = (SELECT host FROM tables WHERE id = table_id))")
