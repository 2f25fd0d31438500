"""What the print-and-play sheets are drawn from, on the page and in `prismbox print`."""

from typing import TypedDict

from prismbox.engine.game import Game
from prismbox.engine.options import Value
from prismbox.server.catalogue import GameListing, listing


class Kit(TypedDict):
    game: GameListing
    options: dict[str, Value]
    box: dict[str, int]
    summary: str


def kit_of(game: Game) -> Kit:
    return {
        "game": listing(type(game)),
        "options": game.options,
        "box": dict(game.box),
        "summary": game.component_list().summary(game.box),
    }
