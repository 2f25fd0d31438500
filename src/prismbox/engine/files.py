"""People's files: read as they were saved, and replaced whole or not at all."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from prismbox.engine.errors import BadInput, quoted

# How a zip archive and an old Office file begin.
DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
MAX_PATH_SHOWN = 1024


def cause_of(error: Exception) -> str:
    """The system's own words, to stand inside a sentence."""
    cause = getattr(error, "strerror", None) or error
    words = " ".join(str(cause).partition("\n")[0].split()).rstrip(".")
    return words[:1].lower() + words[1:]


def read_start(path: Path, limit: int) -> bytes:
    """One byte more than the limit at most, so that a huge file is refused quickly."""
    try:
        with path.expanduser().open("rb") as file:
            return file.read(limit + 1)
    except (OSError, RuntimeError, ValueError) as error:
        shown = path if len(str(path)) <= MAX_PATH_SHOWN else quoted(str(path))
        raise BadInput(f"Cannot read {shown}: {cause_of(error)}.") from None


def decoded(raw: bytes) -> str:
    try:
        # It tells UTF-8, 16 and 32 apart, with or without a byte-order mark.
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")


def plain_text(raw: bytes, limit: int, save_as: str) -> str:
    """With plain line ends, or BadInput."""
    if raw.startswith(DOCUMENTS):
        raise BadInput(f"It is a spreadsheet's or a word processor's own file. {save_as}")
    if len(raw) > limit:
        raise BadInput(f"It is larger than {limit // 1024} KB, which is the limit.")
    # DOS ends a file with Ctrl-Z.
    text = decoded(raw).rstrip("\0\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        raise BadInput(f"It is not text. {save_as}")
    return text.lstrip("\N{BYTE ORDER MARK}")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A file to write, which then takes the path's place."""
    unfinished = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        yield unfinished
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
