"""Keeps a bot's thinking time from telling people what it holds."""

import time
from collections.abc import Callable
from typing import NamedTuple

from prismbox.bots.base import Bot
from prismbox.engine.game import Player
from prismbox.engine.perspective import Perspective

MOST_DOUBLINGS = 3


class Decision(NamedTuple):
    action: str
    hold: float  # the seconds to wait before playing it


def allowance_of(bot: Player, perspective: Perspective) -> float:
    return bot.allowance(perspective) if isinstance(bot, Bot) else 0


def decide(
    bot: Player, perspective: Perspective, clock: Callable[[], float] = time.perf_counter
) -> Decision:
    """Thinking and holding add up to the bot's allowance. Where a slow machine overruns that, it
    is doubled, so that little shows even then."""
    began = clock()
    allowance = allowance_of(bot, perspective)
    action = bot.choose(perspective)
    spent = clock() - began
    holds = (allowance * 2**doublings - spent for doublings in range(MOST_DOUBLINGS + 1))
    return Decision(action, next((hold for hold in holds if hold >= 0), 0))
