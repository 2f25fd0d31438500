"""Why a solo table was opened, and the changes of seat that this rules out."""

from typing import Literal, TypedDict

from prismbox.engine.messages import Message
from prismbox.tables.position import Position
from prismbox.tables.refusals import Code, Refusal


class DailyOrigin(TypedDict):
    kind: Literal["daily"]
    day: str  # as YYYY-MM-DD


class RatedOrigin(TypedDict):
    kind: Literal["rated"]


class RetryOrigin(TypedDict):
    kind: Literal["retry"]
    move: int  # the number, from 1, of the reviewed game's move that is made anew
    events: int  # how many the player's log had when the table opened


Origin = DailyOrigin | RatedOrigin | RetryOrigin

RATED: RatedOrigin = {"kind": "rated"}


def day_of(origin: Origin | None) -> str | None:
    return origin["day"] if origin and origin["kind"] == "daily" else None


def in_force(origin: Origin | None, position: Position) -> Origin | None:
    """A rated game becomes an ordinary one when a friend takes a bot's seat."""
    is_shared = origin == RATED and any(entry.what == "given" for entry in position.seat_log)
    return None if is_shared else origin


def is_given_up(origin: Origin | None, position: Position) -> bool:
    """If so, no person will move again, and the secrets may be shown before the bots finish."""
    # In a retry, a rival's seat may have resigned before the table opened.
    has_resigned = not position.roster.bot_seats.issuperset(position.state.resigned)
    return bool(in_force(origin, position)) and has_resigned


def check_seats(origin: Origin | None, before: Position, after: Position) -> None:
    """The player makes every move of their seat, or the result would not be theirs."""
    bots_before, bots_after = before.roster.bot_seats, after.roster.bot_seats
    if not in_force(origin, before) or before.status == "over" or bots_after == bots_before:
        return
    if not bots_after < bots_before:
        message = Message("No bot can play for you in this game. You can resign it.")
        raise Refusal(Code.BAD_SEATS, message)
    if origin != RATED or is_given_up(origin, before):
        message = Message("This game seats one person. Others can play in the next.")
        raise Refusal(Code.BAD_SEATS, message)
