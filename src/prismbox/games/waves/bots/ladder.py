"""The ladder for Waves. Its rungs differ in how they choose waves, and how soon they deduce."""

from prismbox.bots.ladder import RatedBot
from prismbox.games.waves.bots.levels import EasyBot, ExpertBot, MediumBot


class NoviceBot(EasyBot):
    lag = 11


class BeginnerBot(EasyBot):
    lag = 8


class CasualBot(EasyBot):
    lag = 4


class ModestBot(MediumBot):
    lag, compared = 5, 2


class FairBot(MediumBot):
    lag, compared = 4, 2


class SteadyBot(MediumBot):
    lag = 3


class KeenBot(MediumBot):
    lag = 1


class SharpBot(MediumBot):
    lag, compared, fewest_answers = 1, 12, 4


class StrongBot(MediumBot):
    lag, compared, fewest_answers = 0, 8, 4


LADDER = {
    "novice": RatedBot(NoviceBot, 780, "Sends waves anywhere, and needs most of the sheet filled."),
    "beginner": RatedBot(BeginnerBot, 890, "Sends waves anywhere, and is very slow to deduce."),
    "easy": RatedBot(EasyBot, 1000, "Sends waves anywhere, and is slow to deduce."),
    "casual": RatedBot(CasualBot, 1110, "Sends waves anywhere, but deduces a little sooner."),
    "modest": RatedBot(ModestBot, 1220, "Picks the better of two waves, and is slow to deduce."),
    "fair": RatedBot(FairBot, 1330, "Picks the better of two waves, and deduces in time."),
    "steady": RatedBot(SteadyBot, 1440, "Weighs a few waves, and runs three answers behind."),
    "medium": RatedBot(MediumBot, 1550, "Weighs a few waves, and runs two answers behind."),
    "keen": RatedBot(KeenBot, 1660, "Weighs a few waves, and runs one answer behind."),
    "sharp": RatedBot(SharpBot, 1770, "Weighs many waves, and runs one answer behind."),
    "strong": RatedBot(StrongBot, 1880, "Misses no deduction, but may overlook the best wave."),
    "expert": RatedBot(ExpertBot, 1990, "Plans its questions ahead, and misses nothing."),
}
