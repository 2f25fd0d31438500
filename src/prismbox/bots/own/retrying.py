"""Brings a bot to the decision at which one failed, by the same questions in the same order."""

from collections.abc import Iterator
from typing import Any

from prismbox.bots.own import MAX_BOT_SECONDS
from prismbox.bots.own.bot import OwnBot
from prismbox.bots.own.failures import BotFailed
from prismbox.engine.errors import BadRecord
from prismbox.engine.record import RESIGN
from prismbox.engine.replay import replay, states_of
from prismbox.engine.state import State

MAX_SEED_DIGITS = 100


def retried(record: Any, name: str) -> str | dict[str, Any]:
    """Its legal action, or its failure. The record's own name for the bot is never loaded."""
    last = replay(record, 0)
    seat, seed, asked, seconds = _failure_in(record, last)
    bot = OwnBot.named(name, seconds).checked_for(last.game)(last.game, seed)
    for state in _decisions(record, seat, asked):
        try:
            action = bot.choose(state.perspective(seat))
        except BotFailed as failed:
            return dict(failed.record(state)["failure"])
    return action


def _failure_in(record: Any, last: State) -> tuple[int, int, int, float]:
    match record.get("failure"):
        case None:
            raise BadRecord("It is a record, but not of a bot's failure.")
        case {
            "seat": int(seat),
            "seed": str(seed),
            "asked": int(asked),
            "seconds": int() | float() as seconds,
        }:
            is_seed = seed.isdecimal() and len(seed) < MAX_SEED_DIGITS
            if is_seed and seat in last.to_act and asked >= 0 and 0 < seconds <= MAX_BOT_SECONDS:
                return seat, int(seed), asked, seconds
    raise BadRecord("Its 'failure' should give a seat that is to act, a seed, asked and seconds.")


def _decisions(record: Any, seat: int, earlier: int) -> Iterator[State]:
    """The seat's last position, after so many of those before it."""
    steps = record["actions"]
    own = [
        at for at, step in enumerate(steps) if step.get("seat") == seat and step["action"] != RESIGN
    ]
    wanted = {*own[max(len(own) - earlier, 0) :], len(steps)}
    return (state for at, state in enumerate(states_of(record)) if at in wanted)
