"""The installed games, found through the entry point `prismbox.games`."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from prismbox.engine.errors import BadInput, no_such
from prismbox.engine.game import Game

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GROUP = "prismbox.games"


@cache
def _entry_points() -> dict[str, EntryPoint]:
    from importlib.metadata import entry_points

    return {point.name: point for point in entry_points(group=GROUP)}


def game_ids() -> list[str]:
    return sorted(_entry_points())


def find(game_id: str) -> type[Game]:
    if game_id not in game_ids():
        raise BadInput(no_such("game", game_id, game_ids()))
    declared: type[Game] = _entry_points()[game_id].load()
    return declared


def load(game_id: str, /, **options: object) -> Game:
    """A game with its options chosen. A bad name or value raises ValueError."""
    return find(game_id)(options)
