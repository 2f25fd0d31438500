"""Imports a Python file that a user has named, as in `file.py:Class`. This runs its code."""

import ast
import hashlib
import os
import sys
from collections.abc import Container, Iterator
from contextlib import suppress
from importlib import invalidate_caches
from importlib.machinery import PathFinder, SourceFileLoader
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from prismbox.engine.checks.sources import digest_of_files
from prismbox.engine.errors import BadInput

# The source files of each module that a file imports from its own folder.
Helpers = dict[str, list[Path]]


class Imported(NamedTuple):
    module: ModuleType
    digest: str  # of the file and its helpers, as they were when it ran
    helpers: Helpers


_imported: dict[Path, Imported] = {}


def is_python_file(where: str) -> bool:
    return where.lower().endswith(".py")


def split_name(name: str) -> tuple[str, str]:
    """Splits `where:Class`. The class is empty if only a file is named."""
    # A path may have a colon of its own, as after a drive's letter.
    where, _, class_name = (name, "", "") if is_python_file(name.strip()) else name.rpartition(":")
    return where.strip(), class_name.strip()


def existing_file(where: str, folder: Path) -> Path:
    # Unlike those of Path, these two never raise.
    file = folder / os.path.expanduser(where)  # noqa: PTH111
    if not os.path.isfile(file):  # noqa: PTH113
        raise BadInput(f"There is no file {file}.")
    return file


def origin_of(name: str) -> Path | None:
    """Returns the file that `import name` would give, if it is a file."""
    if name in sys.modules:
        file = getattr(sys.modules[name], "__file__", None)
    else:
        spec = None if "." in name else find_spec(name)
        file = spec.origin if spec and spec.has_location else None
    return Path(file).resolve() if file else None


def import_file(file: Path) -> Imported:
    """Imports the file, or again if it has changed. Its own code may raise anything."""
    file = file.resolve()
    # Files in one folder may share a helper, so a change to it outdates them all.
    for other, (module, digest, helpers) in [*_imported.items()]:
        if other.parent == file.parent and digest != _digest(other, helpers):
            _forget(module, helpers)
            del _imported[other]
    if file not in _imported:
        # Its folder comes last, so that a `random.py` there hides nothing from anyone.
        if str(file.parent) not in sys.path:
            sys.path.append(str(file.parent))
        # A worker process looks in the current folder first, and would take it for the library's.
        if file.stem in sys.stdlib_module_names:
            os.environ["PYTHONSAFEPATH"] = "1"
        invalidate_caches()
        helpers = _helpers_of(file)
        digest = _digest(file, helpers)
        _imported[file] = Imported(_module_of(file, helpers), digest, helpers)
    return _imported[file]


def _digest(file: Path, helpers: Helpers) -> str:
    return digest_of_files([file, *(each for name in sorted(helpers) for each in helpers[name])])


def _module_of(file: Path, helpers: Helpers) -> ModuleType:
    # Pickles name a class by its module, so this name is the same in every process.
    name = f"_file_{hashlib.sha256(os.fsencode(file)).hexdigest()[:12]}"
    is_importable = origin_of(file.stem) == file
    if is_importable and file.stem in sys.modules:
        return sys.modules.setdefault(name, sys.modules[file.stem])
    spec = spec_from_file_location(name, file, loader=SourceFileLoader(name, str(file)))
    assert spec
    module = sys.modules[name] = module_from_spec(spec)
    if is_importable:
        # A bot or a helper that imports it must get these classes, and not copies.
        sys.modules[file.stem] = module
    new_helpers = helpers.keys() - sys.modules.keys()
    try:
        _run(file, module)
    except BaseException:
        _forget(module, new_helpers)
        raise
    return module


def _run(file: Path, module: ModuleType) -> None:
    # Cached bytecode would miss an edit that kept the file's size and second.
    source = file.read_bytes()
    if b"\0" in source:
        raise BadInput(f"Python cannot read {file.name}. Save it as plain text, in UTF-8.")
    exec(compile(source, file, "exec"), vars(module))


def _forget(module: ModuleType, helpers: Container[str]) -> None:
    for name, each in [*sys.modules.items()]:
        if each is module or name.partition(".")[0] in helpers:
            del sys.modules[name]


def _helpers_of(file: Path) -> Helpers:
    """Follows the imports in the source, since what a process has imported so far varies."""
    helpers: Helpers = {}
    sources = [file]
    for source in sources:
        for name in _imports_in(source):
            # A file that imports its own name means an installed module.
            if name in helpers or (source == file and name == file.stem):
                continue
            if files := _files_beside(file, name):
                helpers[name] = files
                sources += files
    helpers.pop(file.stem, None)
    return helpers


def _files_beside(file: Path, name: str) -> list[Path]:
    if name in sys.stdlib_module_names or name == "prismbox":
        return []
    beside, used = PathFinder.find_spec(name, [str(file.parent)]), origin_of(name)
    if beside is None:
        return []
    if beside.origin and used != Path(beside.origin).resolve():
        raise BadInput(
            f"Its helper {name!r} has the name of another module, {used or name}. Rename one."
        )
    if beside.submodule_search_locations is None:
        return [used] if used else []
    # A folder with no `__init__.py` gives way to an installed package.
    return sorted((file.parent / name).rglob("*.py")) if beside.origin or not used else []


def _imports_in(source: Path) -> Iterator[str]:
    # If the file is ever run, Python reports what is wrong with it.
    with suppress(SyntaxError, ValueError):
        for node in ast.walk(ast.parse(source.read_bytes(), source)):
            if isinstance(node, ast.Import):
                yield from (each.name.partition(".")[0] for each in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield node.module.partition(".")[0]
