"""Opening the database: durable settings, migrations, and one clear message if it will not do."""

from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, Engine, StaticPool, create_engine, event, make_url, text
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from prismbox.engine.errors import BadInput

MIGRATIONS = Path(__file__).with_name("migrations")
ADVICE = "Name another with --db, such as --db sqlite:///games.db"


def open_database(where: str | Path) -> Engine:
    """`where` is a URL, or the name of a SQLite file."""
    url = _url_of(where)
    is_sqlite = url.get_backend_name() == "sqlite"
    shown = url.database if is_sqlite else url.render_as_string(hide_password=True)
    try:
        engine = _sqlite(url) if is_sqlite else create_engine(url, hide_parameters=True)
        with engine.begin() as connection:
            _migrate(connection)
            # A read-only database would otherwise pass, until the first move.
            connection.execute(text("UPDATE alembic_version SET version_num = version_num"))
    except CommandError:
        raise BadInput(f"The database {shown} is from a newer prismbox. Upgrade it.") from None
    except (SQLAlchemyError, OSError, ImportError, ValueError) as error:
        raise BadInput(f"Cannot use the database {shown}: {cause_of(error)}. {ADVICE}") from None
    return engine


def cause_of(error: Exception) -> str:
    """The driver's or the system's own words, without the statement that met them."""
    cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
    words = str(cause).partition("\n")[0].rstrip(".")
    return words[:1].lower() + words[1:]


def _url_of(where: str | Path) -> URL:
    if "://" not in str(where):
        return URL.create("sqlite", database=str(where))
    try:
        return make_url(str(where))
    except (ArgumentError, ValueError):
        raise BadInput(f"That is not a database URL. {ADVICE}") from None


def _sqlite(url: URL) -> Engine:
    if url.database not in (None, "", ":memory:") and "uri" not in url.query:
        url = url.set(database=str(_private_file(str(url.database))))
    # The store uses its one connection from one thread at a time.
    engine = create_engine(
        url, poolclass=StaticPool, hide_parameters=True, connect_args={"check_same_thread": False}
    )

    @event.listens_for(engine, "connect")
    def configure(driver: Any, _: object) -> None:
        # The driver's own transactions leave DDL out, so a crash could half-apply a migration.
        driver.isolation_level = None
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            driver.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")

    return engine


def _private_file(name: str) -> Path:
    """The file holds every hand and mine, so other users of the computer may not read it."""
    try:
        # A shell leaves the ~ of a URL alone.
        file = Path(name).expanduser()
    except RuntimeError:
        raise ValueError("there is no such home folder") from None
    if not file.parent.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
    if not file.exists():
        file.touch(mode=0o600)
    return file


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
