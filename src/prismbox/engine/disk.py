"""Writing a file so that it outlasts a power cut."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from prismbox.engine.files import replacing


@contextmanager
def replacing_durably(path: Path) -> Iterator[Path]:
    """A file to write, which is on the disk under the path's name when the block ends."""
    with replacing(path) as unfinished:
        yield unfinished
        _sync(unfinished, os.O_RDWR)
    # The name is in the folder. Windows, and some file systems, cannot sync one.
    with suppress(OSError):
        _sync(path.parent, os.O_RDONLY)


def _sync(path: Path, access: int) -> None:
    descriptor = os.open(path, access)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl

            # There, fsync stops at the drive's cache. A network share may refuse to go further.
            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)
