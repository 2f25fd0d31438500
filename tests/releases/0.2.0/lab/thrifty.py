"""A bot for Elements. Try: prismbox match elements --bots thrifty:Thrifty,easy,easy,easy"""

from random import Random

WISHES = ["buy", "purge", "give", "negate", "trump", "counter", "block", "take", "attack"]


class Thrifty:
    """Buys whenever it can, passes its blacks on, and fights for the rest."""

    games = ("elements",)

    def __init__(self, game, seed):
        self.rng = Random(seed)

    def choose(self, perspective):
        for wish in WISHES:
            actions = [each for each in perspective.legal_actions if each.startswith(wish)]
            if actions:
                return self.rng.choice(actions)
        return self.rng.choice(perspective.legal_actions)
