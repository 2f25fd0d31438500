"""The ladder for Colorful Clues. Its rungs differ mostly in how well they read the swatches."""

from prismbox.bots.ladder import RatedBot
from prismbox.games.clues.bots.levels import EasyBot, ExpertBot, MediumBot


class NoviceBot(EasyBot):
    reading_noise = 110


class BeginnerBot(EasyBot):
    reading_noise = 65


class StrongBot(MediumBot):
    reading_noise = 8


LADDER = {
    "novice": RatedBot(NoviceBot, 780, "Mixes up many colours, and lifts anywhere."),
    "beginner": RatedBot(BeginnerBot, 890, "Mixes up similar colours, and lifts anywhere."),
    "easy": RatedBot(EasyBot, 1000, "Reads colours roughly, and lifts anywhere."),
    "medium": RatedBot(MediumBot, 1130, "Reads colours fairly well, and lifts where it is unsure."),
    "strong": RatedBot(StrongBot, 1260, "Reads colours closely, but does not watch its rivals."),
    "expert": RatedBot(ExpertBot, 1390, "Reads colours exactly, and times its guess well."),
}
