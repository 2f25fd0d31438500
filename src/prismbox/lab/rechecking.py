"""Plays some of the journal's games again, to find those that today's code would not play.

A table's key covers source files. It cannot cover a model, a data file or a library.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from math import ceil, sqrt
from typing import NamedTuple

from prismbox.lab.journal import Journal, Packed, first_difference
from prismbox.lab.playing import game_at, overran
from prismbox.lab.runner import Job, in_order
from prismbox.lab.study import Table

FEWEST = 30
# Of n games, 3√n show a change to one game in √n, 19 times in 20. A rarer change moves a share of
# the wins by about its margin of error at most.
PER_ROOT = 3
FAILED = 5  # of the games in which a bot failed, since those are what its author mends


class Stale(NamedTuple):
    """Who plays differently, and so whose games cannot be kept."""

    bot: str | None  # None for the game itself, or its built-in bots
    repeats: bool  # whether it plays the same way twice today

    def covers(self, table: Table) -> bool:
        return self.bot is None or self.bot in table.own_bots


def spread(numbers: Sequence[int], count: int) -> list[int]:
    """So many of them, evenly from the first to the last."""
    if len(numbers) <= count:
        return list(numbers)
    return [numbers[at * (len(numbers) - 1) // (count - 1)] for at in range(count)]


def sample_of(table: Table, journal: Journal) -> list[int]:
    """The numbers of the games to play again."""
    played = journal.played(table)
    if not played or (not table.has_own_code and journal.is_current(table)):
        return []
    count = max(FEWEST, ceil(PER_ROOT * sqrt(played)))
    return sorted({*spread(range(played), count), *spread(journal.failed(table), FAILED)})


def recheck(
    samples: dict[Table, list[int]], journal: Journal, executor: Executor, workers: int = 1
) -> Iterator[Stale | None]:
    """It yields after each game. One difference retires every table of that bot, or of the game."""
    left = {table: numbers for table, numbers in samples.items() if numbers}
    while left:
        jobs = {
            Job(partial(_sampled, table, numbers), range(len(numbers))): table
            for table, numbers in left.items()
        }
        for job, at, (game, was_slow) in in_order(executor, jobs, workers):
            table = jobs[job]
            stale = _judged(table, samples[table][at], game, was_slow, journal, executor)
            if stale:
                for each in filter(stale.covers, samples):
                    journal.retire(each)
                    left.pop(each, None)
                yield stale
                break
            if at == job.numbers[-1]:
                del left[table]
            yield None


def _sampled(table: Table, numbers: Sequence[int], at: int) -> tuple[Packed, bool]:
    """With whether a bot ran out of time."""
    game, failures = game_at(table, numbers[at])
    return game, overran(failures)


def _judged(
    table: Table, number: int, game: Packed, was_slow: bool, journal: Journal, executor: Executor
) -> Stale | None:
    stored = journal.game(table, number)
    if (difference := first_difference(stored, game)) is None:
        return None
    ((_, _, (again, _)),) = in_order(executor, [Job(partial(_sampled, table, [number]), range(1))])
    # A machine that is busy for a moment must not cost a run its games.
    if was_slow and first_difference(stored, again) is None:
        return None
    bot = None
    if difference.seat is not None:
        level = table.sitters[table.match.seating(number)[difference.seat]].level
        bot = None if isinstance(level, str) else level.name
    return Stale(bot, first_difference(game, again) is None)
