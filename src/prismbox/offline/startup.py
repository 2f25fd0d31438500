"""Sets Python up in a worker: around its memory snapshot, and when a late package arrives."""

import gc
import random
import sys
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from zipfile import ZipFile

from prismbox.engine.registry import installed_games


def before_snapshot() -> None:
    """Imports all that the core needs. No table has been read yet, so the snapshot holds none."""
    import_module("prismbox.offline.host")
    installed_games()
    gc.collect()
    # These objects last as long as the worker, so no later collection need look at them.
    gc.freeze()


def after_snapshot() -> None:
    """Deals come from the system's own randomness, but the snapshot has this generator's state."""
    random.seed()


def install(archive: str) -> None:
    """Makes a zipped package importable. Unpacking all of NumPy would add a third to its import."""
    sys.path.append(archive)
    sys.meta_path.append(_CompiledModules(archive))


class _CompiledModules:
    """Unpacks a compiled module as it is imported, since Python cannot load one from an archive."""

    def __init__(self, archive: str) -> None:
        self._archive, self._folder = ZipFile(archive), archive.removesuffix(".zip")

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        member = name.replace(".", "/") + EXTENSION_SUFFIXES[0]
        if member not in self._archive.namelist():
            return None
        return spec_from_file_location(name, self._archive.extract(member, self._folder))
