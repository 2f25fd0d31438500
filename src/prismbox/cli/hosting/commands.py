"""The commands of whoever hosts a server: `serve`, `backup`, `restore` and `export`."""

import os
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from prismbox.bots.custom import BOT_SECONDS
from prismbox.cli.flags import BotSeconds, GameFiles, check_ids_differ, load_game_files
from prismbox.engine.errors import BadInput

if TYPE_CHECKING:
    from prismbox.server.net.listeners import Listeners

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
    share: Annotated[
        bool,
        typer.Option("--share", help="Get a link for distant friends, with your cloudflared."),
    ] = False,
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
    game: GameFiles = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="[NAME=]MODULE:CLASS", help="Offer your own bot at the tables."),
    ] = None,
    bot_seconds: BotSeconds = BOT_SECONDS,
    playtest: Annotated[
        str | None,
        typer.Option(metavar="STUDY", help="Give each table one of a study's variants, unnamed."),
    ] = None,
) -> None:
    """Play in a browser, with bots or with friends on their phones."""
    from prismbox.cli.hosting.playtests import blind_study
    from prismbox.cli.hosting.welcome import welcome
    from prismbox.cli.paths import failures_folder
    from prismbox.engine.registry import compile_ahead, load_errors
    from prismbox.lab.study.reader import read_study
    from prismbox.server.limits import Limits
    from prismbox.server.logs import log_plainly, logger
    from prismbox.server.net.cloudflared import find_cloudflared
    from prismbox.server.running import Setup, run
    from prismbox.server.store.database import backend_for
    from prismbox.server.workers.custom_bots import CustomBots, load_custom_bots

    def on_ready(listeners: "Listeners") -> None:
        logger.info("Started. Games are kept in %s", backend_for(setup.database).name)
        compile_ahead()
        welcome(listeners, setup.playtest, wants_browser=not no_browser)

    if share and (public_url is not None or proxy):
        flag = "--proxy" if public_url is None else "--public-url"
        raise BadInput(f"--share gets a public address of its own, so it cannot go with {flag}.")
    cloudflared = find_cloudflared() if share else None
    limits = Limits.given(limit or [])
    # The games come before the bots, which must each play one of them.
    games = load_game_files(game)
    study = None if playtest is None else read_study(playtest)
    check_ids_differ([*games, study.game] if study else games)
    custom_bots = CustomBots(load_custom_bots(bot or [], bot_seconds), failures_folder())
    setup = Setup(
        host,
        port,
        _database(db),
        public_url,
        proxy or [],
        limits,
        keep_days,
        custom_bots,
        cloudflared=cloudflared,
        playtest=blind_study(study) if study else None,
    )
    log_plainly()
    for error in load_errors():
        logger.warning("%s", error)
    run(setup, on_ready)
    logger.info("Stopped.")


def backup(
    file: Annotated[str, typer.Argument(help="A new file, or a folder for a dated one.")] = ".",
    db: Db = None,
) -> None:
    """Copy the server's games to a file. The server can go on running."""
    from prismbox.server.store.backends import explain_errors
    from prismbox.server.store.backups import back_up
    from prismbox.server.store.database import backend_for

    with explain_errors(f"Cannot write {file}"):
        path = Path(file)
        if path.is_dir() or file.endswith(("/", os.sep)):
            path /= f"prismbox-{datetime.now():%Y-%m-%d-%H%M%S}.db"
    typer.echo(f"Backed up {back_up(backend_for(_database(db)), path)} to {path}")


def restore(file: Annotated[Path, typer.Argument(help="A backup.")], db: Db = None) -> None:
    """Put a backup's games into a new or empty database."""
    from prismbox.server.store import backups
    from prismbox.server.store.database import backend_for

    backend = backend_for(_database(db))
    typer.echo(f"Restored {backups.restore(file, backend)} to {backend.name}")


def export(
    out: Annotated[str, typer.Option(metavar="FILE", help="Such as games.jsonl.")],
    db: Db = None,
    game: GameFiles = None,
) -> None:
    """Write the server's finished games as JSON lines, for the lab. It can go on running."""
    from prismbox.cli.hosting.playtests import write_export
    from prismbox.server.store.database import backend_for

    load_game_files(game)
    typer.echo(write_export(backend_for(_database(db)), out))


def _database(given: str | None) -> str | Path:
    from prismbox.cli.paths import home

    return given or home() / "tables.db"
