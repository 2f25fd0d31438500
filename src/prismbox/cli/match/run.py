"""`prismbox match`: plays the games, writes their records, and prints each bot's win rate."""

import gzip
import json
import os
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import IO

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from prismbox.bots.custom.bot import BotLoader
from prismbox.bots.custom.failures import FailureLog
from prismbox.cli.flags import parse_settings
from prismbox.cli.out_file import checked_out_path
from prismbox.cli.paths import failures_folder
from prismbox.cli.play.seating import parse_bots
from prismbox.cli.progress import progress, tell
from prismbox.cli.rules_text import changed_options
from prismbox.engine.errors import BadInput, counted
from prismbox.engine.game import Game
from prismbox.formats.files import cause_of
from prismbox.lab.analysis.statistics import CONFIDENCE, Rate, win_rates
from prismbox.lab.run.local import cores, local_executor
from prismbox.lab.run.matches import Match, Outcome
from prismbox.lab.run.runner import RunAborted

STDOUT = "-"
# How a file of records begins. A saved game has spaces here, so it is never overwritten.
SIGNATURE = b'{"format":1,"game":'


def build_match(
    declared: type[Game],
    bots: str,
    settings: Sequence[str],
    games: int,
    seed: int,
    bot_seconds: float,
) -> Match:
    names, options = parse_bots(bots), parse_settings(declared, settings)
    named = counted(len(names), "bot")
    if not declared.players.low <= len(names) <= declared.players.high:
        raise BadInput(
            f"{declared.title} is for {declared.players.allowed}, and --bots names {named}."
        )
    if (asked := options.setdefault("players", len(names))) != len(names):
        raise BadInput(f"You set players={asked}, but --bots names {named}.")
    game, loader = declared(options), BotLoader(bot_seconds)
    return Match(game, [loader.resolve(name, game) for name in names], games, seed)


class _Failures:
    """Counts each entrant's failures, and writes their records."""

    def __init__(self, match: Match) -> None:
        self.counts = [0] * len(match.entrants)
        self.listed: list[dict[str, object]] = []
        self._log = FailureLog(failures_folder(), tell)

    def add(self, number: int, outcome: Outcome) -> None:
        for record in outcome.failures:
            failure = record["failure"]
            self.counts[outcome.seating[failure["seat"]]] += 1
            if path := self._log.add(record, f"Game {number}: {{}}"):
                details = {key: failure[key] for key in ("bot", "seat", "kind", "message")}
                self.listed.append({"number": number, **details, "record": str(path)})


def run_match(match: Match, as_json: bool, records: str | None) -> None:
    if as_json and records == STDOUT:
        raise BadInput("--json and '--records -' would both write to stdout. Name a file.")
    failures = _Failures(match)
    rates = _play(replace(match, writes_records=records is not None), records, failures)
    if as_json:
        print(json.dumps(_as_json(match, rates, failures), indent=2), flush=True)
        return
    screen = Console(markup=False, emoji=False, highlight=False, stderr=records == STDOUT)
    heading = f"{match.game.title}: {counted(match.games, 'game')} between bots, seed {match.seed}"
    changes = changed_options(match.game, among_bots=True)
    for part in (Text(heading, "bold"), *changes, "", _rates_table(match, rates)):
        screen.print(part)
    if remarks := _remarks(match, failures):
        screen.print("", *remarks, sep="\n")


def _play(match: Match, records: str | None, failures: _Failures) -> list[Rate]:
    def recorded(outcomes: Iterable[Outcome]) -> Iterator[Outcome]:
        for number, outcome in enumerate(outcomes, 1):
            write(outcome.line)
            failures.add(number, outcome)
            yield outcome

    with _record_lines(records) as write:
        # Otherwise each worker process would compile the solver for itself.
        if set(match.entrants) != {"random"}:
            match.game.warm_up()
        try:
            with progress() as bar, local_executor() as executor:
                outcomes = recorded(match.play(executor, cores()))
                return win_rates(match, bar.track(outcomes, match.games))
        except RunAborted as error:
            raise SystemExit(str(error)) from None


def _as_json(match: Match, rates: Sequence[Rate], failures: _Failures) -> dict[str, object]:
    return {
        "game": match.game.id,
        "options": match.game.options,
        "games": match.games,
        "seed": match.seed,
        "bots": [
            {
                "name": str(name),
                "games": games,
                "win_rate": mean,
                "interval": list(interval),
                "failures": failed,
            }
            for name, (games, mean, interval), failed in zip(
                match.entrants, rates, failures.counts, strict=True
            )
        ],
        "failures": failures.listed,
    }


def _rates_table(match: Match, rates: Sequence[Rate]) -> Table:
    figures = ("Games", "Wins", f"{CONFIDENCE:.0%} interval")
    table = Table(
        Column("Bot", overflow="fold"),
        *(Column(each, justify="right") for each in figures),
        box=None,
        pad_edge=False,
    )
    for name, (games, mean, (low, high)) in zip(match.entrants, rates, strict=True):
        wins = ("-", "-") if mean is None else (f"{mean:.1%}", f"{low:.1%} to {high:.1%}")
        table.add_row(str(name), str(games), *wins)
    return table


def _remarks(match: Match, failures: _Failures) -> list[str]:
    players, contenders = match.game.players, len(match.game.contenders)
    remarks = [f"An even share is {1 / contenders:.0%}."] if contenders > 1 else []
    if contenders < players:
        remarks.append("Games in a seat that cannot win are left out.")
    if match.games % players:
        remarks.append(f"For each bot to take each seat equally, play a multiple of {players}.")
    for name, failed in zip(match.entrants, failures.counts, strict=True):
        if failed:
            remarks.append(f"{name} failed in {counted(failed, 'game')}, and so resigned.")
    return remarks


@contextmanager
def _record_lines(out: str | None) -> Iterator[Callable[[str], object]]:
    """Yields a function that writes a line at once, so a stopped match keeps its games so far."""
    if out is None:
        yield lambda line: None
    elif out == STDOUT:
        yield lambda line: print(line, flush=True)
    else:
        with checked_out_path(out, "games.jsonl", "a match's records", _holds_records) as path:
            file = path.open("wb", buffering=0)
        with file:
            yield partial(_write_line, file, out)


def _write_line(file: IO[bytes], name: str, line: str) -> None:
    data, end = f"{line}\n".encode(), file.tell()
    # Each line is a gzip member of its own, so the file is valid after every line.
    if name.lower().endswith(".gz"):
        data = gzip.compress(data, 6, mtime=0)
    try:
        while data:
            data = data[file.write(data) :]
    except OSError as error:
        with suppress(OSError):
            os.ftruncate(file.fileno(), end)
        raise BadInput(f"Cannot write {name}: {cause_of(error)}. Earlier games are kept.") from None


def _holds_records(start: bytes) -> bool:
    with suppress(zlib.error):
        start = zlib.decompressobj(wbits=31).decompress(start, len(SIGNATURE))
    return start.startswith(SIGNATURE)
