"""The fenced blocks of the docs and the pages at the root, and the commands in them."""

import re
import subprocess
from textwrap import dedent
from typing import NamedTuple

from tests.serving import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")])

FENCE = re.compile(r"[ >]*(`{3,}|~{3,})([^`]*)")
FILE_NAME = re.compile(r"# ((?:[\w-]+/)*[\w-]+\.\w+)\n")


class Block(NamedTuple):
    line: int
    language: str
    text: str

    @property
    def file_name(self):
        """From a first line such as `# greedy.py`."""
        named = FILE_NAME.match(self.text)
        return named and named[1]


class Command(NamedTuple):
    typed: str
    shown: str | None = None  # its output, in a console block


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def blocks_in(page):
    blocks, rows = [], enumerate(page.read_text(encoding="utf-8").splitlines(), 1)
    for line, opening in rows:
        if fence := FENCE.fullmatch(opening):
            body = []
            for _, row in rows:
                if row.strip() == fence[1]:
                    break
                body.append(f"{row}\n")
            else:
                raise AssertionError(f"{page.name}:{line}: the block is never closed.")
            blocks.append(Block(line, fence[2].strip(), dedent("".join(body))))
    return blocks


def commands_in(block):
    commands, typed = [], ""
    for row in block.text.splitlines(keepends=True):
        if typed:
            typed += row
        elif block.language == "sh":
            typed = "" if re.match(r"\s*(#|$)", row) else row
        elif row.startswith("$ "):
            typed = row[2:]
        else:
            assert commands, "A console block starts with '$ '."
            commands[-1] = commands[-1]._replace(shown=commands[-1].shown + row)
        if typed and _is_whole(typed):
            commands.append(Command(typed.strip(), None if block.language == "sh" else ""))
            typed = ""
    assert commands, "The block has no whole command."
    assert not typed, f"The command is unfinished: {typed}"
    return commands


def _is_whole(typed):
    parsed = subprocess.run(["bash", "-n", "-c", typed], capture_output=True)
    return not (parsed.stderr or typed.endswith("\\\n"))
