"""Tells whether other people's code has changed, and where it failed."""

import hashlib
import sys
import sysconfig
from collections.abc import Iterable
from pathlib import Path
from traceback import extract_tb

from prismbox.engine.errors import BadInput

PACKAGE = Path(__file__).parents[2]


def digest_of(modules: Iterable[str]) -> str:
    """Hashes each imported module's whole package, since an edit seldom raises its version."""
    paths: list[Path] = []
    for name in sorted({name.partition(".")[0] for name in modules}):
        module = sys.modules[name]
        folders, file = getattr(module, "__path__", ()), getattr(module, "__file__", None)
        files = [each for folder in folders for each in sorted(Path(folder).rglob("*.py"))]
        paths += files or [Path(file or "")]
    return digest_of_files(paths)


def digest_of_files(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in filter(Path.is_file, paths):
        # A checkout with Windows line ends must give the same hash.
        digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:20]


def describe_error(error: BaseException) -> str:
    """Describes an error in one line, with the last place that it reached in the author's code."""
    if isinstance(error, BadInput):
        return str(error)
    return f"{type(error).__name__}: {' '.join(str(error).split())}{place_of(error)}"


def place_of(error: BaseException) -> str:
    """Returns words such as " (mud.py, line 3)", or "" if the author's code was not reached."""
    places = [
        f" ({Path(frame.filename).name}, line {frame.lineno})"
        for frame in extract_tb(error.__traceback__)
        if not frame.filename.startswith((str(PACKAGE), "<")) and not _is_stdlib(frame.filename)
    ]
    return "".join(places[-1:])


def _is_stdlib(file: str) -> bool:
    return file.startswith(sysconfig.get_path("stdlib")) and "-packages" not in file
