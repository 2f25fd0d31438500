"""The list of commands. Each imports what it needs only when it runs, so that all start quickly."""

import typer

from prismbox.cli import game_commands
from prismbox.cli.hosting import commands as hosting
from prismbox.cli.hosting.site import site
from prismbox.cli.lab import commands as lab
from prismbox.cli.match import commands as match
from prismbox.cli.play import commands as play
from prismbox.cli.waves import commands as waves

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

# In the order of --help.
app.command()(hosting.serve)
app.command()(play.play)
app.command()(play.resume)
app.command()(play.demo)
app.command()(match.match)
app.command()(game_commands.rules)
app.command()(site)
app.command()(hosting.backup)
app.command()(hosting.restore)
app.command()(hosting.export)
app.command()(match.retry)
app.command()(game_commands.check)
app.command()(game_commands.components)
app.command("print")(game_commands.print_and_play)
