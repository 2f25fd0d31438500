"""`prismbox components`: a game's list of pieces, to edit in a spreadsheet."""

from typing import Annotated

import typer

from prismbox.cli.flags import Settings
from prismbox.engine.registry import find


def components(
    game: str,
    settings: Settings = None,
    out: Annotated[
        str | None, typer.Option(metavar="FILE", help="Leave it out to print the list.")
    ] = None,
) -> None:
    """Write a game's components as CSV, to edit for --set components=FILE."""
    from prismbox.cli.out_file import write_out
    from prismbox.cli.seating import chosen_options

    declared = find(game.lower())
    option = declared.component_list()
    text = option.as_csv(declared(chosen_options(declared, settings or [])).box)
    if out is None:
        typer.echo(text, nl=False)
        return
    # A list that differs holds someone's edits.
    content = text.encode()
    typer.echo(write_out(out, content, f"{declared.id}.csv", "this list", content.__eq__))
