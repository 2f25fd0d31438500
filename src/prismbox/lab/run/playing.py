"""Plays a study's missing games, and stores them."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from prismbox.engine.errors import BadInput
from prismbox.engine.record import Record
from prismbox.engine.registry import is_built_in
from prismbox.lab.run.journal import Journal, PackedGame, pack_game
from prismbox.lab.run.matches import Match
from prismbox.lab.run.runner import Job, in_order
from prismbox.lab.study.measures import measure_game
from prismbox.lab.study.model import StudyTable


class PlayedGame(NamedTuple):
    game: PackedGame
    failures: Sequence[Record]

    @property
    def timed_out(self) -> bool:
        """Whether a bot ran out of time. That depends on the machine too, so it proves nothing."""
        return any(each["failure"]["kind"] == "overran" for each in self.failures)


def match_of(table: StudyTable) -> Match:
    entrants = [bot.entrant for bot in table.bots]
    return Match(table.game, entrants, table.games, table.seed, table.is_mixed)


def play_game(table: StudyTable, number: int) -> PlayedGame:
    # The table arrives with its key cached. A worker that starts after an edit makes another.
    if not is_built_in(table.game.id) and replace(table).key != table.key:
        raise BadInput(f"The source of {table.game.title} is not the same as when this run began.")
    match = match_of(table)
    state, seen, failures = match.played(number)
    seating = match.seating(number)
    facts = measure_game(state, seen, seating.index(0) if table.is_mixed else None)
    names = [str(table.bots[entrant]) for entrant in seating]
    failed = [each["failure"]["seat"] for each in failures]
    return PlayedGame(pack_game(state, match.deal(number), names, facts, failed=failed), failures)


def distinct(tables: Sequence[StudyTable]) -> list[StudyTable]:
    """Returns the largest table for each key, since tables with one key share their games."""
    largest: dict[str, StudyTable] = {}
    for table in tables:
        if table.key not in largest or table.games > largest[table.key].games:
            largest[table.key] = table
    return list(largest.values())


def play(
    tables: Sequence[StudyTable], journal: Journal, executor: Executor, workers: int = 1
) -> Iterator[Sequence[Record]]:
    """Plays and stores the missing games. After each, yields the records of any failures."""
    keys = {
        Job(partial(play_game, table), range(journal.played(table), table.games)): table.key
        for table in distinct(tables)
    }
    for job, number, (game, failures) in in_order(executor, keys, workers):
        journal.add(keys[job], number, game)
        yield failures
