"""The commands under `prismbox lab`."""

import typer

app = typer.Typer(help="Playtest rule changes with bots.", no_args_is_help=True)
