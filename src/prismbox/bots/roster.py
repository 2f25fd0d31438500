"""The bots that the user of a command may name: a game's levels, and their own classes."""

from pathlib import Path

from prismbox.bots.levels import Maker, maker_of
from prismbox.bots.own import BOT_SECONDS
from prismbox.bots.own.bot import OwnBot, is_own
from prismbox.engine.errors import BadInput
from prismbox.engine.game import Game


class Roster:
    """It runs the code that a name points to. A visitor's words must never reach it."""

    def __init__(self, seconds: float = BOT_SECONDS, folder: Path = Path()) -> None:
        self.seconds, self.folder = seconds, folder
        self._own: dict[str, OwnBot] = {}

    def entrant(self, name: str, game: Game | type[Game]) -> str | OwnBot:
        """A level, or an own bot that plays this game."""
        if is_own(name):
            if name not in self._own:
                self._own[name] = OwnBot.named(name, self.seconds, self.folder)
            return self._own[name].checked_for(game)
        try:
            maker_of(name, game)
        except BadInput as error:
            raise BadInput(f"{error} Name a bot of your own as module:Class.") from None
        return name

    def maker(self, name: str, game: Game) -> Maker:
        entrant = self.entrant(name, game)
        return maker_of(entrant, game) if isinstance(entrant, str) else entrant.unpinned()
