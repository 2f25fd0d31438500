"""The course as the page declares it, with its mines in Python's form."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from prismbox.games.waves.board.mine import from_data
from tests.bundling import WavesInNode


@cache
def course_in_node():
    with TemporaryDirectory() as folder:
        return WavesInNode(Path(folder), "course/ideas", "course/checking", "sandbox/routes")


@cache
def ideas():
    return course_in_node().evaluate("() => waves.IDEAS", None)


def puzzles():
    return {puzzle["id"]: puzzle for idea in ideas() for puzzle in idea["puzzles"]}


def gems_of(puzzle):
    """Those that are given, and those to find."""
    return from_data(puzzle.get("given", {})), from_data(puzzle["hidden"])
