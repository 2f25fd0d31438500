"""Other people's code: whether it has changed, and where it failed."""

import hashlib
import sys
import sysconfig
from collections.abc import Iterable
from pathlib import Path
from traceback import extract_tb

from prismbox.engine.errors import BadInput

PACKAGE = Path(__file__).parents[1]


def digest_of(modules: Iterable[str]) -> str:
    """Of these imported modules, each with the rest of its package. A version seldom changes."""
    digest = hashlib.sha256()
    for name in sorted({name.partition(".")[0] for name in modules}):
        module = sys.modules[name]
        folders, file = getattr(module, "__path__", ()), getattr(module, "__file__", None)
        files = [each for folder in folders for each in sorted(Path(folder).rglob("*.py"))]
        for path in filter(Path.is_file, files or [Path(file or "")]):
            # A Windows checkout is the same code.
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:20]


def described(error: BaseException) -> str:
    """With the author's own line, in place of a traceback."""
    if isinstance(error, BadInput):
        return str(error)
    places = [
        f" ({Path(frame.filename).name}, line {frame.lineno})"
        for frame in extract_tb(error.__traceback__)
        if not frame.filename.startswith((str(PACKAGE), "<")) and not _is_standard(frame.filename)
    ]
    return f"{type(error).__name__}: {' '.join(str(error).split())}{''.join(places[-1:])}"


def _is_standard(file: str) -> bool:
    return file.startswith(sysconfig.get_path("stdlib")) and "-packages" not in file
