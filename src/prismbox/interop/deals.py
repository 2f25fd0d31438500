"""The seeds of one match after another."""

from random import Random

from prismbox.engine.chance import seed_or_secret


class Deals:
    """The first is the seed itself, so that match is the one that `game.new(seed)` deals."""

    def __init__(self, seed: int | None) -> None:
        self._seed = seed_or_secret(seed)

    def take(self) -> int:
        seed = self._seed
        self._seed = Random(f"after {seed}").getrandbits(128)
        return seed
