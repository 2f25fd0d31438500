"""Writes a match's records as JSON lines, each as its game ends."""

import gzip
import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import IO

from prismbox.cli.out_file import out_path
from prismbox.engine.errors import BadInput
from prismbox.engine.files import cause_of

STDOUT = "-"
KIND = ("games.jsonl", "a match's records")
# How a line begins. A saved game, which must not be lost, has spaces.
MARK = b'{"format":1,"game":'


@contextmanager
def record_lines(out: str | None) -> Iterator[Callable[[str], object]]:
    """The file is written in place, so that a match that is stopped leaves its games so far."""
    if out is None:
        yield lambda line: None
    elif out == STDOUT:
        yield lambda line: print(line, flush=True)
    else:
        with out_path(out, *KIND, _holds_records) as path:
            file = path.open("wb", buffering=0)
        with file:
            yield _Lines(file, out).write


class _Lines:
    def __init__(self, file: IO[bytes], name: str) -> None:
        self._file, self._name = file, name

    def write(self, line: str) -> None:
        data, end = f"{line}\n".encode(), self._file.tell()
        # A file of many members is still one to gzip, and is whole after each.
        if self._name.lower().endswith(".gz"):
            data = gzip.compress(data, 6, mtime=0)
        try:
            while data:
                data = data[self._file.write(data) :]
        except OSError as error:
            with suppress(OSError):
                os.ftruncate(self._file.fileno(), end)
            cause = cause_of(error)
            raise BadInput(f"Cannot write {self._name}: {cause}. Earlier games are kept.") from None


def _holds_records(top: bytes) -> bool:
    with suppress(zlib.error):
        top = zlib.decompressobj(wbits=31).decompress(top, len(MARK))
    return top.startswith(MARK)
