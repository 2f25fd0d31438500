"""The words that the page shows for a game that it cannot draw."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from prismbox.engine.data import Event, Seat
from prismbox.engine.game import Game
from prismbox.engine.guards import ENDINGS
from prismbox.engine.wording import Wording
from prismbox.server.logs import logger
from prismbox.server.seating import isolated

T = TypeVar("T")

_reported: set[tuple[str, str]] = set()


class PageWords:
    """Adds text to one seat's view and events, from those alone."""

    def __init__(self, game: Game, names: Sequence[str | None], you: Seat | None) -> None:
        self._game_id = game.id
        self._wording = Wording(game, [isolated(name or "") for name in names], you)

    def board(self, view: Mapping[str, Any]) -> str:
        return self._either(self._wording.board, self._wording.fields, view)

    def told(self, events: Iterable[Event]) -> list[Event]:
        """The page words the endings itself, as at every table."""
        own, spare = self._wording.sentence, self._wording.spelt_out
        return [
            each if each["type"] in ENDINGS else {**each, "_text": self._either(own, spare, each)}
            for each in events
        ]

    def _either(self, own: Callable[[T], str], spare: Callable[[T], str], data: T) -> str:
        """The move is already stored, so a slip in a game's wording must not hold it back."""
        try:
            return own(data)
        except Exception:
            if (slip := (self._game_id, own.__name__)) not in _reported:
                _reported.add(slip)
                logger.exception("The game %r failed to word a %s.", *slip)
            return spare(data)
