"""The custom bots that the host adds with `serve --bot`. Visitors know them by a short name."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from prismbox.bots.custom.bot import CustomBot
from prismbox.bots.custom.failures import FailureLog
from prismbox.bots.ladder import ladder
from prismbox.bots.levels import COMMON_LEVELS, levels
from prismbox.engine.errors import BadInput, quoted
from prismbox.engine.game import Game
from prismbox.engine.registry import installed_games
from prismbox.server.logs import logger
from prismbox.tables.rooms.people import HUMAN

MAX_NAME = 16
# These are kinds of seat. The page's form uses "sharer" for someone who shares the screen.
RESERVED = (HUMAN, "sharer")


class CustomBots:
    def __init__(self, bots: Mapping[str, CustomBot] = {}, failures: Path = Path()) -> None:
        self.bots = bots
        self.failures = FailureLog(failures, partial(logger.error, "%s"), tells_all=True)

    def names_for(self, game: Game | type[Game]) -> list[str]:
        return [name for name, bot in self.bots.items() if bot.plays(game)]


def load_custom_bots(flags: Sequence[str], seconds: float) -> dict[str, CustomBot]:
    """Returns the bots by short name. Each flag is `module:Class` or `NAME=module:Class`."""
    bots: dict[str, CustomBot] = {}
    for flag in flags:
        given, _, place = flag.rpartition("=")
        bot = CustomBot.named(place.strip(), seconds).unpinned()
        name = given.strip().lower() or re.sub(r"(?<=.)_?bot$", "", bot.class_name.lower())
        rename = f"Give it one with --bot NAME={bot}"
        if not re.fullmatch(rf"[^\W_][\w -]{{0,{MAX_NAME - 1}}}", name):
            raise BadInput(
                f"A bot's name is 1 to {MAX_NAME} letters and digits, not {quoted(name)}. {rename}"
            )
        games = [game for game in installed_games() if bot.plays(game)]
        if not games:
            raise BadInput(f"The bot {bot} plays none of the games that are installed.")
        if name in (*RESERVED, *bots, *(level for game in games for level in _kept_levels(game))):
            raise BadInput(f"The name {name!r} is taken, so {bot} needs another. {rename}")
        bots[name] = bot
    return bots


def _kept_levels(game: type[Game]) -> set[str]:
    """The other rungs give way, since a class may well be called `StrongBot`."""
    return {*levels(game)} - {rung.level for rung in ladder(game)} | {*COMMON_LEVELS}
