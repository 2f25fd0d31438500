"""Gives OpenSpiel a seat's observation, or its information state."""

from typing import Any

import numpy as np
import pyspiel

from prismbox.engine.data import Seat
from prismbox.engine.encoding import Array, Encoding
from prismbox.engine.errors import BadInput
from prismbox.interop.openspiel.state import SpielState


class Observer:
    """Only a seat's observation has a tensor: no array of a useful size recalls a whole match."""

    def __init__(self, encoding: Encoding[Any, Any], kind: Any, params: Any) -> None:
        kind = kind or pyspiel.IIGObservationType(perfect_recall=False)
        if params:
            raise BadInput("An observation takes no parameters.")
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise BadInput("An observation holds what is public, and at most one seat's secrets.")
        self._recalls = kind.perfect_recall
        self._is_seated = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self.tensor: Array | None = None
        self.dict: dict[str, Array] = {}
        if self._is_seated and not self._recalls:
            self.tensor = np.zeros(encoding.size, np.float32)
            self.dict = encoding.split(self.tensor)

    def set_from(self, state: SpielState, player: Seat) -> None:
        if self.tensor is not None:
            self.tensor[:] = state.episode.observe(player)

    def string_from(self, state: SpielState, player: Seat) -> str:
        seat = player if self._is_seated else None
        return state.position.known_to(seat) if self._recalls else state.position.seen_by(seat)
