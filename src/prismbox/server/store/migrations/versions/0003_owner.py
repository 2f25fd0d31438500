"""Adds the table that holds the id of the process that owns the database."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table("owner", sa.Column("mark", sa.String, primary_key=True))
