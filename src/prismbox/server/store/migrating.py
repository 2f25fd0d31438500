"""A database's version, and bringing it up to date."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from prismbox.engine.errors import BadInput

MIGRATIONS = Path(__file__).with_name("migrations")


def version_of(connection: Connection, name: str) -> str | None:
    """Nothing, if prismbox has never used it."""
    found = MigrationContext.configure(connection).get_current_heads()
    known = ScriptDirectory.from_config(_config(connection)).walk_revisions()
    if not set(found) <= {script.revision for script in known}:
        raise BadInput(
            f"The database {name} is from a newer prismbox, and was left as it is. "
            "Upgrade prismbox to open it."
        )
    return max(found, default=None)


def migrate(connection: Connection, name: str, to: str = "head") -> None:
    version_of(connection, name)
    command.upgrade(_config(connection), to)


def _config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config
