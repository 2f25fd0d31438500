"""The commands `match` and `retry`."""

import secrets
from pathlib import Path
from typing import Annotated

import typer

from prismbox.bots.custom import BOT_SECONDS
from prismbox.cli.flags import (
    BotSeconds,
    GameFiles,
    GameName,
    Seed,
    Settings,
    load_game_files,
    parse_game,
)
from prismbox.engine.errors import BadInput, BadRecord


def match(
    game: GameName,
    bots: Annotated[
        str, typer.Option(metavar="A,B,...", help="One for each seat: medium,easy,module:Class.")
    ],
    games: Annotated[int, typer.Option(metavar="N", help="How many in all.")] = 120,
    seed: Seed = None,
    settings: Settings = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print data, not a table.")] = False,
    records: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Write every game's record, as JSON lines; - is stdout."),
    ] = None,
    bot_seconds: BotSeconds = BOT_SECONDS,
) -> None:
    """Have bots play each other, and report their win rates."""
    from prismbox.cli.match.run import build_match, run_match

    # The seed is short, because it is printed for people to type again.
    seed = secrets.randbelow(10**6) if seed is None else seed
    built = build_match(parse_game(game), bots, settings or [], games, seed, bot_seconds)
    run_match(built, as_json, records)


def retry(
    file: Annotated[Path, typer.Argument(help="The record of a failure.")],
    bot: Annotated[str, typer.Argument(metavar="MODULE:CLASS", help="The bot to ask.")],
    game: GameFiles = None,
) -> None:
    """Ask your own bot again for the move at which it failed."""
    from prismbox.bots.custom.retry import retry_failure
    from prismbox.formats import record_file

    load_game_files(game)
    record = record_file.read(file)
    try:
        outcome = retry_failure(record, bot)
    except BadRecord as error:
        raise BadInput(f"{file}: {error}") from None
    if isinstance(outcome, str):
        typer.echo(f"{bot} now plays {outcome!r}, which is legal.")
        return
    typer.echo("\n".join(filter(None, [outcome["trace"].rstrip(), outcome["message"]])))
    raise typer.Exit(1)
