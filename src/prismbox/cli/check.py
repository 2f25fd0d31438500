"""`prismbox check`: runs the conformance suite on a game."""

import typer

from prismbox.cli.flags import Settings
from prismbox.engine.registry import find


def check(game: str, settings: Settings = None) -> None:
    """Test that your own game keeps the engine's promises."""
    from prismbox.cli.seating import chosen_options
    from prismbox.conformance.suite import Suite
    from prismbox.engine.errors import counted

    declared = find(game.lower())
    suite = Suite(declared, chosen_options(declared, settings or []))
    typer.echo(f"Checking {declared.title} at {counted(len(suite.trials), 'table')}.", err=True)
    broken = 0
    for promise, complaint, error in suite.verdicts():
        typer.echo(f"FAIL  {promise}\n      {complaint}" if error else f"ok    {promise}")
        broken += error is not None
    if broken:
        typer.echo(f"{declared.title} breaks {counted(broken, 'promise')}.")
        raise typer.Exit(1)
    typer.echo(f"{declared.title} keeps every promise.")
