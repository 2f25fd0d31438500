"""`prismbox waves solve`. Its imports are lazy, since start-up is most of its time."""

import json
import os
import re
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from prismbox.engine.errors import BadInput, counted, quoted
from prismbox.formats.files import cause_of

MAX_MENTIONED = 5
FLAGS = ("--diamond", "--blackbody", "--json", "--steps")


def show_analysis(
    file: str | None, diamond: bool, blackbody: bool, as_json: bool, in_steps: bool
) -> None:
    from prismbox.games.waves.components import pieces_in_play

    notes = _checked_notes(file, pieces_in_play(diamond, blackbody))
    # NumPy would start threads for linear algebra, of which the solver does none.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    (_show_steps if in_steps else _show_counts)(notes, diamond, blackbody, as_json)


def _show_counts(notes: str, diamond: bool, blackbody: bool, as_json: bool) -> None:
    from prismbox.games.waves.api import analyse

    analysis = analyse(notes, diamond, blackbody)
    if as_json:
        print(json.dumps(analysis), flush=True)
        return
    from prismbox.cli.terminal import Terminal
    from prismbox.cli.waves.analysis_text import analysis_text

    Terminal().show(analysis_text(analysis))


def _show_steps(notes: str, diamond: bool, blackbody: bool, as_json: bool) -> None:
    from prismbox.cli.terminal import Terminal
    from prismbox.games.waves.explanation.notes import explain
    from prismbox.games.waves.text.steps import explanation_text

    explanation = explain(notes, diamond, blackbody)
    if as_json:
        print(json.dumps(explanation), flush=True)
    else:
        Terminal().show(explanation_text(explanation))


def shortcut(arguments: Sequence[str]) -> Callable[[], None] | None:
    """Returns the command if its arguments are simple, to save the time of loading Typer."""
    match [word for word in arguments if word not in FLAGS]:
        case ["waves", "solve", *files] if len(files) < 2 and arguments[1] == "solve":
            if all(file == "-" or not file.startswith("-") for file in files):
                return partial(
                    show_analysis, next(iter(files), None), *(flag in arguments for flag in FLAGS)
                )
    return None


def _checked_notes(file: str | None, pieces: tuple[str, ...]) -> str:
    from prismbox.games.waves.notes.reader import reading_of

    name = None if file == "-" else file
    try:
        text = _text_of(name)
        reading = reading_of(text, pieces)
    except OSError as error:
        raise BadInput(f"Cannot read {name or 'the notes'}: {cause_of(error)}.") from None
    except BadInput as error:
        cause = re.sub(r"the (diamond|blackbody) option", r"\g<0> (--\1)", str(error))
        raise BadInput(f"{name}: {cause}" if name else cause) from None
    for number, line in reading.passed_over[:MAX_MENTIONED]:
        _tell(f"Passed over line {number}, which is no answer: {quoted(line)}")
    if more := reading.passed_over[MAX_MENTIONED:]:
        _tell(f"Passed over {counted(len(more), 'more line')}.")
    if not reading.notes:
        _tell("These notes hold no answer. Write one a line, such as 'N K sky blue'.")
    return text


def _text_of(name: str | None) -> str:
    from prismbox.games.waves.notes.files import text_in

    if name is not None:
        if Path(name).is_dir():
            raise BadInput("This is a folder. Name a file of notes.")
        with Path(name).open("rb") as file:
            return text_in(file)
    if sys.stdin is None:
        raise BadInput("Name a file of notes, or pipe them in.")
    if sys.stdin.isatty():
        keys = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        _tell("Type one answer a line, such as 'N K sky blue' or 'G9 yellow'.")
        _tell(f"To finish, press {keys} on an empty line.")
    return text_in(sys.stdin.buffer)


def _tell(message: str) -> None:
    print(message, file=sys.stderr)
