"""Reads the start of a file, and replaces a file whole or not at all."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from prismbox.engine.errors import BadInput, quoted

MAX_PATH_SHOWN = 1024


def cause_of(error: Exception) -> str:
    """Returns the first line of an error's message, in a form that fits inside a sentence."""
    cause = getattr(error, "strerror", None) or error
    words = " ".join(str(cause).partition("\n")[0].split()).rstrip(".")
    return words[:1].lower() + words[1:]


def read_start(path: Path, limit: int) -> bytes:
    """Reads at most `limit + 1` bytes, which is enough to tell that a file is too large."""
    try:
        with path.expanduser().open("rb") as file:
            return file.read(limit + 1)
    except (OSError, RuntimeError, ValueError) as error:
        shown = path if len(str(path)) <= MAX_PATH_SHOWN else quoted(str(path))
        raise BadInput(f"Cannot read {shown}: {cause_of(error)}.") from None


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a temporary path to write to, and renames it to `path` if the block succeeds."""
    temporary = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        yield temporary
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


@contextmanager
def replacing_durably(path: Path) -> Iterator[Path]:
    """Works like `replacing`, and syncs the file to the disk so that it survives a power cut."""
    with replacing(path) as temporary:
        yield temporary
        _sync(temporary, os.O_RDWR)
    # The new name is stored in the folder. Windows and some file systems cannot sync a folder.
    with suppress(OSError):
        _sync(path.parent, os.O_RDONLY)


def _sync(path: Path, access: int) -> None:
    descriptor = os.open(path, access)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl

            # On macOS, fsync stops at the drive's cache. A network share may refuse to go further.
            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)
