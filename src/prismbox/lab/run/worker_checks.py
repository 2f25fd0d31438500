"""Checks that a cluster's workers play as this machine does.

Each has its own copy of any custom bot or game, and of their models and data files.
"""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor

from prismbox.engine.errors import BadInput
from prismbox.engine.registry import find_named, name_of
from prismbox.lab.run.journal import PackedGame, first_difference
from prismbox.lab.run.playing import play_game
from prismbox.lab.run.recheck import evenly_spaced
from prismbox.lab.study.model import StudyTable, code_version

WORKER_SAMPLE = 6  # games for each custom bot. Every worker plays them all, so they are few.
# A bot with unseeded randomness may repeat a game by chance, but seldom this many times.
REPEATS = 4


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
    for bots in dict.fromkeys(frozenset(table.custom_bots) for table in custom):
        _compare_games([table for table in custom if table.custom_bots == bots], workers)


def _compare_games(tables: Sequence[StudyTable], workers: Mapping[str, Executor]) -> None:
    """The tables have the same custom bots. If those do not repeat here, nothing can be told."""
    games = [(table, number) for table in tables for number in range(WORKER_SAMPLE)]
    for table, number in (games[at] for at in evenly_spaced(range(len(games)), WORKER_SAMPLE)):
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
                problem = f"plays {table.game.title} with {table.played_by} differently"
                raise _worker_error(worker, problem)


def _code_version_of(name: str) -> str:
    """A worker outlives a run, and naming a file makes it import any change to it."""
    return code_version(find_named(name))


def _repeats(table: StudyTable, number: int, game: PackedGame) -> bool:
    replays = (play_game(table, number).game for _ in range(REPEATS))
    return all(first_difference(game, again) is None for again in replays)


def _worker_error(worker: str, problem: str) -> BadInput:
    return BadInput(
        f"The worker at {worker} {problem}. Give it this machine's code, models and data files, "
        "and start it again."
    )
