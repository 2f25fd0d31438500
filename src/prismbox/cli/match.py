"""`prismbox match`: bots play each other, and their win rates are reported."""

import json
from collections.abc import Sequence

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from prismbox.cli.progress import progress
from prismbox.cli.rulebook import changes_in
from prismbox.cli.seating import bots_named, chosen_options
from prismbox.engine.errors import BadInput, counted
from prismbox.engine.game import Game
from prismbox.lab.cores import all_cores, cores
from prismbox.lab.matches import Match
from prismbox.lab.runner import Halted
from prismbox.lab.statistics import CONFIDENCE, Rate


def arrange(
    declared: type[Game], bots: str, settings: Sequence[str], games: int, seed: int
) -> Match:
    names, options = bots_named(bots), chosen_options(declared, settings)
    named = counted(len(names), "bot")
    if not declared.players.low <= len(names) <= declared.players.high:
        raise BadInput(
            f"{declared.title} is for {declared.players.allowed}, and --bots names {named}."
        )
    if (asked := options.setdefault("players", len(names))) != len(names):
        raise BadInput(f"You set players={asked}, but --bots names {named}.")
    return Match(declared(options), names, games, seed)


def report(match: Match, as_json: bool) -> None:
    rates = _played(match)
    if as_json:
        print(json.dumps(_data(match, rates), indent=2), flush=True)
        return
    screen = Console(markup=False, emoji=False, highlight=False)
    heading = f"{match.game.title}: {counted(match.games, 'game')} between bots, seed {match.seed}"
    for part in (Text(heading, "bold"), *changes_in(match.game), "", _table(match, rates)):
        screen.print(part)
    if remarks := _remarks(match):
        screen.print("", *remarks, sep="\n")


def _played(match: Match) -> list[Rate]:
    # Compiled here once, or each process would compile the solver for itself.
    if set(match.entrants) != {"random"}:
        match.game.warm_up()
    try:
        with progress() as bar, all_cores() as executor:
            return match.win_rates(bar.track(match.play(executor, cores()), match.games))
    except Halted as error:
        raise SystemExit(str(error)) from None


def _data(match: Match, rates: Sequence[Rate]) -> dict[str, object]:
    return {
        "game": match.game.id,
        "options": match.game.options,
        "games": match.games,
        "seed": match.seed,
        "bots": [
            {
                "name": name,
                "games": games,
                "win_rate": mean,
                "interval": list(interval),
            }
            for name, (games, mean, interval) in zip(match.entrants, rates, strict=True)
        ],
    }


def _table(match: Match, rates: Sequence[Rate]) -> Table:
    figures = ("Games", "Wins", f"{CONFIDENCE:.0%} interval")
    table = Table(
        "Bot", *(Column(each, justify="right") for each in figures), box=None, pad_edge=False
    )
    for name, (games, mean, (low, high)) in zip(match.entrants, rates, strict=True):
        wins = ("-", "-") if mean is None else (f"{mean:.1%}", f"{low:.1%} to {high:.1%}")
        table.add_row(str(name), str(games), *wins)
    return table


def _remarks(match: Match) -> list[str]:
    players, contenders = match.game.players, len(match.game.contenders)
    remarks = [f"An even share is {1 / contenders:.0%}."] if contenders > 1 else []
    if contenders < players:
        remarks.append("Games in a seat that cannot win are left out.")
    if match.games % players:
        remarks.append(f"For each bot to take each seat equally, play a multiple of {players}.")
    return remarks
