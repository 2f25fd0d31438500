"""`prismbox print`: a game's pieces at true size, as one file."""

import json
from typing import Annotated

import typer

from prismbox.cli.flags import Settings
from prismbox.engine.registry import find

# Every release's file has this near its top, so that a later one may replace it.
MARK = b'<meta name="generator" content="prismbox print"'
TOP = 1024
KIT = b"<!-- kit -->"


def print_and_play(
    game: str,
    settings: Settings = None,
    out: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="GAME-print.html, unless another is named."),
    ] = None,
) -> None:
    """Write a game's pieces at true size, as one HTML file to print."""
    from prismbox.cli.out_file import write_out
    from prismbox.cli.seating import chosen_options
    from prismbox.server.built import built
    from prismbox.server.kits import kit_of

    declared = find(game.lower())
    declared.component_list()
    kit = kit_of(declared(chosen_options(declared, settings or [])))
    # With no "<" in it, nothing in the data can end its tag.
    data = json.dumps(kit).replace("<", "\\u003c")
    tag = f'<script id="kit" type="application/json">{data}</script>'
    page = built("print.html").read_bytes().replace(KIT, tag.encode(), 1)
    name = f"{declared.id}-print.html"
    path = name if out is None else out
    typer.echo(write_out(path, page, name, "a print-and-play file", lambda top: MARK in top[:TOP]))
    typer.echo(f"It has {kit['summary']}. Open it in a browser, and print at 100%.", err=True)
