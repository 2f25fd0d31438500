"""The flags that several commands share."""

from typing import Annotated

import typer

Seed = Annotated[int | None, typer.Option(metavar="S", help="The same seed gives the same deals.")]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="OPTION=VALUE", help="'prismbox rules GAME' lists them."),
]
