"""A PostgreSQL database. Its owner holds an advisory lock, on the one connection that writes."""

from importlib.util import find_spec

from sqlalchemy import URL, Connection, NullPool, create_engine, text
from sqlalchemy.exc import OperationalError

from prismbox.engine.errors import BadInput
from prismbox.server.store.place import CLAIM_SECONDS, Place

OLDEST = 14
LOCK = int.from_bytes(b"prismbox")
LOCK_NOT_AVAILABLE = "55P03"
# PostgreSQL ends a session that is silent for so long, as when its machine has vanished.
LAPSE_SECONDS = 15
# For a database that has vanished in its turn. The URL's own settings come first.
CONNECTING = {
    "application_name": "prismbox",
    "client_encoding": "utf8",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "15000",
}
NO_DRIVER = (
    "PostgreSQL needs the extra 'postgres'. Install prismbox[postgres], or run: make install"
)


class Postgres(Place):
    def __init__(self, url: URL) -> None:
        if not find_spec("psycopg"):
            raise BadInput(NO_DRIVER)
        self._url = url.set(drivername="postgresql+psycopg", query={**CONNECTING, **url.query})
        # A query may hold a password too, and an unescaped @ leaves part of one in the host.
        host = url.host and url.host.rpartition("@")[2]
        self.name = str(URL.create("postgresql", None, None, host, url.port, url.database))
        if host != url.host:
            raise BadInput("The database URL has two @ signs. In a password, write @ as %40.")

    def connect(self) -> Connection:
        engine = create_engine(self._url, poolclass=NullPool, hide_parameters=True)
        return engine.connect()

    def connect_to_read(self) -> Connection:
        return self.connect().execution_options(
            isolation_level="REPEATABLE READ", postgresql_readonly=True
        )

    def claim(self, connection: Connection) -> bool:
        if (connection.dialect.server_version_info or ()) < (OLDEST,):
            raise ValueError(f"prismbox needs PostgreSQL {OLDEST} or later")
        if connection.scalar(text("SHOW server_encoding")) not in ("UTF8", "SQL_ASCII"):
            raise ValueError("its encoding should be UTF8, or it cannot hold every name")
        if connection.scalar(text("SHOW synchronous_commit")) == "off":
            connection.execute(text("SET synchronous_commit = on"))
        for name in ("idle_session_timeout", "idle_in_transaction_session_timeout"):
            connection.execute(text(f"SET {name} = '{LAPSE_SECONDS}s'"))
        connection.execute(text(f"SET lock_timeout = '{CLAIM_SECONDS}s'"))
        try:
            connection.execute(text(f"SELECT pg_advisory_lock({LOCK})"))
        except OperationalError as error:
            if getattr(error.orig, "sqlstate", None) != LOCK_NOT_AVAILABLE:
                raise
            return False
        return True
