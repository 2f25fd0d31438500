"""Turns the name `module:Class` into a player that either moves legally or raises BotFailed."""

from __future__ import annotations

import secrets
import threading
import weakref
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any

from prismbox.bots.custom import BOT_SECONDS
from prismbox.bots.custom.failures import BotFailed, Failure
from prismbox.bots.custom.process import BotProcess
from prismbox.bots.levels import BotFactory, bot_factory
from prismbox.engine.chance import seed_or_secret
from prismbox.engine.errors import BadInput, quoted
from prismbox.engine.file_import import existing_file, is_python_file, split_name
from prismbox.engine.game import Game
from prismbox.engine.messages import listed
from prismbox.engine.perspective import Perspective

# The limit for importing a bot, and again for making one. It may read a model or compile.
START_SECONDS = 120
# The limit for one game, since legal moves can go round in a circle.
MAX_DECISIONS = 10_000
MAX_NAME = 300

_instance_numbers = count()
_RUN_ID = secrets.token_hex(8)


def is_custom(name: object) -> bool:
    return isinstance(name, str) and ":" in name


@dataclass(frozen=True)
class CustomBot:
    """Says where a user's bot class is. Calling it with a game and a seed makes a player."""

    name: str
    module: str
    class_name: str
    folders: tuple[str, ...]  # searched before the installed packages
    seconds: float
    games: tuple[str, ...] = ()  # the ids of the games that it plays; empty for all
    digest: str = ""  # of its source; if set, the bot is refused once its source changes
    run: str = _RUN_ID  # identifies the command that named the bot
    file: Path | None = None  # if it was named by its file

    @staticmethod
    def named(name: str, seconds: float = BOT_SECONDS, folder: Path = Path()) -> CustomBot:
        """Finds the bot and imports it once, so that a bad one is refused before any game."""
        where, class_name = split_name(name)
        is_module = all(part.replace("-", "_").isidentifier() for part in where.split("."))
        is_place = is_module or is_python_file(where)
        if not (is_place and class_name.isidentifier() and name.isprintable()) or name[MAX_NAME:]:
            raise BadInput(
                f"Name your own bot as module:Class or file.py:Class, not {quoted(name)}."
            )
        folders, module, file = [folder, Path()], where, None
        if is_python_file(where):
            try:
                file = existing_file(where, folder).absolute()
            except BadInput as error:
                raise BadInput(f"Cannot load the bot {name}. {error}") from None
            folders, module = [file.parent], file.stem
        places = tuple(dict.fromkeys(str(each.absolute()) for each in folders))
        bot = CustomBot(f"{where}:{class_name}", module, class_name, places, seconds, file=file)
        with closing(BotProcess()) as process:
            found = bot.load_in(process)
        return replace(bot, games=tuple(found["games"]), digest=found["digest"])

    def load_in(self, process: BotProcess) -> Any:
        """Imports the class in the process, and returns its games and its digest."""
        try:
            found = process.request(
                START_SECONDS, "load", self.module, self.class_name, self.folders, self.file
            )
        except (BadInput, Failure) as error:
            cause = f"It {error}." if isinstance(error, Failure) else error
            raise BadInput(f"Cannot load the bot {self}. {cause}") from None
        if self.digest not in ("", found["digest"]):
            raise BadInput(f"The source of {self} is not the same as when this run began.")
        return found

    def unpinned(self) -> CustomBot:
        """Returns a copy that still loads after the bot's source has been edited."""
        return replace(self, digest="")

    def plays(self, game: Game | type[Game]) -> bool:
        return not self.games or game.id in self.games

    def checked_for(self, game: Game | type[Game]) -> CustomBot:
        if not self.plays(game):
            raise BadInput(f"The bot {self} plays {listed(self.games)}, not {game.id}.")
        return self

    def __call__(self, game: Game, seed: int | None) -> CustomPlayer:
        return CustomPlayer(self, game, seed_or_secret(seed))

    def __str__(self) -> str:
        return self.name


class _LoadedProcess:
    """A process that has imported a bot's class, and holds the instances made from it."""

    def __init__(self, bot: CustomBot) -> None:
        self.process = BotProcess()
        weakref.finalize(self, self.process.close)
        bot.load_in(self.process)
        self._unused: list[int] = []

    def make_instance(self, player: CustomPlayer, game: Game, seed: int) -> int:
        number = next(_instance_numbers)
        weakref.finalize(player, self._unused.append, number)
        unused = [self._unused.pop() for _ in range(len(self._unused))]
        self.process.request(START_SECONDS, "make", number, game, seed, unused)
        return number


class _ProcessCache(threading.local):
    """Keeps each bot's process from game to game, since importing the bot may be slow."""

    def __init__(self) -> None:
        self._loaded: dict[CustomBot, _LoadedProcess] = {}

    def get(self, bot: CustomBot) -> _LoadedProcess:
        # A cluster's worker outlives a run, and an earlier run's process may hold an old model.
        for earlier in [each for each in self._loaded if each.run != bot.run]:
            self._loaded.pop(earlier).process.close()
        if bot not in self._loaded or not self._loaded[bot].process.is_running:
            self._loaded[bot] = _LoadedProcess(bot)
        return self._loaded[bot]


_processes = _ProcessCache()


class CustomPlayer:
    """Plays a seat by passing each perspective to an instance in the bot's process."""

    def __init__(self, bot: CustomBot, game: Game, seed: int) -> None:
        self._bot, self._game, self._seed = bot, game, seed
        self._loaded: _LoadedProcess | None = None
        self._instance = self._decisions = 0

    def choose(self, perspective: Perspective) -> str:
        action = None
        try:
            action, shown = self._request_action(perspective)
            if action not in perspective.legal_actions:
                raise Failure("illegal", f"played {shown}, which is illegal")
        except Failure as failure:
            bot, seat = self._bot, perspective.seat
            assert seat is not None
            raise BotFailed(
                failure, bot.name, seat, self._seed, self._decisions, bot.seconds, action
            ) from None
        self._decisions += 1
        return str(action)

    def _request_action(self, perspective: Perspective) -> Any:
        if self._decisions >= MAX_DECISIONS:
            raise Failure("stalled", f"made {MAX_DECISIONS:,} moves, and the game had not ended")
        loaded = _processes.get(self._bot)
        if loaded is not self._loaded:
            self._decisions = 0
            self._instance = loaded.make_instance(self, self._game, self._seed)
            self._loaded = loaded
        random_seed = f"{self._seed} {self._decisions}"
        return loaded.process.request(
            self._bot.seconds, "choose", self._instance, perspective, random_seed
        )


class BotLoader:
    """Finds levels and custom bots by name. It runs their code, so never give it a visitor's."""

    def __init__(self, seconds: float = BOT_SECONDS, folder: Path = Path()) -> None:
        self.seconds, self.folder = seconds, folder
        self._custom: dict[str, CustomBot] = {}

    def resolve(self, name: str, game: Game | type[Game]) -> str | CustomBot:
        """Returns the name of a level, or a custom bot that plays this game. May raise BadInput."""
        if is_custom(name):
            if name not in self._custom:
                self._custom[name] = CustomBot.named(name, self.seconds, self.folder)
            return self._custom[name].checked_for(game)
        try:
            bot_factory(name, game)
        except BadInput as error:
            raise BadInput(f"{error} Name a bot of your own as module:Class.") from None
        return name

    def factory(self, name: str, game: Game) -> BotFactory:
        found = self.resolve(name, game)
        return bot_factory(found, game) if isinstance(found, str) else found.unpinned()
