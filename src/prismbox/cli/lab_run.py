"""`prismbox lab run`: plays what is left of a study, with progress, and writes the results."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager
from pathlib import Path

import typer

from prismbox.bots.own.failures import FailureLog
from prismbox.cli.progress import progress, tell
from prismbox.engine.errors import counted
from prismbox.lab import fields
from prismbox.lab.cores import MAX_PROCESSES, all_cores, cores
from prismbox.lab.folder import FAILURES, GAMES, REPORT, prepare, write_results
from prismbox.lab.journal import Journal, journal_in
from prismbox.lab.people import read_people
from prismbox.lab.playing import distinct, play
from prismbox.lab.runner import Halted
from prismbox.lab.study import Study

RESUME = "The games so far are kept. Run the same command to go on."


def run_study(
    study: Study,
    folder: Path,
    command: str,
    workers: int | None,
    scheduler: str | None,
    records: Sequence[Path],
) -> None:
    if workers is not None:
        fields.whole(workers, 1, MAX_PROCESSES, "--workers")
    people = read_people(records, study)
    for note in people.left_out:
        tell(note)
    prepare(folder)
    try:
        with journal_in(folder, writing=True) as journal:
            _play(study, journal, FailureLog(folder / FAILURES, tell), workers, scheduler)
            tell("Writing the report.")
            if failures := write_results(folder, study, journal, people, command):
                tell(" ".join(failures))
    except Halted as error:
        raise SystemExit(f"{error} {RESUME}") from None
    except KeyboardInterrupt:
        tell(f"Stopped. {RESUME}")
        raise
    typer.echo(f"{folder / REPORT}\n{folder / GAMES}")


def _play(
    study: Study, journal: Journal, log: FailureLog, workers: int | None, scheduler: str | None
) -> None:
    tables = distinct(study.tables)
    games, played = sum(table.games for table in tables), sum(map(journal.played, tables))
    if played == games:
        tell(f"All {games:,} games have been played already.")
        return
    with _executor(study, workers, scheduler) as (executor, count):
        resumed = f" Resuming after {played:,}." if played else ""
        tell(f"{study.game.title}: {games:,} games on {counted(count, 'worker')}.{resumed}")
        with progress() as bar:
            task = bar.add_task("", total=games, completed=played)
            for failures in play(tables, journal, executor, count):
                for record in failures:
                    log.add(record)
                bar.advance(task)


@contextmanager
def _executor(
    study: Study, workers: int | None, scheduler: str | None
) -> Iterator[tuple[Executor, int]]:
    if scheduler is not None:
        from prismbox.lab.cluster import cluster

        with cluster(scheduler, workers or 1, tell) as found:
            yield found
    else:
        # Compiled here once, or each process would compile the solver for itself.
        study.tables[0].game.warm_up()
        with all_cores(workers) as executor:
            yield executor, workers or cores()
