"""The functions that run inside the server's worker processes."""

import logging
import os
import sys
import threading
from collections.abc import Callable
from functools import lru_cache
from multiprocessing.queues import SimpleQueue
from random import Random
from typing import TypeVar

from prismbox.bots.custom.bot import CustomBot
from prismbox.engine.game import Game, Player
from prismbox.engine.options import Value
from prismbox.engine.perspective import Perspective
from prismbox.engine.registry import find, installed_games
from prismbox.system.cores import usable_cores

# The most instances of custom bots that a worker keeps. Each may hold a model.
MAX_CUSTOM_PLAYERS = 64
NICENESS = 10

T = TypeVar("T")

logger = logging.getLogger("prismbox")
_warming: set[str] = set()


class _NoticeHandler(logging.Handler):
    """Passes a game's progress messages to the server. An empty one withdraws the last."""

    def __init__(self, notices: "SimpleQueue[str]") -> None:
        super().__init__()
        self._notices = notices

    def emit(self, record: logging.LogRecord) -> None:
        # A `Message` that is logged with no arguments stays one, so the page can translate it.
        self._notices.put(record.getMessage())


def spare_cores() -> int:
    return max(usable_cores() - 1, 1)


def initialize(notices: "SimpleQueue[str]", low_priority: bool) -> None:
    # This comes first, since only threads that start afterwards inherit the priority.
    if low_priority and sys.platform != "win32":
        os.nice(NICENESS)
    os.environ.setdefault("NUMBA_NUM_THREADS", str(spare_cores()))
    logger.addHandler(_NoticeHandler(notices))
    logger.setLevel(logging.INFO)


def think(game: Game, job: Callable[[], T]) -> T:
    """Runs a bot's decision. A game's first one also starts loading its solver."""
    if game.has_solver and game.id not in _warming:
        _warming.add(game.id)
        threading.Thread(target=_warm_up, args=[game], daemon=True).start()
    return job()


def choose_custom(bot: CustomBot, seed: str, perspective: Perspective) -> str:
    game = perspective.game
    return _custom_player(bot, seed, game.id, tuple(game.options.items())).choose(perspective)


def warm_up() -> None:
    for declared in installed_games():
        if declared.has_solver:
            _warm_up(declared({}))


@lru_cache(MAX_CUSTOM_PLAYERS)
def _custom_player(
    bot: CustomBot, seed: str, game_id: str, options: tuple[tuple[str, Value], ...]
) -> Player:
    """Returns a cached player. A new one would draw the same random numbers at each decision."""
    return bot(find(game_id)(dict(options)), Random(seed).getrandbits(64))


def _warm_up(game: Game) -> None:
    try:
        game.warm_up()
    finally:
        logger.info("")
