"""Tells OpenSpiel of every installed game that has an encoding."""

import logging

import pyspiel

from prismbox.engine.registry import game_ids, load
from prismbox.interop.openspiel.game import SpielGame, type_of

log = logging.getLogger(__name__)


def register_games() -> None:
    for game_id in game_ids():
        try:
            _register(game_id)
        except Exception as error:  # One broken package must not cost the user the other games.
            log.warning("The game %r is left out of OpenSpiel: %r", game_id, error)


def _register(game_id: str) -> None:
    if encoding := load(game_id).encoding():
        # OpenSpiel lets go of the maker after Python has stopped, which only a class survives.
        maker = type(SpielGame.__name__, (SpielGame,), {"game_id": game_id})
        pyspiel.register_game(type_of(encoding), maker)
