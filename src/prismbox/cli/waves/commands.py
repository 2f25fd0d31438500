"""The commands under `prismbox waves`."""

import secrets
from typing import Annotated, cast

import typer

from prismbox.cli.out_file import is_page_of, write_out
from prismbox.cli.waves.solve import show_analysis
from prismbox.engine.errors import counted

app = typer.Typer(
    help="A solver, a referee and puzzles for Waves and Deduction (Orapa Mine).",
    no_args_is_help=True,
)

REFEREE_FILE = "referee.html"

# A random puzzle's number is short enough to tell a friend.
MAX_RANDOM_PUZZLE = 9_999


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
    steps: Annotated[
        bool, typer.Option("--steps", help="Show what follows, one proved step at a time.")
    ] = False,
) -> None:
    """Count the mines that fit your notes, or find the wrong answer.

    Write a wave as 'N K sky blue' (entry, exit, colour) or '4 absorbed', and a cell as 'G9 yellow'.
    """
    show_analysis(file, diamond, blackbody, as_json, steps)


@app.command()
def referee(
    out: Annotated[
        str, typer.Option(metavar="FILE", help="Only an earlier Referee is overwritten.")
    ] = REFEREE_FILE,
) -> None:
    """Write the Referee as one HTML file, which needs no server."""
    from prismbox.server.page_files import built

    page = built(REFEREE_FILE).read_bytes()
    typer.echo(write_out(out, page, REFEREE_FILE, "a Referee page", is_page_of("waves referee")))
    typer.echo("Open it in a browser, or put it on any static host.", err=True)


@app.command()
def puzzle(
    grade: Annotated[str, typer.Argument(help="easy, medium or hard.")] = "easy",
    number: Annotated[int | None, typer.Argument(help="Leave it out for any.")] = None,
) -> None:
    """Print a puzzle: answers that only one mine fits."""
    from prismbox.games.waves.board.questions import Answer
    from prismbox.games.waves.puzzles import numbered as puzzles
    from prismbox.games.waves.solver.reports import Grade

    number = 1 + secrets.randbelow(MAX_RANDOM_PUZZLE) if number is None else number
    made = puzzles.puzzle(cast(Grade, grade.lower()), number)
    print(f"# Waves puzzle {made['grade']} {number}: {counted(len(made['answers']), 'answer')}")
    for answer in made["answers"]:
        print(Answer(**answer))
