"""Tokens that callers make, seats that are kept for someone, and the log of the seats."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("tables", sa.Column("opened_by", sa.String))
    op.create_index("ix_tables_opened_by", "tables", ["opened_by"], unique=True)
    op.add_column("tables", sa.Column("revoked", sa.JSON, nullable=False, server_default="[]"))
    op.add_column("seats", sa.Column("kept_for", sa.String))
    op.create_table(
        "seat_log",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("entry", sa.JSON, nullable=False),
    )
