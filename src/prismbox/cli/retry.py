"""`prismbox retry`: puts a bot back where one failed."""

from pathlib import Path
from typing import Annotated

import typer


def retry(
    file: Annotated[Path, typer.Argument(help="The record of a failure.")],
    bot: Annotated[str, typer.Argument(metavar="MODULE:CLASS", help="The bot to ask.")],
) -> None:
    """Ask your own bot again for the move at which it failed."""
    from prismbox.bots.own.retrying import retried
    from prismbox.engine import record_file
    from prismbox.engine.errors import BadInput, BadRecord

    record = record_file.read(file)
    try:
        outcome = retried(record, bot)
    except BadRecord as error:
        raise BadInput(f"{file}: {error}") from None
    if isinstance(outcome, str):
        typer.echo(f"{bot} now plays {outcome!r}, which is legal.")
        return
    typer.echo("\n".join(filter(None, [outcome["trace"].rstrip(), outcome["message"]])))
    raise typer.Exit(1)
