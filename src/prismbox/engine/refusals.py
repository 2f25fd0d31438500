"""Why a state refuses an action, where the game's own `refusal` does not say."""

from __future__ import annotations

from typing import TYPE_CHECKING

from prismbox.engine.data import Seat
from prismbox.engine.errors import quoted
from prismbox.engine.messages import Message, sentences

if TYPE_CHECKING:
    from prismbox.engine.state import State

MAX_LISTED = 8  # the most legal actions that a refusal spells out


def no_such_seat(state: State, seat: object) -> str:
    return f"There is no seat {quoted(seat)}: they run from 0 to {state.game.players - 1}."


def why_absent(state: State, seat: Seat) -> str | None:
    """Returns why the seat can do nothing more, not even resign, or None if it can."""
    if state.is_over:
        return Message("The game is over.")
    if seat not in state.all_seats:
        return no_such_seat(state, seat)
    if seat in state.resigned:
        return Message("Seat {seat} has resigned.", seat=int(seat))
    return None


def why_illegal(state: State, seat: Seat, action: object) -> str:
    """Explains an action that is not among the seat's legal ones."""
    if reason := why_absent(state, seat):
        return reason
    if seat not in state.acting:
        return Message(
            "Seat {seat} is not to act: the game waits for seat {acting, label}.",
            seat=int(seat),
            acting=[*map(int, state.acting)],
        )
    if isinstance(action, str) and (reason := state.game.refusal(state, int(seat), action)):
        return reason
    legal = state.legal_actions(seat)
    if len(legal) <= MAX_LISTED:
        hint = Message("Choose {actions, label, or}.", actions=[*map(repr, legal)])
    else:
        hint = Message("Actions look like {action, label}.", action=repr(legal[0]))
    return sentences(Message("{action, label} is not an action here.", action=quoted(action)), hint)
