"""The commands under `prismbox waves`."""

import typer

app = typer.Typer(
    help="A solver, a referee and puzzles for Waves and Deduction (Orapa Mine).",
    no_args_is_help=True,
)
