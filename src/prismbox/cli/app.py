"""The commands. Each imports what it needs, so that none pays for the rest."""

import secrets
from pathlib import Path
from typing import Annotated

import typer

from prismbox.bots.own import BOT_SECONDS
from prismbox.cli import hosting, lab
from prismbox.cli.check import check
from prismbox.cli.components import components
from prismbox.cli.flags import BotSeconds, Seed, Settings
from prismbox.cli.printing import print_and_play
from prismbox.cli.retry import retry
from prismbox.cli.waves import commands as waves
from prismbox.engine.chance import seed_or_secret
from prismbox.engine.errors import BadInput
from prismbox.engine.registry import compile_ahead, find

app = typer.Typer(
    help="Four colour games, to play with friends or bots. Start with: prismbox serve",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.add_typer(waves.app, name="waves")
app.add_typer(lab.app, name="lab")


app.command()(hosting.serve)


@app.command()
def play(
    game: Annotated[str | None, typer.Argument(help="Leave it out to pick from a list.")] = None,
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
    from prismbox.bots.roster import Roster
    from prismbox.cli import menu
    from prismbox.cli.saves import Sitting
    from prismbox.cli.seating import seat_table
    from prismbox.cli.table import Table
    from prismbox.cli.terminal import Terminal

    compile_ahead()
    terminal = Terminal()
    is_bare = (bots, people, settings or None, seed) == (None, "1", None, None)
    try:
        choice = find(game.lower()) if game else menu.pick(terminal, offer_saves=is_bare)
    except EOFError:
        return
    if isinstance(choice, Path):
        resume(choice, bot_seconds=bot_seconds)
        return
    chosen, sitters = seat_table(choice, settings or [], people, bots)
    seed = seed_or_secret(seed)
    sitting = Sitting(chosen.new(seed), sitters, seed, [None] * chosen.players)
    Table(terminal, sitting, roster=Roster(bot_seconds)).play()


@app.command()
def resume(
    file: Annotated[
        Path | None, typer.Argument(help="A saved game or a record. Leave it out for the latest.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="MODULE:CLASS", help="An own bot that the file may load."),
    ] = None,
    bot_seconds: BotSeconds = BOT_SECONDS,
) -> None:
    """Go on with a saved game."""
    from prismbox.bots.roster import Roster
    from prismbox.cli import saves
    from prismbox.cli.table import Table
    from prismbox.cli.terminal import Terminal

    path = file or next(iter(saves.unfinished()), None)
    if path is None:
        raise BadInput("There is no unfinished game. Start one with: prismbox play")
    sitting = saves.read(path)
    saves.check_may_load(path, sitting, bot or [])
    compile_ahead()
    Table(Terminal(), sitting, resumed=path, roster=Roster(bot_seconds)).play()


@app.command()
def demo(
    game: Annotated[str | None, typer.Argument(help="Leave it out for one of each.")] = None,
    seed: Seed = None,
) -> None:
    """Watch bots play a short game."""
    from prismbox.cli.demo import demonstrate, demonstrate_all
    from prismbox.cli.terminal import Terminal

    if game:
        demonstrate(Terminal(), find(game.lower()), seed_or_secret(seed))
    else:
        demonstrate_all(Terminal(), seed_or_secret(seed))


@app.command()
def match(
    game: str,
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
    from prismbox.cli.match import arrange, report

    # Short, since it is printed for people to type again.
    seed = secrets.randbelow(10**6) if seed is None else seed
    arranged = arrange(find(game.lower()), bots, settings or [], games, seed, bot_seconds)
    report(arranged, as_json, records)


@app.command()
def rules(game: str) -> None:
    """Show a game's rules, options and bots."""
    from prismbox.cli.rulebook import options_of, rules_of
    from prismbox.cli.terminal import Terminal

    chosen = find(game.lower())({})
    Terminal().show(rules_of(chosen), "", options_of(chosen))


app.command()(hosting.backup)
app.command()(hosting.restore)
app.command()(retry)
app.command()(check)
app.command()(components)
app.command("print")(print_and_play)
