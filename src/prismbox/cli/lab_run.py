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
from prismbox.lab.rechecking import Stale, recheck, sample_of
from prismbox.lab.runner import Halted
from prismbox.lab.study import Study, Table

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
        fields.whole(workers, 1, MAX_PROCESSES, "--workers")
    people = read_people(records, study)
    for note in people.left_out:
        tell(note)
    prepare(folder)
    try:
        with journal_in(folder, writing=True) as journal:
            _play(study, journal, FailureLog(folder / FAILURES, tell), workers, scheduler, rechecks)
            tell("Writing the report.")
            for note in write_results(folder, study, journal, people, command):
                tell(note)
    except Halted as error:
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
    samples = {table: sample_of(table, journal) if rechecks else [] for table in tables}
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
    study: Study, samples: dict[Table, list[int]], journal: Journal, executor: Executor, count: int
) -> None:
    total, saved = sum(map(len, samples.values())), sum(map(journal.played, samples))
    tell(f"Playing {total:,} of the {saved:,} saved games again, to check that they still hold.")
    with progress() as bar:
        task = bar.add_task("", total=total)
        for stale in recheck(samples, journal, executor, count):
            bar.advance(task)
            if stale:
                tell(_in_words(stale, study))
        # The rest of a retired table's sample is not played.
        bar.update(task, total=bar.tasks[0].completed)


def _in_words(stale: Stale, study: Study) -> str:
    who = stale.bot or f"{study.game.title}, with its bots and measures,"
    if stale.repeats:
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
    if scheduler is not None:
        from prismbox.lab.cluster import cluster

        with cluster(scheduler, workers or 1, distinct(study.tables), tell) as found:
            yield found
    else:
        # Compiled here once, or each process would compile the solver for itself.
        study.tables[0].game.warm_up()
        with all_cores(workers) as executor:
            yield executor, workers or cores()
