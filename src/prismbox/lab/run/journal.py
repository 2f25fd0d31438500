"""The journal: a SQLite file of a run's finished games, for resuming, reporting and replaying."""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from itertools import zip_longest
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from prismbox.engine.checks.sources import digest_of
from prismbox.engine.errors import BadInput
from prismbox.engine.hooks.playtest import Facts
from prismbox.engine.record import Record
from prismbox.engine.state import State
from prismbox.lab.run.matches import seat_labels
from prismbox.lab.run.runner import RunAborted
from prismbox.lab.study.model import StudyTable

FILE_NAME = "journal.db"
APPLICATION_ID = 0x70624C62  # identifies a SQLite file as a journal
FORMAT = 1
COMMIT_SECONDS = 1
SCHEMA = f"""
    BEGIN;
    CREATE TABLE games (
        table_key TEXT, number INTEGER, entry TEXT NOT NULL, record BLOB NOT NULL,
        PRIMARY KEY (table_key, number)
    );
    CREATE TABLE rows (first INTEGER PRIMARY KEY, table_key TEXT NOT NULL, games INTEGER NOT NULL);
    PRAGMA application_id = {APPLICATION_ID};
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""
# For each table, the digest of the prismbox source that played or rechecked its first games.
# Older journals lack this table and older readers ignore it, so FORMAT is unchanged.
SOURCES = """
    CREATE TABLE IF NOT EXISTS sources (
        table_key TEXT PRIMARY KEY, digest TEXT NOT NULL, games INTEGER NOT NULL
    );
"""
RETIRED = "retired "  # prefixes the key of outdated games that the last games.csv still lists


class Entry(NamedTuple):
    deal: int | None  # None for people's games, which share no deal
    names: Sequence[str]  # by seat
    winners: Sequence[int]
    scores: Sequence[int]
    facts: Facts
    source: str = ""  # the name of the record's file, for a people's game
    failed: Sequence[int] = ()  # the seats whose bots failed


class PackedGame(NamedTuple):
    """A game as it is stored: its `Entry` as JSON, and its compressed record."""

    entry: str
    record: bytes

    def unpacked_entry(self) -> Entry:
        return Entry(*json.loads(self.entry))

    def unpacked_record(self) -> Record:
        record: Record = json.loads(zlib.decompress(self.record))
        return record


def pack_game(
    state: State,
    deal: int | None,
    names: Sequence[str],
    facts: Facts,
    source: str = "",
    failed: Sequence[int] = (),
) -> PackedGame:
    result = state.result
    assert result
    entry = Entry(deal, names, result.winners, result.scores, facts, source, failed)
    record = json.dumps(state.record(), separators=(",", ":"))
    return PackedGame(json.dumps(entry, separators=(",", ":")), zlib.compress(record.encode()))


class Difference(NamedTuple):
    seat: int | None  # who chose another action in the same position, if anyone did


def first_difference(one: PackedGame, other: PackedGame) -> Difference | None:
    """Compares two games' draws, actions, results and measures, but not options or names."""
    records = [game.unpacked_record() for game in (one, other)]
    if records[0]["chance"] != records[1]["chance"]:
        return Difference(None)
    for step, other_step in zip_longest(*(each["actions"] for each in records), fillvalue={}):
        if step != other_step:
            is_choice = step.get("seat") == other_step.get("seat") and (
                step.get("action") != other_step.get("action")
            )
            return Difference(step.get("seat") if is_choice else None)
    first, second = (game.unpacked_entry()._replace(names=()) for game in (one, other))
    return None if first == second else Difference(None)


@cache
def _source_digest() -> str:
    return digest_of(["prismbox"])


class Journal:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._committed = monotonic()

    def played(self, table: StudyTable) -> int:
        """Counts the table's stored games. They are added in order, so none between is missing."""
        query = "SELECT count(*) FROM games WHERE table_key = ? AND number < ?"
        return int(self._database.execute(query, (table.key, table.games)).fetchone()[0])

    def add(self, table_key: str, number: int, game: PackedGame) -> None:
        self._database.execute("REPLACE INTO games VALUES (?, ?, ?, ?)", (table_key, number, *game))
        if monotonic() - self._committed > COMMIT_SECONDS:
            self._database.commit()
            self._committed = monotonic()

    def entries(self, table: StudyTable) -> Iterator[Entry]:
        query = "SELECT entry FROM games WHERE table_key = ? AND number < ? ORDER BY number"
        for (entry,) in self._database.execute(query, (table.key, table.games)):
            yield Entry(*json.loads(entry))

    def games(self, table: StudyTable) -> Iterator[PackedGame]:
        query = "SELECT entry, record FROM games WHERE table_key = ? AND number < ? ORDER BY number"
        return map(PackedGame._make, self._database.execute(query, (table.key, table.games)))

    def game(self, table: StudyTable, number: int) -> PackedGame:
        query = "SELECT entry, record FROM games WHERE table_key = ? AND number = ?"
        return PackedGame(*self._database.execute(query, (table.key, number)).fetchone())

    def is_current(self, table: StudyTable) -> bool:
        """Returns whether the running source of prismbox played or rechecked the table's games."""
        if not self._database.execute("PRAGMA table_info(sources)").fetchall():
            return False
        query = "SELECT 1 FROM sources WHERE table_key = ? AND digest = ? AND games >= ?"
        found = self._database.execute(query, (table.key, _source_digest(), self.played(table)))
        return found.fetchone() is not None

    def mark_current(self, table: StudyTable) -> None:
        """Makes `is_current` true for the table. This is committed along with its next games."""
        if not self._database.in_transaction:
            self._database.execute("BEGIN")
        self._database.execute(SOURCES)
        self._database.execute(
            """
            INSERT INTO sources VALUES (:key, :digest, :games) ON CONFLICT (table_key) DO UPDATE
            SET games = CASE digest WHEN :digest THEN max(games, :games) ELSE :games END,
                digest = :digest
            """,
            {"key": table.key, "digest": _source_digest(), "games": table.games},
        )

    def retire(self, table: StudyTable) -> None:
        """Discards the table's games. Those in games.csv stay replayable until a run finishes."""
        keys = {"key": table.key, "retired": RETIRED + table.key}
        with self._database as database:
            rows = "UPDATE rows SET table_key = :retired WHERE table_key = :key"
            games = "UPDATE OR REPLACE games SET table_key = :retired WHERE table_key = :key"
            if database.execute(rows, keys).rowcount:
                database.execute(games, keys)
            database.execute("DELETE FROM games WHERE table_key = :key", keys)

    def number_rows(self, first_rows: dict[StudyTable, int]) -> None:
        """Stores each table's first row in games.csv, and deletes the retired games."""
        rows = [(first, table.key, table.games) for table, first in first_rows.items()]
        with self._database:
            self._database.execute("DELETE FROM rows")
            self._database.execute("DELETE FROM games WHERE table_key GLOB ?", (f"{RETIRED}*",))
            self._database.executemany("INSERT INTO rows VALUES (?, ?, ?)", rows)

    def record(self, row: int) -> Record:
        """Returns the record of a row of games.csv, with the players' names."""
        rows = self._database.execute("SELECT coalesce(sum(games), 0) FROM rows").fetchone()[0]
        if not rows:
            raise BadInput("This run has not finished. Run it again, and it goes on.")
        if not 1 <= row <= rows:
            raise BadInput(f"There is no row {row}: they run from 1 to {rows}.")
        query = """
            SELECT entry, record FROM rows JOIN games USING (table_key)
            WHERE first <= :row AND :row < first + rows.games AND number = :row - first
        """
        game = PackedGame(*self._database.execute(query, {"row": row}).fetchone())
        entry = game.unpacked_entry()
        extra: Mapping[str, Sequence[str]] = {"names": entry.names}
        if entry.deal is not None:
            extra = seat_labels([name.partition(" (")[0] for name in entry.names])
        return {**game.unpacked_record(), **extra}


@contextmanager
def open_journal(folder: Path, *, writing: bool = False) -> Iterator[Journal]:
    """Opens a folder's journal. A writer locks it, and commits however the block ends."""
    path = folder / FILE_NAME
    if not (writing or path.is_file()):
        raise BadInput(f"{folder} holds no run: it has no {FILE_NAME}.")
    with ExitStack() as stack:
        try:
            database = stack.enter_context(closing(sqlite3.connect(path, timeout=1)))
            _prepare(database, path, writing)
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise BadInput(f"A run is under way in {folder}. Let it end first.") from None
            raise BadInput(f"Cannot open {path}: {error}.") from None
        try:
            try:
                yield Journal(database)
            finally:
                database.commit()
        except sqlite3.Error as error:
            if not writing:
                raise BadInput(f"Cannot read {path}: {error}.") from None
            raise RunAborted(f"Cannot write {path}: {error}.") from None


def _prepare(database: sqlite3.Connection, path: Path, writing: bool) -> None:
    if writing:
        database.execute("PRAGMA fullfsync = ON")  # macOS needs it to reach the disk
        database.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;")
        if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
            database.executescript(SCHEMA)
    if database.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise BadInput(f"{path} is not the journal of a run.")
    if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
        raise BadInput(f"{path} is from a newer prismbox. Upgrade to open it.")


def read_record(folder: Path, row: int) -> Record:
    with open_journal(folder) as journal:
        return journal.record(row)
