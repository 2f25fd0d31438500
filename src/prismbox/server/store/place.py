"""What SQLite and PostgreSQL each supply, and the words for what goes wrong with either."""

import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from prismbox.engine.errors import BadInput

ADVICE = "Name another with --db, such as --db sqlite:///games.db"
# A server that was killed a moment ago may not have let go yet.
CLAIM_SECONDS = 2


class Place(ABC):
    name: str  # with no password

    @abstractmethod
    def connect(self) -> Connection:
        """A connection whose commits are durable. It makes a missing file."""

    @abstractmethod
    def connect_to_read(self) -> Connection:
        """Each of its transactions sees one moment, and keeps no server waiting."""

    @abstractmethod
    def claim(self, connection: Connection) -> bool:
        """Whether this process now has it alone, until it closes the connection or dies."""


@contextmanager
def explaining(failure: str, advice: str = "") -> Iterator[None]:
    """Whatever a database or a disk raises becomes one message."""
    try:
        yield
    except BadInput:
        raise
    except (SQLAlchemyError, sqlite3.Error, OSError, ValueError) as error:
        raise BadInput(f"{failure}: {cause_of(error)}. {advice}".rstrip()) from None


def cause_of(error: Exception) -> str:
    """The driver's or the system's own words, without the statement that met them."""
    cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
    words = " ".join(str(cause).partition("\n")[0].split()).rstrip(".")
    return words[:1].lower() + words[1:]
