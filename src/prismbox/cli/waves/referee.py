"""`prismbox waves referee`: the Referee, as one file."""

from typing import Annotated

import typer

from prismbox.cli.out_file import write_out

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
    from prismbox.server.built import built

    page = built(NAME).read_bytes()
    typer.echo(write_out(out, page, NAME, "a Referee page", lambda top: MARK in top[:TOP]))
    typer.echo("Open it in a browser, or put it on any static host.", err=True)
