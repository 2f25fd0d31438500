"""A process's standard streams, made safe for when they are closed, full or no longer read."""

import io
import os
import sys
from typing import Any, BinaryIO, TextIO, cast


class OutputLost(BaseException):
    """Like Ctrl-C, it must pass the handlers that are meant for a game's or a file's errors."""

    def __init__(self, error: OSError) -> None:
        self.error = error


class _Stream(io.BufferedIOBase):
    """Passes bytes on at once, and drops those that cannot be written."""

    def __init__(self, target: BinaryIO) -> None:
        self._target = target

    def write(self, data: Any) -> int:
        rest = memoryview(data)
        try:
            # A write may take only a part.
            while rest:
                rest = rest[self._target.write(rest) :]
        except OSError as error:
            self._failed(error)
        return len(data)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._target.fileno()

    def isatty(self) -> bool:
        return self._target.isatty()

    def _failed(self, error: OSError) -> None:
        pass


class _Output(_Stream):
    def _failed(self, error: OSError) -> None:
        raise OutputLost(error) from None


def guard_streams() -> None:
    """A failed write to stdout then raises OutputLost, and one to stderr is dropped.

    Both write UTF-8: for pipes, Windows would use a code page that cannot draw the boards.
    """
    # The next file to be opened would take a closed stream's number, here and in child processes.
    if sys.stdin is None:
        _point_at_null(0, os.O_RDONLY)
    if sys.stdout is None:
        _point_at_null(1, os.O_RDONLY)  # so that writing still fails
    if sys.stderr is None:
        _point_at_null(2, os.O_WRONLY)
    sys.stdout = _text(_Output, 1)
    sys.stderr = lossy(2)


def take_stdin() -> int:
    """Another descriptor for standard input, which from now on has nothing to read."""
    taken = os.dup(0)
    _point_at_null(0, os.O_RDONLY)
    return taken


def lossy(descriptor: int) -> TextIO:
    """A text stream that drops what it cannot write."""
    return _text(_Stream, descriptor)


def _text(kind: type[_Stream], descriptor: int) -> TextIO:
    # With no buffer of bytes, a write that failed is not tried again at exit.
    stream = cast(BinaryIO, kind(open(descriptor, "wb", buffering=0, closefd=False)))  # noqa: SIM115
    return io.TextIOWrapper(stream, "utf-8", "replace", write_through=True)


def _point_at_null(descriptor: int, flags: int) -> None:
    if (null := os.open(os.devnull, flags)) != descriptor:
        os.dup2(null, descriptor)
        os.close(null)
    os.set_inheritable(descriptor, True)
