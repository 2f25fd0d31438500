"""Writes the site into a folder. It replaces an earlier build's files, and touches no others."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from prismbox.engine.errors import BadInput
from prismbox.formats.files import replacing

# Lists the files that builds have written in its folder.
LIST = ".prismbox-site"


def check_folder(folder: Path, paths: Iterable[str] = ("index.html",)) -> None:
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder} is a file. Name a folder for the site.")
    earlier = _listed(folder)
    for path in paths:
        if path not in earlier and (folder / path).exists():
            raise BadInput(
                f"{folder / path} exists, and is not from `prismbox site`. Choose another folder."
            )


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes the files in order, so that a host can go on serving the folder meanwhile."""
    check_folder(folder, files)
    earlier = _listed(folder)
    # Listed first, so that a build that is cut short can be run again.
    _write(folder / LIST, "\n".join(sorted(earlier | files.keys())).encode())
    for path, content in files.items():
        _write(folder / path, content)
    for path in earlier - files.keys():
        (folder / path).unlink(missing_ok=True)
        with suppress(OSError):
            (folder / path).parent.rmdir()
    _write(folder / LIST, "\n".join(sorted(files)).encode())


def _listed(folder: Path) -> set[str]:
    if not (folder / LIST).is_file():
        return set()
    paths = (folder / LIST).read_text(encoding="utf-8", errors="replace").splitlines()
    return {path for path in paths if folder.resolve() in (folder / path).resolve().parents}


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as unfinished:
        unfinished.write_bytes(content)
