"""Writes the file that a flag such as `--out` names, without overwriting an unrelated file."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from prismbox.engine.errors import BadInput
from prismbox.formats.files import cause_of, read_start, replacing

START_BYTES = 64 * 1024


def write_out(
    out: str, content: bytes, example: str, kind: str, may_replace: Callable[[bytes], bool]
) -> Path:
    """Writes the file atomically, and returns its path. See `checked_out_path`."""
    with (
        checked_out_path(out, example, kind, may_replace) as path,
        replacing(path.resolve()) as new,
    ):
        new.write_bytes(content)
    return path


@contextmanager
def checked_out_path(
    out: str, example: str, kind: str, may_replace: Callable[[bytes], bool]
) -> Iterator[Path]:
    """Yields the path to write, and turns a failure to write it into BadInput.

    An existing file is refused unless `may_replace` accepts its first bytes. `kind` describes such
    a file, and `example` is a file name to suggest, in the messages.
    """
    try:
        path = Path(out).expanduser()
        if path.is_dir() or out.endswith(("/", os.sep)):
            raise BadInput(f"{out!r} names a folder. Name a file, such as {path / example}.")
        if path.exists():
            start = read_start(path, START_BYTES) if path.is_file() else None
            # An empty file, such as mktemp makes, may be overwritten.
            if start is None or (start and not may_replace(start)):
                raise BadInput(f"{path} exists and is not {kind}. Choose another name.")
        if not path.parent.is_dir():
            raise BadInput(f"Cannot write {path}: there is no folder {path.parent}.")
        yield path
    except (OSError, RuntimeError) as error:
        raise BadInput(f"Cannot write {out}: {cause_of(error)}.") from None


def is_page_of(command: str) -> Callable[[bytes], bool]:
    """Returns a `may_replace` for the HTML files of a command. Every release marks them so."""
    mark = f'<meta name="generator" content="prismbox {command}"'.encode()
    return lambda start: mark in start[:1024]
