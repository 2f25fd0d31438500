"""The variant that a blind playtest gave a table, and what its players thought of it."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("tables", sa.Column("study", sa.String))
    op.add_column("tables", sa.Column("variant", sa.String))
    op.create_table(
        "feedback",
        sa.Column("table_id", sa.String, nullable=False),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("rating", sa.Integer),
        sa.Column("comment", sa.String, nullable=False),
        sa.PrimaryKeyConstraint("table_id", "seat", name="pk_feedback"),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], name="fk_feedback_table_id"),
    )
