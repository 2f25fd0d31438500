"""Writes the file that a flag names, but never over someone's other work."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from prismbox.engine.errors import BadInput
from prismbox.engine.files import cause_of, read_start, replacing

TOP = 64 * 1024


def write_out(
    out: str, content: bytes, example: str, kind: str, is_that_kind: Callable[[bytes], bool]
) -> Path:
    with out_path(out, example, kind, is_that_kind) as path, replacing(path.resolve()) as new:
        new.write_bytes(content)
    return path


@contextmanager
def out_path(
    out: str, example: str, kind: str, is_that_kind: Callable[[bytes], bool]
) -> Iterator[Path]:
    """`is_that_kind` judges an existing file by its top. A failure to write is explained."""
    try:
        path = Path(out).expanduser()
        if path.is_dir() or out.endswith(("/", os.sep)):
            raise BadInput(f"{out!r} names a folder. Name a file, such as {path / example}.")
        if path.exists():
            top = read_start(path, TOP) if path.is_file() else None
            # An empty file, such as mktemp makes, has nothing to lose.
            if top is None or (top and not is_that_kind(top)):
                raise BadInput(f"{path} exists and is not {kind}. Choose another name.")
        if not path.parent.is_dir():
            raise BadInput(f"Cannot write {path}: there is no folder {path.parent}.")
        yield path
    except (OSError, RuntimeError) as error:
        raise BadInput(f"Cannot write {out}: {cause_of(error)}.") from None
