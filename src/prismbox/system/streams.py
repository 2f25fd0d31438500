"""Makes the standard streams safe to use when they are closed, full or no longer read."""

import io
import os
import sys
from typing import Any, BinaryIO, TextIO, cast


class OutputLost(BaseException):
    """Stdout cannot be written. As with KeyboardInterrupt, `except Exception` does not catch it."""

    def __init__(self, error: OSError) -> None:
        self.error = error


class _Stream(io.BufferedIOBase):
    """Writes without buffering. A failed write raises OutputLost, unless the stream is lossy."""

    def __init__(self, target: BinaryIO, lossy: bool) -> None:
        self._target, self._lossy = target, lossy

    def write(self, data: Any) -> int:
        rest = memoryview(data)
        try:
            # One write may take only some of the bytes.
            while rest:
                rest = rest[self._target.write(rest) :]
        except OSError as error:
            if not self._lossy:
                raise OutputLost(error) from None
        return len(data)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._target.fileno()

    def isatty(self) -> bool:
        return self._target.isatty()


def guard_streams() -> None:
    """Makes a failed write to stdout raise OutputLost, and ignores a failed write to stderr.

    Both write UTF-8. For a pipe, Windows would choose a code page that cannot draw the boards.
    """
    # The next file to be opened would take a closed stream's number, here and in child processes.
    if sys.stdin is None:
        _point_at_null(0, os.O_RDONLY)
    if sys.stdout is None:
        _point_at_null(1, os.O_RDONLY)  # so that writing still fails
    if sys.stderr is None:
        _point_at_null(2, os.O_WRONLY)
    sys.stdout = text_stream(1, lossy=False)
    sys.stderr = text_stream(2, lossy=True)


def take_stdin() -> int:
    """Returns a new descriptor for standard input, and leaves the usual one empty."""
    taken = os.dup(0)
    _point_at_null(0, os.O_RDONLY)
    return taken


def text_stream(descriptor: int, *, lossy: bool) -> TextIO:
    """Returns a UTF-8 stream for the descriptor. A lossy one drops what it cannot write."""
    # Without a buffer, a write that failed is not tried again at exit.
    target = open(descriptor, "wb", buffering=0, closefd=False)  # noqa: SIM115
    stream = cast(BinaryIO, _Stream(target, lossy))
    return io.TextIOWrapper(stream, "utf-8", "replace", write_through=True)


def _point_at_null(descriptor: int, flags: int) -> None:
    if (null := os.open(os.devnull, flags)) != descriptor:
        os.dup2(null, descriptor)
        os.close(null)
    os.set_inheritable(descriptor, True)
