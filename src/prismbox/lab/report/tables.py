"""The link and the command that open a table with a variant's options."""

import shlex
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import urlencode

from prismbox.bots.levels import DEFAULT_BOT
from prismbox.engine.game import Game
from prismbox.engine.options import spelt
from prismbox.lab.study import Table

# Where `prismbox serve` listens unless told otherwise.
SERVER = "http://127.0.0.1:7747"


class Invitation(NamedTuple):
    changes: Sequence[str]  # from the rulebook, in words
    link: str
    command: str
    print_link: str | None


def invitation_to(table: Table) -> Invitation:
    game = table.game
    changed = {
        name: value
        for name, value in game.options.items()
        if value != game.option(name).default and name != "players"
    }
    query = urlencode({"players": game.players} | {k: spelt(v) for k, v in changed.items()})
    level = table.sitters[-1].level if table.sitters else DEFAULT_BOT
    return Invitation(
        [f"{name}: {game.option(name).told(value)}" for name, value in changed.items()],
        f"{SERVER}/new/{game.id}?{query}&bots={level if isinstance(level, str) else DEFAULT_BOT}",
        _command(game, str(level)),
        f"{SERVER}/print/{game.id}?{query}" if game.box else None,
    )


def _command(game: Game, level: str) -> str:
    # The terminal starts one person from other options than the defaults.
    defaults = {name: option.default for name, option in game.declared().items()}
    usual = {**defaults, **game.table_options(game.players), **game.alone, "players": 0}
    words = ["prismbox", "play", game.id]
    if game.players > 1:
        words += ["--bots", ",".join([level] * (game.players - 1))]
    for name, value in game.options.items():
        if value != usual[name]:
            words += ["--set", f"{name}={spelt(value)}"]
    return shlex.join(words)
