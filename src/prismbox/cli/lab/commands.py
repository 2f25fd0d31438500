"""The commands under `prismbox lab`."""

import json
import shlex
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from prismbox.bots.custom import BOT_SECONDS
from prismbox.cli.extras import check_extra
from prismbox.cli.flags import BotSeconds, GameFiles, Seed, load_game_files
from prismbox.engine.errors import BadInput, no_such

EXTRA_MODULES = ("distributed", "jinja2", "matplotlib", "scipy")

app = typer.Typer(help="Playtest rule changes with bots, and get a report.", no_args_is_help=True)


@app.command()
def run(
    study: Annotated[str, typer.Argument(help="A TOML file, or a game for its built-in study.")],
    out: Annotated[
        Path,
        typer.Option(metavar="DIR", help="For report.html and games.csv. A run there resumes."),
    ],
    games: Annotated[
        int | None, typer.Option(metavar="N", help="For each variant, player count and bot level.")
    ] = None,
    seed: Seed = None,
    workers: Annotated[
        int | None, typer.Option(metavar="N", help="Processes to start, or workers to wait for.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler to play the games on.")
    ] = None,
    records: Annotated[
        list[Path] | None,
        typer.Option(metavar="PATH", help="People's games: an export, a record, or a folder."),
    ] = None,
    bot_seconds: BotSeconds = BOT_SECONDS,
    no_recheck: Annotated[
        bool, typer.Option("--no-recheck", help="Keep saved games without playing some again.")
    ] = False,
) -> None:
    """Play a study, and write its report."""
    from prismbox.lab.study.reader import read_study

    chosen = read_study(study, games, seed, bot_seconds)
    check_extra("lab", EXTRA_MODULES, "The lab")
    from prismbox.cli.lab.run import run_study

    # The report shows this command, and may be shared, so it names no folder.
    command = ["prismbox", "lab", "run", Path(study).name, "--out", "DIR"]
    command += ["--seed", str(chosen.seed)]
    command += ["--games", str(games)] if games else []
    command += ["--records", "PATH"] if records else []
    command += ["--bot-seconds", f"{bot_seconds:g}"] if bot_seconds != BOT_SECONDS else []
    run_study(
        chosen,
        out.expanduser(),
        shlex.join(command),
        workers,
        scheduler,
        records or [],
        not no_recheck,
    )


@app.command()
def show(study: str) -> None:
    """Print a built-in study, to start your own from."""
    from prismbox.lab.study.reader import built_in, built_in_for

    if not (path := built_in_for(study)):
        raise BadInput(no_such("built-in study", study, built_in()))
    typer.echo(path.read_text(encoding="utf-8"), nl=False)


@app.command()
def replay(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where the run was written.")],
    row: Annotated[int, typer.Argument(help="From the first column of games.csv.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print its record instead.")] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
    game: GameFiles = None,
) -> None:
    """Step through one game of a run in the review page."""
    from prismbox.lab.run.journal import read_record

    load_game_files(game)
    rows = partial(read_record, folder.expanduser())
    record = rows(row)
    if as_json:
        typer.echo(json.dumps(record))
        return
    from tempfile import TemporaryDirectory

    from prismbox.cli.hosting.welcome import welcome_to
    from prismbox.engine.replay import game_class_of
    from prismbox.server import running

    # An unknown game is better refused here than in the page.
    game_class_of(record)
    on_ready = partial(welcome_to, f"/review?row={row}", wants_browser=not no_browser)
    # This server has its own port and database, because `serve` may be running too.
    with TemporaryDirectory() as scratch:
        running.run(running.Setup("127.0.0.1", 0, Path(scratch, "tables.db"), rows=rows), on_ready)
