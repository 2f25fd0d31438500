"""The commands under `prismbox waves`."""

from typing import Annotated

import typer

from prismbox.cli.waves.puzzle import puzzle
from prismbox.cli.waves.referee import referee
from prismbox.cli.waves.solve import show_analysis

app = typer.Typer(
    help="A solver, a referee and puzzles for Waves and Deduction (Orapa Mine).",
    no_args_is_help=True,
)


@app.command()
def solve(
    file: Annotated[
        str | None,
        typer.Argument(
            metavar="[FILE]", help="The notes. Leave it out, or give -, to pipe or type them."
        ),
    ] = None,
    diamond: Annotated[bool, typer.Option("--diamond", help="The diamond is in play.")] = False,
    blackbody: Annotated[
        bool, typer.Option("--blackbody", help="The blackbody is in play.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, and no board.")] = False,
) -> None:
    """Count the mines that fit your notes, or find the wrong answer.

    Write a wave as 'N K sky blue' (entry, exit, colour) or '4 absorbed', and a cell as 'G9 yellow'.
    """
    show_analysis(file, diamond, blackbody, as_json)


app.command()(referee)
app.command()(puzzle)
