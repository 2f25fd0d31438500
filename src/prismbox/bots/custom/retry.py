"""Reproduces a bot's failure, by asking for the same decisions in the same order."""

from collections.abc import Iterator
from typing import Any

from prismbox.bots.custom import MAX_BOT_SECONDS
from prismbox.bots.custom.bot import CustomBot
from prismbox.bots.custom.failures import BotFailed
from prismbox.engine.errors import BadRecord
from prismbox.engine.record import RESIGN
from prismbox.engine.replay import replay, states_of
from prismbox.engine.state import State

MAX_SEED_DIGITS = 100


def retry_failure(record: Any, name: str) -> str | dict[str, Any]:
    """Returns the named bot's action, or its failure. The bot in the record is never loaded."""
    last = replay(record, 0)
    seat, seed, asked, seconds = _read_failure(record, last)
    bot = CustomBot.named(name, seconds).checked_for(last.game)(last.game, seed)
    for state in _decisions(record, seat, asked):
        try:
            action = bot.choose(state.perspective(seat))
        except BotFailed as failed:
            return dict(failed.record(state)["failure"])
    return action


def _read_failure(record: Any, last: State) -> tuple[int, int, int, float]:
    """Returns the failure's seat, seed, number of earlier decisions and time limit."""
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
    """Yields the states at the seat's last `earlier` decisions, and then the final state."""
    steps = record["actions"]
    turns = [
        at for at, step in enumerate(steps) if step.get("seat") == seat and step["action"] != RESIGN
    ]
    wanted = {*turns[max(len(turns) - earlier, 0) :], len(steps)}
    return (state for at, state in enumerate(states_of(record)) if at in wanted)
