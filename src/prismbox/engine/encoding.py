"""A game in numbers: its actions in one fixed order, and a seat's view as an array."""

from typing import Generic, TypeVar

from prismbox.engine.data import View
from prismbox.engine.game import Game

G = TypeVar("G", bound=Game)
V = TypeVar("V", bound=View)


class Encoding(Generic[G, V]):
    def __init__(self, game: G) -> None:
        self.game = game
