"""Plays those games of a study that the journal lacks."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from functools import partial

from prismbox.engine.record import Record
from prismbox.lab.journal import Journal, Packed, packed
from prismbox.lab.measures import facts_of
from prismbox.lab.runner import Job, in_order
from prismbox.lab.study import Table


def game_at(table: Table, number: int) -> tuple[Packed, Sequence[Record]]:
    """With the records of any failures."""
    match = table.match
    state, seen, failures = match.played(number)
    seating = match.seating(number)
    facts = facts_of(state, seen, seating.index(0) if table.is_mixed else None)
    names = [str(table.sitters[entrant]) for entrant in seating]
    failed = [each["failure"]["seat"] for each in failures]
    return packed(state, match.deal(number), names, facts, failed=failed), failures


def overran(failures: Sequence[Record]) -> bool:
    """Whether a bot ran out of time, which depends on the machine as well as the bot."""
    return any(each["failure"]["kind"] == "overran" for each in failures)


def distinct(tables: Sequence[Table]) -> list[Table]:
    """Variants that come to the same games share them."""
    largest: dict[str, Table] = {}
    for table in tables:
        if table.key not in largest or table.games > largest[table.key].games:
            largest[table.key] = table
    return list(largest.values())


def play(
    tables: Sequence[Table], journal: Journal, executor: Executor, workers: int = 1
) -> Iterator[Sequence[Record]]:
    """After each game, it yields the records of any failures."""
    keys = {
        Job(partial(game_at, table), range(journal.played(table), table.games)): table.key
        for table in distinct(tables)
    }
    for job, number, (game, failures) in in_order(executor, keys, workers):
        journal.add(keys[job], number, game)
        yield failures
