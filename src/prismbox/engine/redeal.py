"""Cuts a record at a move, and deals afresh all that one seat could not know by then."""

from collections.abc import Mapping
from random import Random
from typing import Any

from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput, BadRecord, counted, game_fault
from prismbox.engine.game import Game
from prismbox.engine.record import Record
from prismbox.engine.replay import replay, turns_of
from prismbox.engine.state import State


def can_redeal(game: Game) -> bool:
    return type(game).record_with_fresh_secrets is not Game.record_with_fresh_secrets


def state_after(record: Mapping[str, Any], moves: int) -> State:
    """Returns the position after so many moves, counted as a review counts them."""
    opening, turns = turns_of(record)
    if not 0 <= moves <= len(turns):
        raise BadInput(f"The record has {counted(len(turns), 'move')}, and so no move {moves}.")
    return turns[moves - 1].after if moves else opening


def redealt(state: State, seat: Seat, rng: Random) -> Record:
    """Returns the record of another game, which the seat cannot tell from this one so far."""
    game = state.game
    if not can_redeal(game):
        raise BadInput(f"{game.title} cannot deal its secrets afresh.")
    if state.is_over:
        raise BadInput("The game is over by then, and has no secrets left.")
    record = game.record_with_fresh_secrets(state.record(), state.perspective(seat), rng)
    try:
        other = replay(record)
    except BadRecord as error:
        raise game_fault(game.id, f"`record_with_fresh_secrets` broke a record. {error}") from None
    if _seen_by(seat, other) != _seen_by(seat, state):
        raise game_fault(game.id, "`record_with_fresh_secrets` changed what the seat had seen.")
    return other.record()


def _seen_by(seat: Seat, state: State) -> object:
    return state.view(seat), state.events(seat), state.legal_actions(seat)
