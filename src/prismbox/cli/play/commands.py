"""The commands `play`, `resume` and `demo`."""

from pathlib import Path
from typing import Annotated

import typer

from prismbox.bots.custom import BOT_SECONDS
from prismbox.cli.flags import (
    GAME_HELP,
    BotSeconds,
    GameFiles,
    Seed,
    Settings,
    load_game_files,
    parse_game,
)
from prismbox.engine.chance import seed_or_secret
from prismbox.engine.errors import BadInput
from prismbox.engine.registry import compile_ahead


def play(
    game: Annotated[
        str | None, typer.Argument(help=f"{GAME_HELP} Leave it out to pick from a list.")
    ] = None,
    bots: Annotated[
        str | None, typer.Option(metavar="A,B,...", help="Your rivals, such as easy,easy,random.")
    ] = None,
    people: Annotated[
        str, typer.Option(metavar="N|NAMES", help="How many share this keyboard, or their names.")
    ] = "1",
    settings: Settings = None,
    seed: Seed = None,
    bot_seconds: BotSeconds = BOT_SECONDS,
) -> None:
    """Play a game in the terminal. Moves are typed or piped in."""
    from prismbox.bots.custom.bot import BotLoader
    from prismbox.cli.play import menu
    from prismbox.cli.play.saves import SavedGame
    from prismbox.cli.play.seating import set_up_table
    from prismbox.cli.play.table import TerminalTable
    from prismbox.cli.terminal import Terminal

    compile_ahead()
    terminal = Terminal()
    has_no_flags = (bots, people, settings or None, seed) == (None, "1", None, None)
    try:
        choice = parse_game(game) if game else menu.pick(terminal, offer_saves=has_no_flags)
    except EOFError:
        return
    if isinstance(choice, Path):
        resume(choice, bot_seconds=bot_seconds)
        return
    chosen, participants = set_up_table(choice, settings or [], people, bots)
    seed = seed_or_secret(seed)
    saved = SavedGame(chosen.new(seed), participants, seed, [None] * chosen.players)
    TerminalTable(terminal, saved, loader=BotLoader(bot_seconds)).play()


def resume(
    file: Annotated[
        Path | None, typer.Argument(help="A saved game or a record. Leave it out for the latest.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="MODULE:CLASS", help="An own bot that the file may load."),
    ] = None,
    game: GameFiles = None,
    bot_seconds: BotSeconds = BOT_SECONDS,
) -> None:
    """Go on with a saved game."""
    from prismbox.bots.custom.bot import BotLoader
    from prismbox.cli.play import saves
    from prismbox.cli.play.table import TerminalTable
    from prismbox.cli.terminal import Terminal

    path = file or next(iter(saves.unfinished()), None)
    if path is None:
        raise BadInput("There is no unfinished game. Start one with: prismbox play")
    load_game_files(game)
    saved = saves.read(path)
    saves.check_may_load(path, saved, bot or [])
    compile_ahead()
    TerminalTable(Terminal(), saved, resumed=path, loader=BotLoader(bot_seconds)).play()


def demo(
    game: Annotated[
        str | None, typer.Argument(help=f"{GAME_HELP} Leave it out for one of each.")
    ] = None,
    seed: Seed = None,
) -> None:
    """Watch bots play a short game."""
    from prismbox.cli.play.demo import demonstrate, demonstrate_all
    from prismbox.cli.terminal import Terminal

    if game:
        demonstrate(Terminal(), parse_game(game), seed_or_secret(seed))
    else:
        demonstrate_all(Terminal(), seed_or_secret(seed))
