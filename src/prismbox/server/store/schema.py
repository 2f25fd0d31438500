"""The database's schema, as the last migration leaves it."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    false,
)

# Named constraints are what lets a later batch migration alter them in SQLite.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)

tables = Table(
    "tables",
    metadata,
    Column("id", String, primary_key=True),
    Column("opening", JSON, nullable=False),  # a record with no actions
    Column("host", Integer, nullable=False),  # the seat of whoever chose the game, or -1
    Column("bot_seed", String, nullable=False),
    Column("rematch_of", String, ForeignKey("tables.id"), unique=True),  # the room's previous table
    Column("created_at", Double, nullable=False),
    Column("deadline", Double),
    Column("is_due", Boolean, nullable=False, index=True),
    Column("room", String),  # the id of the room's first table; null in that table
    Column("guests", JSON, nullable=False, server_default="[]"),
    Column("tally", JSON, nullable=False, server_default="[]"),  # the room's score before this game
    Column("turn_clock", Integer, nullable=False, server_default="0"),
    # The hash of its creator's token, in a room's first table only.
    Column("opened_by", String, index=True, unique=True),
    Column("revoked", JSON, nullable=False, server_default="[]"),  # the hashes of tokens
    Column("origin", JSON(none_as_null=True)),  # of a daily, a rated game or a second try
    Column("study", String),  # the title of a blind playtest's study
    Column("variant", String),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", String, ForeignKey("tables.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("kind", String, nullable=False),
    Column("name", String),
    Column("token_hash", String),
    Column("stand_in", String),
    Column("is_host", Boolean, nullable=False, server_default=false()),
    Column("kept_for", String),
    Column("id", String),
    Column("claims", String),
)

moves = Table(
    "moves",
    metadata,
    Column("table_id", String, ForeignKey("tables.id"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("seats", JSON, nullable=False),
    Column("steps", JSON, nullable=False),
    Column("made_at", Double, nullable=False),
)

seat_log = Table(
    "seat_log",
    metadata,
    Column("table_id", String, ForeignKey("tables.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("entry", JSON, nullable=False),
)

feedback = Table(
    "feedback",
    metadata,
    Column("table_id", String, ForeignKey("tables.id"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("rating", Integer),
    Column("comment", String, nullable=False),
)

# One row, with a random id of the server that last opened the database. A server that reconnects
# reads it to learn whether another has taken over.
owner = Table("owner", metadata, Column("mark", String, primary_key=True))
