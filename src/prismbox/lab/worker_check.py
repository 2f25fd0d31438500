"""Whether a cluster's workers have this machine's own game and bots.

A worker has its own copy of each model and data file, and keeps a game that it has once imported.
"""

from collections.abc import Mapping, Sequence
from concurrent.futures import Executor

from prismbox.engine.errors import BadInput
from prismbox.lab.journal import Packed, first_difference
from prismbox.lab.playing import game_at, overran
from prismbox.lab.rechecking import spread
from prismbox.lab.study import Table, code_of

GAMES = 6  # for each own bot. Every worker plays them all, so they are few.
# A bot that draws its own luck may agree with itself by chance, but seldom this often.
REPEATS = 4


def check_workers(tables: Sequence[Table], workers: Mapping[str, Executor]) -> None:
    """Raises BadInput for a worker that would play other games."""
    own = [table for table in tables if table.has_own_code]
    if not own:
        return
    game = type(own[0].game)
    for worker, executor in workers.items():
        if executor.submit(code_of, game).result() != code_of(game):
            raise _refusal(worker, f"has other source for {game.title}")
    for table, number in _sample(own):
        futures = {name: each.submit(_played, table, number) for name, each in workers.items()}
        if (here := _played(table, number)) is None:
            continue
        for worker, future in futures.items():
            there = future.result()
            if there is None or first_difference(here, there) is None:
                continue
            if not _repeats(table, number, here):
                return
            if workers[worker].submit(_repeats, table, number, there).result():
                raise _refusal(worker, f"plays {game.title} with {table.who} differently")


def _sample(tables: Sequence[Table]) -> list[tuple[Table, int]]:
    sample = []
    for bots in dict.fromkeys(frozenset(table.own_bots) for table in tables):
        games = [(t, number) for t in tables if t.own_bots == bots for number in range(GAMES)]
        sample += [games[at] for at in spread(range(len(games)), GAMES)]
    return sample


def _played(table: Table, number: int) -> Packed | None:
    game, failures = game_at(table, number)
    return None if overran(failures) else game


def _repeats(table: Table, number: int, game: Packed) -> bool:
    return all(first_difference(game, game_at(table, number)[0]) is None for _ in range(REPEATS))


def _refusal(worker: str, deed: str) -> BadInput:
    return BadInput(
        f"The worker at {worker} {deed}. Give it this machine's code, models and data files, "
        "and start it again."
    )
