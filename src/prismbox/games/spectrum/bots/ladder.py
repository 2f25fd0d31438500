"""The ladder for Spectrum! Its rungs differ mostly in how many of their moves they notice."""

from math import ceil

from prismbox.bots.ladder import RatedBot
from prismbox.engine.perspective import Perspective
from prismbox.games.spectrum.bots.levels import EasyBot, ExpertBot, MediumBot


class CasualBot(MediumBot):
    noticed_share = 0.2

    def _noticed(self, perspective: Perspective) -> list[str]:
        legal = perspective.legal_actions
        noticed = self.rng.sample(legal, ceil(len(legal) * self.noticed_share))
        noticed += ["pass"] * ("pass" in legal and "pass" not in noticed)
        return noticed


class BeginnerBot(CasualBot):
    noticed_share = 0.03


class SteadyBot(CasualBot):
    noticed_share = 0.5


LADDER = {
    "beginner": RatedBot(BeginnerBot, 920, "Overlooks nearly all of its moves."),
    "easy": RatedBot(EasyBot, 1000, "Takes what it notices, and scatters its modifiers."),
    "casual": RatedBot(CasualBot, 1090, "Thinks about what it leaves, but overlooks most moves."),
    "steady": RatedBot(SteadyBot, 1180, "Thinks about what it leaves, but overlooks some moves."),
    "medium": RatedBot(MediumBot, 1270, "Sees every move, and weighs what it leaves you."),
    "expert": RatedBot(ExpertBot, 1320, "Reads your modifiers, and bluffs with its own."),
}
