"""The commands that describe or test one game: `rules`, `check`, `components` and `print`."""

import json
from typing import Annotated

import typer

from prismbox.cli.flags import GameName, Settings, parse_game, parse_settings
from prismbox.cli.out_file import is_page_of, write_out
from prismbox.engine.errors import counted
from prismbox.engine.messages import for_page

DATA_PLACEHOLDER = b"<!-- print data -->"


def rules(game: GameName) -> None:
    """Show a game's rules, options and bots."""
    from prismbox.cli.rules_text import options_text, rules_text
    from prismbox.cli.terminal import Terminal

    chosen = parse_game(game)({})
    Terminal().show(rules_text(chosen), "", options_text(chosen))


def check(game: GameName, settings: Settings = None) -> None:
    """Test that your own game keeps the engine's promises."""
    from prismbox.conformance.suite import Suite

    declared = parse_game(game)
    suite = Suite(declared, parse_settings(declared, settings or []))
    typer.echo(
        f"Checking {declared.title} at {counted(len(suite.playthroughs), 'table')}.", err=True
    )
    broken = 0
    for promise, complaint, error in suite.verdicts():
        typer.echo(f"FAIL  {promise}\n      {complaint}" if error else f"ok    {promise}")
        broken += error is not None
    if broken:
        typer.echo(f"{declared.title} breaks {counted(broken, 'promise')}.")
        raise typer.Exit(1)
    typer.echo(f"{declared.title} keeps every promise.")


def components(
    game: GameName,
    settings: Settings = None,
    out: Annotated[
        str | None, typer.Option(metavar="FILE", help="Leave it out to print the list.")
    ] = None,
) -> None:
    """Write a game's components as CSV, to edit for --set components=FILE."""
    declared = parse_game(game)
    option = declared.component_list()
    text = option.as_csv(declared(parse_settings(declared, settings or [])).box)
    if out is None:
        typer.echo(text, nl=False)
        return
    # A file that differs may hold someone's edits, so it is never overwritten.
    content = text.encode()
    typer.echo(write_out(out, content, f"{declared.id}.csv", "this list", content.__eq__))


def print_and_play(
    game: GameName,
    settings: Settings = None,
    out: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="GAME-print.html, unless another is named."),
    ] = None,
) -> None:
    """Write a game's pieces at true size, as one HTML file to print."""
    from prismbox.server.page_files import built
    from prismbox.tables.calls.options import print_data_of

    declared = parse_game(game)
    declared.component_list()
    data = print_data_of(declared(parse_settings(declared, settings or [])))
    # With no "<" in it, nothing in the data can end its tag.
    escaped = json.dumps(for_page(data)).replace("<", "\\u003c")
    tag = f'<script id="print-data" type="application/json">{escaped}</script>'
    page = built("print.html").read_bytes().replace(DATA_PLACEHOLDER, tag.encode(), 1)
    name = f"{declared.id}-print.html"
    path = name if out is None else out
    typer.echo(write_out(path, page, name, "a print-and-play file", is_page_of("print")))
    typer.echo(f"It has {data['summary']}. Open it in a browser, and print at 100%.", err=True)
