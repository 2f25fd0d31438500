"""Checks that the saved games of a study still hold.

A table's key changes with its source files, but not with a model, a data file or a library. So a
sample of its games is played again and compared.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from math import ceil, sqrt
from typing import NamedTuple

from prismbox.lab.run.journal import Journal, first_difference
from prismbox.lab.run.playing import PlayedGame, match_of, play_game
from prismbox.lab.run.runner import Job, in_order
from prismbox.lab.study.model import StudyTable

MIN_SAMPLE = 30
# A sample of 3√n of n games catches, 19 times in 20, a change that affects one game in √n. A rarer
# change moves a win rate by no more than about its margin of error.
SAMPLE_PER_ROOT = 3
FAILED_SAMPLE = 5  # games in which a bot failed: its author is likely to have fixed those


class Mismatch(NamedTuple):
    """A bot, or the game itself, that no longer plays its saved games as it did."""

    bot: str | None  # None for the game itself, or its built-in bots
    repeats: bool  # whether it plays the same way twice today

    def affects(self, table: StudyTable) -> bool:
        return self.bot is None or self.bot in table.custom_bots


def evenly_spaced(numbers: Sequence[int], count: int) -> list[int]:
    """Returns `count` of the numbers, evenly spaced from the first to the last."""
    if len(numbers) <= count:
        return list(numbers)
    return [numbers[at * (len(numbers) - 1) // (count - 1)] for at in range(count)]


def games_to_recheck(table: StudyTable, journal: Journal) -> list[int]:
    played = journal.played(table)
    if not played or (not table.has_custom_code and journal.is_current(table)):
        return []
    count = max(MIN_SAMPLE, ceil(SAMPLE_PER_ROOT * sqrt(played)))
    failed = [number for number, entry in enumerate(journal.entries(table)) if entry.failed]
    return sorted({*evenly_spaced(range(played), count), *evenly_spaced(failed, FAILED_SAMPLE)})


def recheck(
    samples: dict[StudyTable, list[int]], journal: Journal, executor: Executor, workers: int = 1
) -> Iterator[Mismatch | None]:
    """Plays the samples again, and yields a mismatch or None after each game.

    One mismatch retires every table with that bot, or every table if the game itself differs.
    """
    left = {table: numbers for table, numbers in samples.items() if numbers}
    while left:
        jobs = {Job(partial(play_game, table), numbers): table for table, numbers in left.items()}
        for job, number, played in in_order(executor, jobs, workers):
            table = jobs[job]
            if mismatch := _find_mismatch(table, number, played, journal, executor):
                for each in filter(mismatch.affects, samples):
                    journal.retire(each)
                    left.pop(each, None)
                yield mismatch
                break
            if number == job.numbers[-1]:
                del left[table]
            yield None


def _find_mismatch(
    table: StudyTable, number: int, played: PlayedGame, journal: Journal, executor: Executor
) -> Mismatch | None:
    stored = journal.game(table, number)
    if (difference := first_difference(stored, played.game)) is None:
        return None
    ((_, _, again),) = in_order(executor, [Job(partial(play_game, table), [number])])
    # One time-out on a busy machine is no reason to discard the saved games.
    if played.timed_out and first_difference(stored, again.game) is None:
        return None
    bot = None
    if difference.seat is not None:
        level = table.bots[match_of(table).seating(number)[difference.seat]].level
        bot = None if isinstance(level, str) else level.name
    return Mismatch(bot, first_difference(played.game, again.game) is None)
