"""Every finished game of a run, on disk: so a run resumes, and any row can be replayed."""

from __future__ import annotations

import json
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple

from prismbox.engine.errors import BadInput
from prismbox.engine.playtest import Facts
from prismbox.engine.record import Record
from prismbox.engine.state import State
from prismbox.lab.matches import seated
from prismbox.lab.runner import Halted
from prismbox.lab.study import Table

NAME = "journal.db"
APPLICATION = 0x70624C62  # marks the file as ours
FORMAT = 1
COMMIT_SECONDS = 1
SCHEMA = f"""
    BEGIN;
    CREATE TABLE games (
        table_key TEXT, number INTEGER, entry TEXT NOT NULL, record BLOB NOT NULL,
        PRIMARY KEY (table_key, number)
    );
    CREATE TABLE rows (first INTEGER PRIMARY KEY, table_key TEXT NOT NULL, games INTEGER NOT NULL);
    PRAGMA application_id = {APPLICATION};
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""


class Entry(NamedTuple):
    deal: int | None  # None for people's games, which share none
    names: Sequence[str]  # by seat
    winners: Sequence[int]
    scores: Sequence[int]
    facts: Facts
    source: str = ""  # the file of a people's game
    failed: Sequence[int] = ()  # the seats whose bots failed


class Packed(NamedTuple):
    entry: str
    record: bytes


def packed(
    state: State,
    deal: int | None,
    names: Sequence[str],
    facts: Facts,
    source: str = "",
    failed: Sequence[int] = (),
) -> Packed:
    result = state.result
    assert result
    entry = Entry(deal, names, result.winners, result.scores, facts, source, failed)
    record = json.dumps(state.record(), separators=(",", ":"))
    return Packed(json.dumps(entry, separators=(",", ":")), zlib.compress(record.encode()))


class Journal:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._committed = monotonic()

    def played(self, table: Table) -> int:
        """Games are added in order, so these are the table's first."""
        query = "SELECT count(*) FROM games WHERE table_key = ? AND number < ?"
        return int(self._database.execute(query, (table.key, table.games)).fetchone()[0])

    def add(self, table_key: str, number: int, game: Packed) -> None:
        self._database.execute("REPLACE INTO games VALUES (?, ?, ?, ?)", (table_key, number, *game))
        if monotonic() - self._committed > COMMIT_SECONDS:
            self._database.commit()
            self._committed = monotonic()

    def entries(self, table: Table) -> Iterator[Entry]:
        query = "SELECT entry FROM games WHERE table_key = ? AND number < ? ORDER BY number"
        for (entry,) in self._database.execute(query, (table.key, table.games)):
            yield Entry(*json.loads(entry))

    def number_rows(self, first_rows: dict[Table, int]) -> None:
        rows = [(first, table.key, table.games) for table, first in first_rows.items()]
        with self._database:
            self._database.execute("DELETE FROM rows")
            self._database.executemany("INSERT INTO rows VALUES (?, ?, ?)", rows)

    def record(self, row: int) -> Record:
        """Of a row of games.csv, with who sat where."""
        rows = self._database.execute("SELECT coalesce(sum(games), 0) FROM rows").fetchone()[0]
        if not rows:
            raise BadInput("This run has not finished. Run it again, and it goes on.")
        if not 1 <= row <= rows:
            raise BadInput(f"There is no row {row}: they run from 1 to {rows}.")
        query = """
            SELECT entry, record FROM rows JOIN games USING (table_key)
            WHERE first <= :row AND :row < first + rows.games AND number = :row - first
        """
        text, record = self._database.execute(query, {"row": row}).fetchone()
        entry = Entry(*json.loads(text))
        extra: dict[str, Any] = {"names": entry.names}
        if entry.deal is not None:
            extra = seated([name.partition(" (")[0] for name in entry.names])
        return {**json.loads(zlib.decompress(record)), **extra}


@contextmanager
def journal_in(folder: Path, *, writing: bool = False) -> Iterator[Journal]:
    """A run keeps it to itself. Whatever ends the run, the games that were added stay."""
    path = folder / NAME
    if not (writing or path.is_file()):
        raise BadInput(f"{folder} holds no run: it has no {NAME}.")
    try:
        database = _opened(path, writing)
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise BadInput(f"A run is under way in {folder}. Let it end first.") from None
        raise BadInput(f"Cannot open {path}: {error}.") from None
    with closing(database):
        try:
            try:
                yield Journal(database)
            finally:
                database.commit()
        except sqlite3.Error as error:
            if not writing:
                raise BadInput(f"Cannot read {path}: {error}.") from None
            raise Halted(f"Cannot write {path}: {error}.") from None


def _opened(path: Path, writing: bool) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=1)
    try:
        if writing:
            database.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;")
            if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
                database.executescript(SCHEMA)
        if database.execute("PRAGMA application_id").fetchone()[0] != APPLICATION:
            raise BadInput(f"{path} is not the journal of a run.")
        if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
            raise BadInput(f"{path} is from a newer prismbox. Upgrade to open it.")
    except BaseException:
        database.close()
        raise
    return database


def record_in(folder: Path, row: int) -> Record:
    with journal_in(folder) as journal:
        return journal.record(row)
