"""Writes the file that `--out` names, but never over someone's other work."""

import os
from collections.abc import Callable
from pathlib import Path

from prismbox.engine.errors import BadInput
from prismbox.engine.files import read_start, replacing

TOP = 64 * 1024


def write_out(
    out: str, content: bytes, example: str, kind: str, is_that_kind: Callable[[bytes], bool]
) -> Path:
    """`is_that_kind` judges an existing file by its top."""
    try:
        path = Path(out).expanduser()
        if path.is_dir() or out.endswith(("/", os.sep)):
            raise BadInput(f"{out!r} names a folder. Name a file, such as {path / example}.")
        if path.exists():
            top = read_start(path, TOP) if path.is_file() else None
            # An empty file, such as mktemp makes, has nothing to lose.
            if top is None or (top and not is_that_kind(top)):
                raise BadInput(f"{path} exists and is not {kind}. Choose another with --out.")
        if not path.parent.is_dir():
            raise BadInput(f"Cannot write {path}: there is no folder {path.parent}.")
        with replacing(path.resolve()) as unfinished:
            unfinished.write_bytes(content)
    except (OSError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or str(error).rstrip(".")
        raise BadInput(f"Cannot write {out}: {cause}.") from None
    return path
