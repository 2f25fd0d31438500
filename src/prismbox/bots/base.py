"""The base of our bots, and the wait that keeps a bot's thinking time from showing its hand."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random
from typing import Generic, NamedTuple, TypeVar

from prismbox.engine.chance import seed_or_secret
from prismbox.engine.errors import BadInput
from prismbox.engine.game import Game, Player
from prismbox.engine.perspective import Perspective

MAX_DOUBLINGS = 3

G = TypeVar("G", bound=Game)


class Bot(ABC, Generic[G]):
    """A bot decides from the perspective alone, so it can take over a seat at any point."""

    def __init__(self, game: G, seed: int | None = None) -> None:
        self.game = game
        self.seed = seed_or_secret(seed)
        self.rng = Random(self.seed)

    def choose(self, perspective: Perspective) -> str:
        if not perspective.legal_actions:
            raise BadInput(f"Seat {perspective.seat} has nothing to decide.")
        return self._decide(perspective)

    def allowance(self, perspective: Perspective) -> float:
        """Returns the seconds that this decision must seem to take when people are watching.

        A quick answer could give the bot's hand away, so the time must depend on no secret.
        """
        return 0

    def _noticed(self, perspective: Perspective) -> list[str]:
        """Returns the legal actions that it considers, in their order. A rung may overlook some."""
        return perspective.legal_actions

    @abstractmethod
    def _decide(self, perspective: Perspective) -> str: ...


class RandomBot(Bot[G]):
    def _decide(self, perspective: Perspective) -> str:
        return self.rng.choice(perspective.legal_actions)


class Decision(NamedTuple):
    action: str
    hold: float  # the seconds to wait before playing it


def allowance_of(bot: Player, perspective: Perspective) -> float:
    return bot.allowance(perspective) if isinstance(bot, Bot) else 0


def decide(
    bot: Player, perspective: Perspective, clock: Callable[[], float] = time.perf_counter
) -> Decision:
    """Has the bot choose, and works out the wait that brings its time up to its allowance.

    If a slow machine overruns the allowance, that is doubled until it fits, so the time still says
    little.
    """
    began = clock()
    allowance = allowance_of(bot, perspective)
    action = bot.choose(perspective)
    spent = clock() - began
    holds = (allowance * 2**doublings - spent for doublings in range(MAX_DOUBLINGS + 1))
    return Decision(action, next((hold for hold in holds if hold >= 0), 0))
