"""Tells whether someone's code has changed, since their version number seldom does."""

import hashlib
import sys
from collections.abc import Iterable
from pathlib import Path


def digest_of(modules: Iterable[str]) -> str:
    """Of these imported modules' source, each with the rest of its package."""
    digest = hashlib.sha256()
    for name in sorted({name.partition(".")[0] for name in modules}):
        module = sys.modules[name]
        folders, file = getattr(module, "__path__", ()), getattr(module, "__file__", None)
        files = [each for folder in folders for each in sorted(Path(folder).rglob("*.py"))]
        for path in filter(Path.is_file, files or [Path(file or "")]):
            # A Windows checkout is the same code.
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:20]
