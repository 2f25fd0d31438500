"""`prismbox lab run`: plays what is left of a study, with progress, and writes the results."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager
from pathlib import Path

import typer

from prismbox.bots.custom.failures import FailureLog
from prismbox.cli.progress import progress, tell
from prismbox.engine.errors import counted
from prismbox.lab.report.folder import FAILURES, GAMES, REPORT, prepare, write_results
from prismbox.lab.run.journal import Journal, open_journal
from prismbox.lab.run.local import MAX_PROCESSES, cores, local_executor
from prismbox.lab.run.people import read_people
from prismbox.lab.run.playing import distinct, play
from prismbox.lab.run.recheck import Mismatch, games_to_recheck, recheck
from prismbox.lab.run.runner import RunAborted
from prismbox.lab.study import fields
from prismbox.lab.study.model import Study, StudyTable

RESUME = "The games so far are kept. Run the same command to go on."


def run_study(
    study: Study,
    folder: Path,
    command: str,
    workers: int | None,
    scheduler: str | None,
    records: Sequence[Path],
    rechecks: bool,
) -> None:
    if workers is not None:
        fields.whole_number(workers, 1, MAX_PROCESSES, "--workers")
    people = read_people(records, study)
    for note in people.notes:
        tell(note)
    prepare(folder)
    try:
        with open_journal(folder, writing=True) as journal:
            _play(study, journal, FailureLog(folder / FAILURES, tell), workers, scheduler, rechecks)
            tell("Writing the report.")
            for note in write_results(folder, study, journal, people, command):
                tell(note)
    except RunAborted as error:
        raise SystemExit(f"{error} {RESUME}") from None
    except KeyboardInterrupt:
        tell(f"Stopped. {RESUME}")
        raise
    typer.echo(f"{folder / REPORT}\n{folder / GAMES}")


def _play(
    study: Study,
    journal: Journal,
    log: FailureLog,
    workers: int | None,
    scheduler: str | None,
    rechecks: bool,
) -> None:
    tables = distinct(study.tables)
    games = sum(table.games for table in tables)
    samples = {table: games_to_recheck(table, journal) if rechecks else [] for table in tables}
    done = f"All {games:,} games have been played already."
    if sum(map(journal.played, tables)) == games and not any(samples.values()):
        tell(done)
        return
    with _executor(study, workers, scheduler) as (executor, count):
        if any(samples.values()):
            _recheck(study, samples, journal, executor, count)
        for table in tables:
            if rechecks or journal.is_current(table) or not journal.played(table):
                journal.mark_current(table)
        if (played := sum(map(journal.played, tables))) == games:
            tell(done)
            return
        resumed = f" Resuming after {played:,}." if played else ""
        tell(f"{study.game.title}: {games:,} games on {counted(count, 'worker')}.{resumed}")
        with progress() as bar:
            task = bar.add_task("", total=games, completed=played)
            for failures in play(tables, journal, executor, count):
                for record in failures:
                    log.add(record)
                bar.advance(task)


def _recheck(
    study: Study,
    samples: dict[StudyTable, list[int]],
    journal: Journal,
    executor: Executor,
    count: int,
) -> None:
    total, saved = sum(map(len, samples.values())), sum(map(journal.played, samples))
    tell(f"Playing {total:,} of the {saved:,} saved games again, to check that they still hold.")
    with progress() as bar:
        task = bar.add_task("", total=total)
        for mismatch in recheck(samples, journal, executor, count):
            bar.advance(task)
            if mismatch:
                tell(_describe_mismatch(mismatch, study))
        # The rest of a retired table's sample is not played.
        bar.update(task, total=bar.tasks[0].completed)


def _describe_mismatch(mismatch: Mismatch, study: Study) -> str:
    who = mismatch.bot or f"{study.game.title}, with its bots and measures,"
    if mismatch.repeats:
        return (
            f"{who} no longer plays its saved games, as when a model or a data file has changed. "
            "They are all played afresh."
        )
    return (
        f"{who} does not play the same game twice from one seed, so its saved games cannot be "
        "checked, and are all played afresh. Draw its luck from the seed and give it no clock; "
        "or next time, keep its games with --no-recheck."
    )


@contextmanager
def _executor(
    study: Study, workers: int | None, scheduler: str | None
) -> Iterator[tuple[Executor, int]]:
    """Yields the executor, and the number of its workers."""
    if scheduler is not None:
        from prismbox.lab.run.cluster import cluster

        with cluster(scheduler, workers or 1, distinct(study.tables), tell) as found:
            yield found
    else:
        # Otherwise each worker process would compile the solver for itself.
        study.tables[0].game.warm_up()
        with local_executor(workers) as executor:
            yield executor, workers or cores()
