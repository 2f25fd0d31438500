"""The flags that several commands share."""

from collections.abc import Sequence
from typing import Annotated

import typer

from prismbox.bots.custom import MAX_BOT_SECONDS
from prismbox.engine.errors import BadInput, no_such, quoted
from prismbox.engine.game import Game
from prismbox.engine.options import Value
from prismbox.engine.registry import HOW_TO_NAME, find, find_named, game_ids, name_of, names_a_file


def _checked_seconds(seconds: float) -> float:
    if not 0 < seconds <= MAX_BOT_SECONDS:
        raise BadInput(f"--bot-seconds takes above 0 and up to {MAX_BOT_SECONDS}, not {seconds:g}.")
    return seconds


BotSeconds = Annotated[
    float,
    typer.Option(metavar="S", callback=_checked_seconds, help="For a move by your own bot."),
]
GAME_HELP = "A game's id, or your own game as file.py:Class."
GameName = Annotated[str, typer.Argument(help=GAME_HELP)]
GameFiles = Annotated[
    list[str] | None,
    typer.Option("--game", metavar="FILE.py:CLASS", help="Load a game of your own."),
]
Seed = Annotated[int | None, typer.Option(metavar="S", help="The same seed gives the same deals.")]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="OPTION=VALUE", help="'prismbox rules GAME' lists them."),
]


def parse_game(name: str) -> type[Game]:
    """An id may be typed in any case. A path and a class keep theirs."""
    if names_a_file(name):
        return find_named(name)
    if name.lower() not in game_ids():
        raise BadInput(f"{no_such('game', name.lower(), game_ids())} {HOW_TO_NAME}")
    return find(name.lower())


def load_game_files(names: Sequence[str] | None) -> list[type[Game]]:
    """Loads the games of --game, so that their ids are known."""
    for name in names or []:
        if not names_a_file(name):
            raise BadInput(f"--game takes file.py:Class, not {quoted(name)}.")
    games = [*map(find_named, names or [])]
    check_ids_differ(games)
    return games


def check_ids_differ(games: Sequence[type[Game]]) -> None:
    by_id: dict[str, type[Game]] = {}
    for game in games:
        if (other := by_id.setdefault(game.id, game)) is not game:
            both = f"{name_of(other)} and {name_of(game)}"
            raise BadInput(f"{both} both have the id {game.id!r}. Give each its own.")


def parse_settings(declared: type[Game], settings: Sequence[str]) -> dict[str, Value]:
    options = {}
    for setting in settings:
        name, equals, text = setting.partition("=")
        option = declared.option(name.strip().lower().replace("-", "_"))
        if not equals:
            raise BadInput(f"Write --set {option.name}=VALUE, with {option.allowed}.")
        options[option.name] = option.parse(text.strip())
    return options
