"""The flags that several commands share."""

from collections.abc import Sequence
from typing import Annotated

import typer

from prismbox.bots.custom import MAX_BOT_SECONDS
from prismbox.engine.errors import BadInput
from prismbox.engine.game import Game
from prismbox.engine.options import Value


def _checked_seconds(seconds: float) -> float:
    if not 0 < seconds <= MAX_BOT_SECONDS:
        raise BadInput(f"--bot-seconds takes above 0 and up to {MAX_BOT_SECONDS}, not {seconds:g}.")
    return seconds


BotSeconds = Annotated[
    float,
    typer.Option(metavar="S", callback=_checked_seconds, help="For a move by your own bot."),
]
Seed = Annotated[int | None, typer.Option(metavar="S", help="The same seed gives the same deals.")]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="OPTION=VALUE", help="'prismbox rules GAME' lists them."),
]


def parse_settings(declared: type[Game], settings: Sequence[str]) -> dict[str, Value]:
    options = {}
    for setting in settings:
        name, equals, text = setting.partition("=")
        option = declared.option(name.strip().lower().replace("-", "_"))
        if not equals:
            raise BadInput(f"Write --set {option.name}=VALUE, with {option.allowed}.")
        options[option.name] = option.parse(text.strip())
    return options
