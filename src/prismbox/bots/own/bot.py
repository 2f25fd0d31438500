"""From the name `module:Class` to a player that keeps to the rules, or says how it did not."""

from __future__ import annotations

import os
import secrets
import threading
import weakref
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any

from prismbox.bots.own import BOT_SECONDS
from prismbox.bots.own.booth import Booth, Refused
from prismbox.bots.own.failures import BotFailed, Failure
from prismbox.engine.chance import seed_or_secret
from prismbox.engine.errors import BadInput, listed, quoted
from prismbox.engine.game import Game
from prismbox.engine.perspective import Perspective

# To import it, and again to make one. It may have a model to read, or the solver to compile.
START_SECONDS = 120
# In one game. Legal moves can go round in a circle.
MAX_DECISIONS = 10_000
MAX_NAME = 300

_numbers = count()
_RUN = secrets.token_hex(8)


def is_own(name: object) -> bool:
    return isinstance(name, str) and ":" in name


@dataclass(frozen=True)
class OwnBot:
    """A class that someone has named. Like the class, it makes a bot from a game and a seed."""

    name: str
    module: str
    class_name: str
    folders: tuple[str, ...]  # looked in before what is installed
    seconds: float
    games: tuple[str, ...] = ()  # those that it plays; none for all
    digest: str = ""  # of its source. If it has one, other source is refused
    run: str = _RUN  # stands for the process that named it

    @staticmethod
    def named(name: str, seconds: float = BOT_SECONDS, folder: Path = Path()) -> OwnBot:
        """It is imported once in a booth, so that a bad one is refused before any game."""
        where, _, class_name = (part.strip() for part in name.rpartition(":"))
        folders, module = [folder, Path()], where
        if where.endswith(".py"):
            file = folder / os.path.expanduser(where)  # noqa: PTH111  (it never raises)
            folders, module = [file.parent], file.stem
        is_module = all(part.replace("-", "_").isidentifier() for part in module.split("."))
        if not (is_module and class_name.isidentifier() and name.isprintable()) or name[MAX_NAME:]:
            raise BadInput(
                f"Name your own bot as module:Class or file.py:Class, not {quoted(name)}."
            )
        if where.endswith(".py") and not os.path.isfile(file):  # noqa: PTH113
            raise BadInput(f"Cannot load the bot {name}. There is no file {file}.")
        places = tuple(dict.fromkeys(str(each.absolute()) for each in folders))
        own = OwnBot(f"{where}:{class_name}", module, class_name, places, seconds)
        with closing(Booth()) as booth:
            found = own.load_in(booth)
        return replace(own, games=tuple(found["games"]), digest=found["digest"])

    def load_in(self, booth: Booth) -> Any:
        try:
            found = booth.ask(START_SECONDS, "load", self.module, self.class_name, self.folders)
        except Failure as failure:
            cause = failure.args[1] if isinstance(failure, Refused) else f"It {failure}."
            raise BadInput(f"Cannot load the bot {self}. {cause}") from None
        if self.digest not in ("", found["digest"]):
            raise BadInput(f"The source of {self} is not the same as when this run began.")
        return found

    def unpinned(self) -> OwnBot:
        """For where its author may edit it meanwhile."""
        return replace(self, digest="")

    def plays(self, game: Game | type[Game]) -> bool:
        return not self.games or game.id in self.games

    def checked_for(self, game: Game | type[Game]) -> OwnBot:
        if not self.plays(game):
            raise BadInput(f"The bot {self} plays {listed(self.games)}, not {game.id}.")
        return self

    def __call__(self, game: Game, seed: int | None) -> Proxy:
        return Proxy(self, game, seed_or_secret(seed))

    def __str__(self) -> str:
        return self.name


class _Lodging:
    """An open booth, and the numbers of the bots that are in it."""

    def __init__(self, own: OwnBot) -> None:
        self.booth = Booth()
        weakref.finalize(self, self.booth.close)
        own.load_in(self.booth)
        self._gone: list[int] = []

    def admit(self, proxy: Proxy, game: Game, seed: int) -> int:
        number = next(_numbers)
        weakref.finalize(proxy, self._gone.append, number)
        gone: Sequence[int] = [self._gone.pop() for _ in range(len(self._gone))]
        self.booth.ask(START_SECONDS, "make", number, game, seed, gone)
        return number


class _Lodgings(threading.local):
    """A booth lasts from game to game, since importing may be slow."""

    def __init__(self) -> None:
        self._open: dict[OwnBot, _Lodging] = {}

    def of(self, own: OwnBot) -> _Lodging:
        # A cluster's worker outlives a run, and an earlier run's booth holds that run's model.
        for earlier in [each for each in self._open if each.run != own.run]:
            self._open.pop(earlier).booth.close()
        if own not in self._open or not self._open[own].booth.is_open:
            self._open[own] = _Lodging(own)
        return self._open[own]


_lodgings = _Lodgings()


class Proxy:
    """Stands for one bot in a booth. The perspective is pickled on its way there."""

    def __init__(self, own: OwnBot, game: Game, seed: int) -> None:
        self._own, self._game, self._seed = own, game, seed
        self._lodging: _Lodging | None = None
        self._number = self._asked = 0

    def choose(self, perspective: Perspective) -> str:
        """A legal action, or BotFailed."""
        action = None
        try:
            action, shown = self._ask(perspective)
            if action not in perspective.legal_actions:
                raise Failure("illegal", f"played {shown}, which is illegal")
        except Failure as failure:
            own, seat = self._own, perspective.seat
            assert seat is not None
            raise BotFailed(
                failure, own.name, seat, self._seed, self._asked, own.seconds, action
            ) from None
        self._asked += 1
        return str(action)

    def _ask(self, perspective: Perspective) -> Any:
        if self._asked >= MAX_DECISIONS:
            raise Failure("stalled", f"made {MAX_DECISIONS:,} moves, and the game had not ended")
        lodging = _lodgings.of(self._own)
        if lodging is not self._lodging:
            self._asked = 0
            self._number = lodging.admit(self, self._game, self._seed)
            self._lodging = lodging
        luck = f"{self._seed} {self._asked}"
        return lodging.booth.ask(self._own.seconds, "choose", self._number, perspective, luck)
