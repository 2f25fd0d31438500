"""`prismbox waves referee`: the Referee, as one file."""

import os
from importlib.resources import files
from pathlib import Path
from typing import Annotated

import typer

from prismbox.engine.errors import BadInput

NAME = "referee.html"
# Every release's page has this near its top, so that a later one may replace it.
MARK = b'<meta name="generator" content="prismbox waves referee"'
TOP = 1024


def referee(
    out: Annotated[
        str, typer.Option(metavar="FILE", help="Only an earlier Referee is overwritten.")
    ] = NAME,
) -> None:
    """Write the Referee as one HTML file, which needs no server."""
    built = files("prismbox") / "server" / "page" / NAME
    if not built.is_file():
        raise BadInput("The page has not been built. Install prismbox again, or run: make page")
    try:
        path = Path(out).expanduser()
        if path.is_dir() or out.endswith(("/", os.sep)):
            raise BadInput(f"{out!r} names a folder. Name a file, such as {path / NAME}.")
        if path.exists() and not _is_referee(path):
            raise BadInput(f"{path} exists and is not a Referee page. Choose another with --out.")
        if not path.parent.is_dir():
            raise BadInput(f"Cannot write {path}: there is no folder {path.parent}.")
        _replace(path.resolve(), built.read_bytes())
    except (OSError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or str(error).rstrip(".")
        raise BadInput(f"Cannot write {out}: {cause}.") from None
    typer.echo(path)
    typer.echo("Open it in a browser, or put it on any static host.", err=True)


def _is_referee(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        top = file.read(TOP)
    # An empty file, such as mktemp makes, has nothing to lose.
    return not top or MARK in top


def _replace(path: Path, page: bytes) -> None:
    """Whole or not at all, since a host may be serving the old one."""
    unfinished = path.with_name(f".{NAME}.{os.getpid()}.part")
    try:
        unfinished.write_bytes(page)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
