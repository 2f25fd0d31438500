"""What runs inside a worker process."""

import logging
import os
import sys
import threading
from functools import lru_cache
from multiprocessing.queues import SimpleQueue
from random import Random

from prismbox.bots.levels import maker_of
from prismbox.bots.own.bot import OwnBot
from prismbox.bots.pace import Decision, decide
from prismbox.bots.processes import follow_parent
from prismbox.engine.cores import usable_cores
from prismbox.engine.game import Game, Player
from prismbox.engine.options import Value
from prismbox.engine.perspective import Perspective
from prismbox.engine.registry import find, installed_games

MAX_BOTS = 1024
# Each may hold a model.
MAX_OWN_BOTS = 64
NICENESS = 10

logger = logging.getLogger("prismbox")
_warming: set[str] = set()


class _Relay(logging.Handler):
    """Passes a game's progress messages to the server. An empty one withdraws the last."""

    def __init__(self, notices: "SimpleQueue[str]") -> None:
        super().__init__()
        self._notices = notices

    def emit(self, record: logging.LogRecord) -> None:
        self._notices.put(record.getMessage())


def spare_cores() -> int:
    """One is left to the server."""
    return max(usable_cores() - 1, 1)


def start(notices: "SimpleQueue[str]", gives_way: bool) -> None:
    # First, since only threads that start afterwards inherit it.
    if gives_way and sys.platform != "win32":
        os.nice(NICENESS)
    os.environ.setdefault("NUMBA_NUM_THREADS", str(spare_cores()))
    follow_parent()
    logger.addHandler(_Relay(notices))
    logger.setLevel(logging.INFO)


def choose(level: str, seed: str, perspective: Perspective) -> Decision:
    game = perspective.game
    if game.has_solver and game.id not in _warming:
        _warming.add(game.id)
        threading.Thread(target=_warm_up, args=[game], daemon=True).start()
    return decide(_bot(level, seed, game.id, tuple(game.options.items())), perspective)


def choose_own(own: OwnBot, seed: str, perspective: Perspective) -> str:
    game = perspective.game
    return _own_bot(own, seed, game.id, tuple(game.options.items())).choose(perspective)


def warm_up() -> None:
    for declared in installed_games():
        if declared.has_solver:
            _warm_up(declared({}))


def _new_bot(
    level: str | OwnBot, seed: str, game_id: str, options: tuple[tuple[str, Value], ...]
) -> Player:
    game = find(game_id)(dict(options))
    maker = maker_of(level, game) if isinstance(level, str) else level
    return maker(game, Random(seed).getrandbits(64))


# Kept between decisions, or a bot would throw the same dice at each.
_bot, _own_bot = lru_cache(MAX_BOTS)(_new_bot), lru_cache(MAX_OWN_BOTS)(_new_bot)


def _warm_up(game: Game) -> None:
    """Runs while people build their mines, so that they seldom notice a compile."""
    try:
        game.warm_up()
    finally:
        logger.info("")
