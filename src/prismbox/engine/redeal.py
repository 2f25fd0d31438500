"""Deals afresh all that one seat could not know, in a game that still has a valid record."""

from random import Random

from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput, BadRecord, game_fault
from prismbox.engine.game import Game
from prismbox.engine.messages import Message
from prismbox.engine.replay import replay
from prismbox.engine.state import State


def can_redeal(game: Game) -> bool:
    return type(game).record_with_fresh_secrets is not Game.record_with_fresh_secrets


def redealt(state: State, seat: Seat, rng: Random) -> State:
    """Returns another game, which the seat cannot tell from this one so far."""
    game = state.game
    if not can_redeal(game):
        raise BadInput(f"{game.title} cannot deal its secrets afresh.")
    if state.is_over:
        raise BadInput(Message("The game is over by then, and has no secrets left."))
    record = game.record_with_fresh_secrets(state.record(), state.perspective(seat), rng)
    try:
        other = replay(record, rng.getrandbits(128))
    except BadRecord as error:
        raise game_fault(game.id, f"`record_with_fresh_secrets` broke a record. {error}") from None
    if _seen_by(seat, other) != _seen_by(seat, state):
        raise game_fault(game.id, "`record_with_fresh_secrets` changed what the seat had seen.")
    return other


def _seen_by(seat: Seat, state: State) -> object:
    return state.view(seat), state.events(seat), state.legal_actions(seat)
