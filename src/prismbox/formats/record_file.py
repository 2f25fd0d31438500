"""Reads a game record's JSON file, and says plainly what is wrong with a damaged one."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from prismbox.engine.errors import BadRecord
from prismbox.engine.messages import Message
from prismbox.formats.decoding import decode
from prismbox.formats.files import read_start

MAX_BYTES = 10_000_000
MAX_LINES_BYTES = 100_000_000
_LINE_END = re.compile(r"\r\n?|\n")


def read(path: Path) -> Any:
    raw = read_start(path, MAX_BYTES)
    if len(raw) > MAX_BYTES:
        raise BadRecord(f"{path} is larger than {MAX_BYTES // 1_000_000} MB, which no record is.")
    return _parsed_at(path, decode(raw))


def read_all(path: Path) -> Iterator[tuple[str, Any]]:
    """Reads one record, or several as JSON lines. Yields each with its place, for messages."""
    raw = read_start(path, MAX_LINES_BYTES)
    if len(raw) > MAX_LINES_BYTES:
        raise BadRecord(f"{path} is larger than {MAX_LINES_BYTES // 1_000_000} MB, the limit.")
    text = decode(raw)
    lines = [(at, line) for at, line in enumerate(_LINE_END.split(text), 1) if line.strip()]
    if not lines and path.suffix.lower() == ".jsonl":
        return
    # A record that is written over several lines does not end on its first.
    if len(lines) < 2 or not lines[0][1].rstrip().endswith("}"):
        yield str(path), _parsed_at(path, text)
        return
    for number, line in lines:
        place = f"{path}, line {number}"
        yield place, _parsed_at(place, line, is_line=True)


def parse(raw: bytes) -> Any:
    """Returns the JSON data of a file that has no name, such as an upload."""
    return _parsed(decode(raw))


def _parsed_at(place: object, text: str, *, is_line: bool = False) -> Any:
    """As `_parsed`, for the terminal, whose English names the file."""
    try:
        return _parsed(text, is_line=is_line)
    except BadRecord as error:
        raise BadRecord(str(error).replace("The file", str(place), 1)) from None


def _parsed(text: str, *, is_line: bool = False) -> Any:
    if not text.strip():
        raise BadRecord(Message("The file is empty."))
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise BadRecord(_why_not_json(error, is_line)) from None
    except (RecursionError, ValueError):
        problem = Message("The file is not a game record: its JSON is too deep or too long.")
        raise BadRecord(problem) from None


def _why_not_json(error: json.JSONDecodeError, is_line: bool) -> str:
    if not error.doc.lstrip().startswith("{"):
        return Message("The file is not a game record: it is not a JSON object.")
    if error.msg == "Extra data" and error.doc[error.pos] == "{":
        return Message("The file holds several records. Save one line of it alone.")
    if is_line:
        return f"The file is cut short or damaged: its JSON breaks at column {error.colno}."
    return Message(
        "The file is cut short or damaged: its JSON breaks at line {line}, column {column}.",
        line=error.lineno,
        column=error.colno,
    )
