"""The flags that several commands share."""

from typing import Annotated

import typer

from prismbox.bots.own import MAX_BOT_SECONDS
from prismbox.engine.errors import BadInput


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
