"""The commands under `prismbox waves`."""

import typer

from prismbox.cli.waves.puzzle import puzzle
from prismbox.cli.waves.referee import referee
from prismbox.cli.waves.solve import solve

app = typer.Typer(
    help="A solver, a referee and puzzles for Waves and Deduction (Orapa Mine).",
    no_args_is_help=True,
)
app.command()(solve)
app.command()(referee)
app.command()(puzzle)
