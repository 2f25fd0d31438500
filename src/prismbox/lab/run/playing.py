"""Plays a study's missing games, and checks that saved games and a cluster's workers still agree.

A table's key changes with its source files, but not with a model, a data file or a library, and a
worker has its own copy of each. So a sample of the games is played again and compared.
"""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from math import ceil, sqrt
from typing import NamedTuple

from prismbox.engine.errors import BadInput
from prismbox.engine.record import Record
from prismbox.engine.registry import find_named, is_built_in, name_of
from prismbox.lab.run.journal import Journal, PackedGame, first_difference, pack_game
from prismbox.lab.run.matches import Match
from prismbox.lab.run.runner import Job, in_order
from prismbox.lab.study.measures import measure_game
from prismbox.lab.study.model import StudyTable, code_version

MIN_SAMPLE = 30
# A sample of 3√n of n games catches, 19 times in 20, a change that affects one game in √n. A rarer
# change moves a win rate by no more than about its margin of error.
SAMPLE_PER_ROOT = 3
FAILED_SAMPLE = 5  # games in which a bot failed: its author is likely to have fixed those
WORKER_SAMPLE = 6  # games for each custom bot. Every worker plays them all, so they are few.
# A bot with unseeded randomness may repeat a game by chance, but seldom this many times.
REPEATS = 4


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


def check_workers(tables: Sequence[StudyTable], workers: Mapping[str, Executor]) -> None:
    """Raises BadInput if a worker has other source, or plays a sample of games differently."""
    custom = [table for table in tables if table.has_custom_code]
    if not custom:
        return
    game = type(custom[0].game)
    for worker, executor in workers.items():
        try:
            version = executor.submit(_code_version_of, name_of(game)).result()
        except BadInput as error:
            raise _worker_error(worker, f"lacks {game.title}. {str(error).rstrip('.')}") from None
        if version != code_version(game):
            raise _worker_error(worker, f"has other source for {game.title}")
    for table, number in _worker_sample(custom):
        futures = {name: each.submit(play_game, table, number) for name, each in workers.items()}
        if (here := play_game(table, number)).timed_out:
            continue
        for worker, future in futures.items():
            there = future.result()
            if there.timed_out or first_difference(here.game, there.game) is None:
                continue
            if not _repeats(table, number, here.game):
                return
            if workers[worker].submit(_repeats, table, number, there.game).result():
                raise _worker_error(
                    worker, f"plays {game.title} with {table.played_by} differently"
                )


def _code_version_of(name: str) -> str:
    """A worker outlives a run, and naming a file makes it import any change to it."""
    return code_version(find_named(name))


def _worker_sample(tables: Sequence[StudyTable]) -> list[tuple[StudyTable, int]]:
    sample = []
    for bots in dict.fromkeys(frozenset(table.custom_bots) for table in tables):
        games = [
            (t, number) for t in tables if t.custom_bots == bots for number in range(WORKER_SAMPLE)
        ]
        sample += [games[at] for at in evenly_spaced(range(len(games)), WORKER_SAMPLE)]
    return sample


def _repeats(table: StudyTable, number: int, game: PackedGame) -> bool:
    replays = (play_game(table, number).game for _ in range(REPEATS))
    return all(first_difference(game, again) is None for again in replays)


def _worker_error(worker: str, problem: str) -> BadInput:
    return BadInput(
        f"The worker at {worker} {problem}. Give it this machine's code, models and data files, "
        "and start it again."
    )
