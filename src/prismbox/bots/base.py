"""What a bot starts from."""

from abc import ABC, abstractmethod
from random import Random
from typing import Generic, TypeVar

from prismbox.engine.chance import seed_or_secret
from prismbox.engine.errors import BadInput
from prismbox.engine.game import Game
from prismbox.engine.perspective import Perspective

G = TypeVar("G", bound=Game)


class Bot(ABC, Generic[G]):
    """It decides from the perspective alone, so it can take over a seat at any point."""

    def __init__(self, game: G, seed: int | None = None) -> None:
        self.game = game
        self.seed = seed_or_secret(seed)
        self.rng = Random(self.seed)

    def choose(self, perspective: Perspective) -> str:
        if not perspective.legal_actions:
            raise BadInput(f"Seat {perspective.seat} has nothing to decide.")
        return self._decide(perspective)

    def allowance(self, perspective: Perspective) -> float:
        """The seconds that this decision is made to take in front of people, so that a quick
        answer gives nothing away. It must depend on no secret."""
        return 0

    @abstractmethod
    def _decide(self, perspective: Perspective) -> str: ...


class RandomBot(Bot[G]):
    def _decide(self, perspective: Perspective) -> str:
        return self.rng.choice(perspective.legal_actions)
