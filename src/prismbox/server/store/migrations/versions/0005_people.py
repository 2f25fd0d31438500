"""An id for each person, which outlasts their name, and the place that they claim."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("seats", sa.Column("id", sa.String))
    op.add_column("seats", sa.Column("claims", sa.String))
