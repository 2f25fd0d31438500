"""The text that the page shows for a game that it has no drawing of."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from prismbox.engine.data import Event, Seat
from prismbox.engine.events import ENGINE_EVENTS
from prismbox.engine.game import Game
from prismbox.engine.hooks.wording import Wording
from prismbox.engine.messages import isolated

T = TypeVar("T")

logger = logging.getLogger("prismbox")
_reported: set[tuple[str, str]] = set()


class PageText:
    """Adds text to one seat's view and events, from those alone."""

    def __init__(self, game: Game, names: Sequence[str | None], you: Seat | None) -> None:
        self._game_id = game.id
        self._wording = Wording(game, [isolated(name or "") for name in names], you)

    def board(self, view: Mapping[str, Any]) -> str:
        return self._safely(self._wording.board, self._wording.default_board, view)

    def with_sentences(self, events: Iterable[Event]) -> list[Event]:
        """The page words the endings itself, as at every table."""
        own, fallback = self._wording.sentence, self._wording.default_sentence
        return [
            each
            if each["type"] in ENGINE_EVENTS
            else {**each, "_text": self._safely(own, fallback, each)}
            for each in events
        ]

    def _safely(self, own: Callable[[T], str], fallback: Callable[[T], str], data: T) -> str:
        """The move is already stored, so a slip in a game's wording must not hold it back."""
        try:
            return own(data)
        except Exception:
            if (slip := (self._game_id, own.__name__)) not in _reported:
                _reported.add(slip)
                logger.exception("The game %r failed to word a %s.", *slip)
            return fallback(data)
