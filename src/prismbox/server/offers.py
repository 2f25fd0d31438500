"""The own bots that the host offers at the tables. Visitors know them only by a short name."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from prismbox.bots.levels import levels
from prismbox.bots.own.bot import OwnBot
from prismbox.bots.own.failures import FailureLog
from prismbox.engine.errors import BadInput, quoted
from prismbox.engine.game import Game
from prismbox.engine.registry import installed_games
from prismbox.server.logs import logger
from prismbox.server.seating import HUMAN

MAX_NAME = 16
# The page's form has a kind of seat of its own.
RESERVED = (HUMAN, "sharer")


class Offers:
    def __init__(self, bots: Mapping[str, OwnBot] = {}, failures: Path = Path()) -> None:
        self.bots = bots
        self.failures = FailureLog(failures, partial(logger.error, "%s"), tells_all=True)

    def names_for(self, game: Game | type[Game]) -> list[str]:
        return [name for name, bot in self.bots.items() if bot.plays(game)]


def offered(flags: Sequence[str], seconds: float) -> dict[str, OwnBot]:
    """From `module:Class` or `NAME=module:Class`."""
    bots: dict[str, OwnBot] = {}
    for flag in flags:
        given, _, place = flag.rpartition("=")
        bot = OwnBot.named(place.strip(), seconds).unpinned()
        name = given.strip().lower() or re.sub(r"(?<=.)_?bot$", "", bot.class_name.lower())
        rename = f"Give it one with --bot NAME={bot}"
        if not re.fullmatch(rf"[^\W_][\w -]{{0,{MAX_NAME - 1}}}", name):
            raise BadInput(
                f"A bot's name is 1 to {MAX_NAME} letters and digits, not {quoted(name)}. {rename}"
            )
        games = [game for game in installed_games() if bot.plays(game)]
        if not games:
            raise BadInput(f"The bot {bot} plays none of the games that are installed.")
        if name in (*RESERVED, *bots, *(level for game in games for level in levels(game))):
            raise BadInput(f"The name {name!r} is taken, so {bot} needs another. {rename}")
        bots[name] = bot
    return bots
