"""The ladder for Waves. Its rungs differ in how they choose waves, and how soon they deduce."""

from prismbox.bots.ladder import RatedBot
from prismbox.engine.messages import Message
from prismbox.games.waves.bots.levels import EasyBot, ExpertBot, MediumBot


class NoviceBot(EasyBot):
    lag = 14


class BeginnerBot(EasyBot):
    lag = 10


class CasualBot(EasyBot):
    lag = 3


class SteadyBot(EasyBot):
    lag = 1


class KeenBot(MediumBot):
    lag = 1


class StrongBot(MediumBot):
    lag = 0
    fewest_answers = 4
    compared = 4


LADDER = {
    "novice": RatedBot(
        NoviceBot, 775, Message("Tests nearly every wave, and some cells, before solving.")
    ),
    "beginner": RatedBot(
        BeginnerBot, 875, Message("Sends waves anywhere, and is very slow to deduce.")
    ),
    "easy": RatedBot(EasyBot, 1000, Message("Sends waves anywhere, and is slow to deduce.")),
    "casual": RatedBot(
        CasualBot, 1145, Message("Sends waves anywhere, and solves a few answers late.")
    ),
    "steady": RatedBot(SteadyBot, 1310, Message("Sends waves anywhere, but is quick to deduce.")),
    "medium": RatedBot(
        MediumBot, 1420, Message("Weighs a few waves, and solves about two answers late.")
    ),
    "keen": RatedBot(KeenBot, 1495, Message("Weighs a few waves, and is quick to deduce.")),
    "strong": RatedBot(
        StrongBot, 1630, Message("Misses no deduction, but often overlooks the best wave.")
    ),
    "expert": RatedBot(ExpertBot, 1760, Message("Plans its questions ahead, and misses nothing.")),
}
