"""`prismbox waves puzzle`: a puzzle as notes, which `waves solve` reads."""

import secrets
from typing import Annotated, cast

import typer

from prismbox.engine.errors import counted

# Few enough digits to tell a friend.
MOST_DRAWN = 9_999


def puzzle(
    grade: Annotated[str, typer.Argument(help="easy, medium or hard.")] = "easy",
    number: Annotated[int | None, typer.Argument(help="Leave it out for any.")] = None,
) -> None:
    """Print a puzzle: answers that only one mine fits."""
    from prismbox.games.waves import puzzles
    from prismbox.games.waves.questions import Answer
    from prismbox.games.waves.reports import Grade

    number = 1 + secrets.randbelow(MOST_DRAWN) if number is None else number
    made = puzzles.puzzle(cast(Grade, grade.lower()), number)
    print(f"# Waves puzzle {made['grade']} {number}: {counted(len(made['answers']), 'answer')}")
    for heard in made["answers"]:
        print(Answer(**heard))
