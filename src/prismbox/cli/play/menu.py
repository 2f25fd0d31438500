"""The menu of `prismbox play`: a new game, or an unfinished one."""

from datetime import datetime
from pathlib import Path

from rich.text import Text

from prismbox.cli.play import saves
from prismbox.cli.terminal import QUIT, Terminal
from prismbox.engine.errors import BadInput, no_such
from prismbox.engine.game import Game
from prismbox.engine.registry import installed_games, load_errors
from prismbox.text.presenter import ACCENT

SAVES_LISTED = 3


def pick(terminal: Terminal, *, offer_saves: bool) -> type[Game] | Path:
    """Returns the chosen game, or the path of a saved one. Raises EOFError if the person quits."""
    games = installed_games()
    saved = saves.unfinished()[:SAVES_LISTED] if offer_saves else []
    for fault in load_errors():
        terminal.warn(fault)
    terminal.show(Text("prismbox", f"bold {ACCENT}"), "")
    for number, game in enumerate(games, 1):
        heading = Text.assemble((f"  {number} ", ACCENT), (game.title, "bold"), f" ({game.id})")
        terminal.show(heading, f"    {game.blurb}")
    for number, path in enumerate(saved, len(games) + 1):
        left = datetime.fromtimestamp(path.stat().st_mtime)
        about = f"Resume {path.stem.partition('-')[0]}, left on {left:%d %b at %H:%M}"
        terminal.show(Text.assemble((f"  {number} ", ACCENT), about))
    terminal.show("", "Which will you play? Type its number or its name.")

    entries: list[type[Game] | Path] = [*games, *saved]
    choices = {str(number): entry for number, entry in enumerate(entries, 1)}
    choices |= {name: game for game in games for name in (game.id, game.title.lower())}
    while True:
        try:
            line = terminal.ask().lower()
        except BadInput as error:
            terminal.warn(str(error))
            continue
        if line in choices:
            return choices[line]
        if line in ("q", *QUIT):
            raise EOFError
        is_name = line and not line.isdigit() and line not in ("help", "?")
        terminal.warn(
            no_such("game", line, [game.id for game in games])
            if is_name
            else f"Type 1 to {len(entries)}, or 'quit'."
        )
