"""Keeps the machine code between runs."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

import llvmlite

from prismbox.formats.files import replacing
from prismbox.games.waves.solver.compiler.targets import host

SOLVER = Path(__file__).parents[1]
# The kernels, their compiler, and the rules that they take constants from.
SOURCES = (
    "kernels/*.py",
    "compiler/*.py",
    "../components.py",
    "../board/geometry.py",
    "../board/grid.py",
)
CHECKSUM_BYTES = 32


class Cache:
    """The cached code's file, whose name is a hash of the sources and the processor.

    `code` is None unless an undamaged file of that name was found. `path` is then where to write
    one, or None too if no folder is writable.
    """

    def __init__(self) -> None:
        self._name = f"waves-solver-{_fingerprint()}.bin"
        self.code: bytes | None = None
        self.path: Path | None = None
        for folder in _folders():
            self.code = self._read(folder / self._name)
            if self.code or _is_writable(folder):
                self.path = folder / self._name
                return

    def write(self, code: bytes) -> None:
        if self.path:
            # On a full disk, the next process compiles again.
            with suppress(OSError), replacing(self.path) as unfinished:
                unfinished.write_bytes(self._checksum(code) + code)

    def _read(self, path: Path) -> bytes | None:
        try:
            stored = path.read_bytes()
        except OSError:
            return None
        code = stored[CHECKSUM_BYTES:]
        return code if stored[:CHECKSUM_BYTES] == self._checksum(code) else None

    def _checksum(self, code: bytes) -> bytes:
        return hashlib.sha256(self._name.encode() + code).digest()


def _fingerprint() -> str:
    digest = hashlib.sha256(repr((host(), llvmlite.__version__)).encode())
    for pattern in SOURCES:
        for path in sorted(SOLVER.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def _folders() -> Iterator[Path]:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen)
    yield SOLVER / "__pycache__"
    from platformdirs import user_cache_path

    yield user_cache_path("prismbox", appauthor=False)


def _is_writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True
