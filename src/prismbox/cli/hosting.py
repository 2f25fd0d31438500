"""The commands of whoever hosts a server: `serve`, `backup` and `restore`."""

import os
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from prismbox.bots.own import BOT_SECONDS
from prismbox.cli.flags import BotSeconds
from prismbox.engine.errors import counted

if TYPE_CHECKING:
    from prismbox.server.front.doors import Doors
    from prismbox.server.store.backups import Copied

Db = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="URL",
        envvar="PRISMBOX_DB",
        help="A SQLite file, or a URL such as sqlite:///games.db or postgresql://host/games.",
    ),
]


def serve(
    host: Annotated[
        str, typer.Option(metavar="H", help="0.0.0.0 lets other devices join.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(metavar="P", min=0, max=65535, help="0 takes any free one.")
    ] = 7747,
    db: Db = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="What visitors type, if a proxy or tunnel leads here."),
    ] = None,
    proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="ADDRESS", help="A proxy on another computer, or its network."),
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=N", help="Change a limit, such as spectators=500."),
    ] = None,
    keep_days: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=36500, help="Delete rooms unplayed for so long."),
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="[NAME=]MODULE:CLASS", help="Offer your own bot at the tables."),
    ] = None,
    bot_seconds: BotSeconds = BOT_SECONDS,
) -> None:
    """Play in a browser, with bots or with friends on their phones."""
    from prismbox.cli import saves
    from prismbox.cli.welcome import welcome
    from prismbox.engine.registry import compile_ahead, faults
    from prismbox.server.limits import Limits
    from prismbox.server.logs import log_plainly, logger
    from prismbox.server.offers import Offers, offered
    from prismbox.server.running import Setup, run
    from prismbox.server.store.places import place_of

    def greet(doors: "Doors") -> None:
        logger.info("Started. Games are kept in %s", place_of(setup.database).name)
        compile_ahead()
        welcome(doors, wants_browser=not no_browser)

    limits = Limits.given(limit or [])
    offers = Offers(offered(bot or [], bot_seconds), saves.failures())
    setup = Setup(host, port, _database(db), public_url, proxy or [], limits, keep_days, offers)
    log_plainly()
    for fault in faults():
        logger.warning("%s", fault)
    run(setup, greet)
    logger.info("Stopped.")


def backup(
    file: Annotated[str, typer.Argument(help="A new file, or a folder for a dated one.")] = ".",
    db: Db = None,
) -> None:
    """Copy the server's games to a file. The server can go on running."""
    from prismbox.server.store.backups import back_up
    from prismbox.server.store.place import explaining
    from prismbox.server.store.places import place_of

    with explaining(f"Cannot write {file}"):
        path = Path(file)
        if path.is_dir() or file.endswith(("/", os.sep)):
            path /= f"prismbox-{datetime.now():%Y-%m-%d-%H%M%S}.db"
    typer.echo(f"Backed up {_told(back_up(place_of(_database(db)), path))} to {path}")


def restore(file: Annotated[Path, typer.Argument(help="A backup.")], db: Db = None) -> None:
    """Put a backup's games into a new or empty database."""
    from prismbox.server.store import backups
    from prismbox.server.store.places import place_of

    place = place_of(_database(db))
    typer.echo(f"Restored {_told(backups.restore(file, place))} to {place.name}")


def _database(given: str | None) -> str | Path:
    from prismbox.cli import saves

    return given or saves.home() / "tables.db"


def _told(copied: "Copied") -> str:
    return f"{counted(copied.tables, 'table')} and {counted(copied.moves, 'move')}"
