"""Reads a game record's JSON file, and says plainly what is wrong with a damaged one."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from prismbox.engine.errors import BadRecord
from prismbox.formats.decoding import decode
from prismbox.formats.files import read_start

MAX_BYTES = 10_000_000
MAX_LINES_BYTES = 100_000_000
_LINE_END = re.compile(r"\r\n?|\n")


def read(path: Path) -> Any:
    raw = read_start(path, MAX_BYTES)
    if len(raw) > MAX_BYTES:
        raise BadRecord(f"{path} is larger than {MAX_BYTES // 1_000_000} MB, which no record is.")
    return parse(raw, path)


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
        yield str(path), _parsed(text, path)
        return
    for number, line in lines:
        place = f"{path}, line {number}"
        yield place, _parsed(line, place, is_line=True)


def parse(raw: bytes, name: object) -> Any:
    """Returns the file's JSON data. Each error message begins with `name`."""
    return _parsed(decode(raw), name)


def _parsed(text: str, name: object, *, is_line: bool = False) -> Any:
    if not text.strip():
        raise BadRecord(f"{name} is empty.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if not text.lstrip().startswith("{"):
            raise BadRecord(f"{name} is not a game record: it is not a JSON object.") from None
        if error.msg == "Extra data" and text[error.pos] == "{":
            raise BadRecord(f"{name} holds several records. Save one line of it alone.") from None
        place = ("" if is_line else f"line {error.lineno}, ") + f"column {error.colno}"
        raise BadRecord(f"{name} is cut short or damaged: its JSON breaks at {place}.") from None
    except (RecursionError, ValueError):
        raise BadRecord(f"{name} is not a game record: its JSON is too deep or too long.") from None
