"""Every finished game of a run, on disk: so a run resumes, and any row can be replayed."""

from __future__ import annotations

import json
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cache
from itertools import zip_longest
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple

from prismbox.engine.errors import BadInput
from prismbox.engine.playtest import Facts
from prismbox.engine.record import Record
from prismbox.engine.sources import digest_of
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
# Which source of prismbox is known to play a table's first games. A journal may lack this table,
# and a reader may ignore it, so it is no new format.
SOURCES = """
    CREATE TABLE IF NOT EXISTS sources (
        table_key TEXT PRIMARY KEY, digest TEXT NOT NULL, games INTEGER NOT NULL
    );
"""
RETIRED = "retired "  # before the key of games that only the last games.csv still needs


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


class Difference(NamedTuple):
    seat: int | None  # who chose another action in the same position, if anyone did


def first_difference(one: Packed, other: Packed) -> Difference | None:
    """In the draws, actions, result or measures. Options and the bots' names do not count."""
    records = [json.loads(zlib.decompress(game.record)) for game in (one, other)]
    if records[0]["chance"] != records[1]["chance"]:
        return Difference(None)
    for step, other_step in zip_longest(*(each["actions"] for each in records), fillvalue={}):
        if step != other_step:
            is_choice = step.get("seat") == other_step.get("seat") and (
                step.get("action") != other_step.get("action")
            )
            return Difference(step.get("seat") if is_choice else None)
    first, second = (Entry(*json.loads(game.entry))._replace(names=()) for game in (one, other))
    return None if first == second else Difference(None)


@cache
def _source() -> str:
    return digest_of(["prismbox"])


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

    def games(self, table: Table) -> Iterator[Packed]:
        query = "SELECT entry, record FROM games WHERE table_key = ? AND number < ? ORDER BY number"
        return map(Packed._make, self._database.execute(query, (table.key, table.games)))

    def game(self, table: Table, number: int) -> Packed:
        query = "SELECT entry, record FROM games WHERE table_key = ? AND number = ?"
        return Packed(*self._database.execute(query, (table.key, number)).fetchone())

    def failed(self, table: Table) -> list[int]:
        """The numbers of the games in which a bot failed."""
        return [number for number, entry in enumerate(self.entries(table)) if entry.failed]

    def is_current(self, table: Table) -> bool:
        """Whether this very source of prismbox played or rechecked the table's games."""
        if not self._database.execute("PRAGMA table_info(sources)").fetchall():
            return False
        query = "SELECT 1 FROM sources WHERE table_key = ? AND digest = ? AND games >= ?"
        found = self._database.execute(query, (table.key, _source(), self.played(table)))
        return found.fetchone() is not None

    def mark_current(self, table: Table) -> None:
        """For the games that it has, and those that it is about to get. It is saved with those."""
        if not self._database.in_transaction:
            self._database.execute("BEGIN")
        self._database.execute(SOURCES)
        self._database.execute(
            """
            INSERT INTO sources VALUES (:key, :digest, :games) ON CONFLICT (table_key) DO UPDATE
            SET games = CASE digest WHEN :digest THEN max(games, :games) ELSE :games END,
                digest = :digest
            """,
            {"key": table.key, "digest": _source(), "games": table.games},
        )

    def retire(self, table: Table) -> None:
        """The table starts again. Until a run finishes, the last one's rows still replay."""
        keys = {"key": table.key, "retired": RETIRED + table.key}
        with self._database as database:
            rows = "UPDATE rows SET table_key = :retired WHERE table_key = :key"
            games = "UPDATE OR REPLACE games SET table_key = :retired WHERE table_key = :key"
            if database.execute(rows, keys).rowcount:
                database.execute(games, keys)
            database.execute("DELETE FROM games WHERE table_key = :key", keys)

    def number_rows(self, first_rows: dict[Table, int]) -> None:
        rows = [(first, table.key, table.games) for table, first in first_rows.items()]
        with self._database:
            self._database.execute("DELETE FROM rows")
            self._database.execute("DELETE FROM games WHERE table_key GLOB ?", (f"{RETIRED}*",))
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
            database.execute("PRAGMA fullfsync = ON")  # or macOS stops at the drive's cache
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
