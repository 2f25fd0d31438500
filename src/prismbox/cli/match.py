"""`prismbox match`: bots play each other, and their win rates are reported."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from prismbox.bots.own.failures import FailureLog
from prismbox.bots.roster import Roster
from prismbox.cli import saves
from prismbox.cli.match_records import STDOUT, record_lines
from prismbox.cli.progress import progress, tell
from prismbox.cli.rulebook import changes_in
from prismbox.cli.seating import bots_named, chosen_options
from prismbox.engine.errors import BadInput, counted
from prismbox.engine.game import Game
from prismbox.lab.cores import all_cores, cores
from prismbox.lab.matches import Match, Outcome
from prismbox.lab.runner import Halted
from prismbox.lab.statistics import CONFIDENCE, Rate


def arrange(
    declared: type[Game],
    bots: str,
    settings: Sequence[str],
    games: int,
    seed: int,
    bot_seconds: float,
) -> Match:
    names, options = bots_named(bots), chosen_options(declared, settings)
    named = counted(len(names), "bot")
    if not declared.players.low <= len(names) <= declared.players.high:
        raise BadInput(
            f"{declared.title} is for {declared.players.allowed}, and --bots names {named}."
        )
    if (asked := options.setdefault("players", len(names))) != len(names):
        raise BadInput(f"You set players={asked}, but --bots names {named}.")
    game, roster = declared(options), Roster(bot_seconds)
    return Match(game, [roster.entrant(name, game) for name in names], games, seed)


class _Failures:
    def __init__(self, match: Match) -> None:
        self.counts = [0] * len(match.entrants)
        self.listed: list[dict[str, object]] = []
        self._log = FailureLog(saves.failures(), tell)

    def note(self, number: int, outcome: Outcome) -> None:
        for record in outcome.failures:
            failure = record["failure"]
            self.counts[outcome.seating[failure["seat"]]] += 1
            if path := self._log.add(record, f"Game {number}: {{}}"):
                told = {key: failure[key] for key in ("bot", "seat", "kind", "message")}
                self.listed.append({"number": number, **told, "record": str(path)})


def report(match: Match, as_json: bool, records: str | None) -> None:
    if as_json and records == STDOUT:
        raise BadInput("--json and '--records -' would both write to stdout. Name a file.")
    failures = _Failures(match)
    rates = _played(replace(match, writes_records=records is not None), records, failures)
    if as_json:
        print(json.dumps(_data(match, rates, failures), indent=2), flush=True)
        return
    screen = Console(markup=False, emoji=False, highlight=False, stderr=records == STDOUT)
    heading = f"{match.game.title}: {counted(match.games, 'game')} between bots, seed {match.seed}"
    changes = changes_in(match.game, among_bots=True)
    for part in (Text(heading, "bold"), *changes, "", _table(match, rates)):
        screen.print(part)
    if remarks := _remarks(match, failures):
        screen.print("", *remarks, sep="\n")


def _played(match: Match, records: str | None, failures: _Failures) -> list[Rate]:
    def noted(outcomes: Iterable[Outcome]) -> Iterator[Outcome]:
        for number, outcome in enumerate(outcomes, 1):
            write(outcome.line)
            failures.note(number, outcome)
            yield outcome

    with record_lines(records) as write:
        # Compiled here once, or each process would compile the solver for itself.
        if set(match.entrants) != {"random"}:
            match.game.warm_up()
        try:
            with progress() as bar, all_cores() as executor:
                outcomes = noted(match.play(executor, cores()))
                return match.win_rates(bar.track(outcomes, match.games))
        except Halted as error:
            raise SystemExit(str(error)) from None


def _data(match: Match, rates: Sequence[Rate], failures: _Failures) -> dict[str, object]:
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


def _table(match: Match, rates: Sequence[Rate]) -> Table:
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
