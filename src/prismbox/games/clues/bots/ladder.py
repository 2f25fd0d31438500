"""The ladder for Colorful Clues. Its rungs misread the swatches, and the lowest forget covers."""

from random import Random

from prismbox.bots.ladder import RatedBot
from prismbox.engine.messages import Message
from prismbox.games.clues.bots.levels import EasyBot, ExpertBot, MediumBot
from prismbox.games.clues.view import CluesView


class BeginnerBot(EasyBot):
    reading_noise = 55
    forgetting = 0.3  # the chance that it forgets a cover, for good, once that has moved on

    def _covers_known(self, view: CluesView) -> list[str]:
        in_front = [place["cover"] for place in view["places"] if place["seat"] == view["seat"]]

        def is_forgotten(cover: int) -> bool:
            toss = Random(f"{self.seed} cover {view['number']}.{cover}").random()
            return cover not in in_front and toss < self.forgetting

        return [each for at, each in enumerate(view["covers"]) if each and not is_forgotten(at)]


class NoviceBot(BeginnerBot):
    reading_noise = 75
    forgetting = 0.7


class StrongBot(MediumBot):
    reading_noise = 9


LADDER = {
    "novice": RatedBot(
        NoviceBot, 800, Message("Mixes colours up, and forgets most of the covers.")
    ),
    "beginner": RatedBot(
        BeginnerBot, 900, Message("Mixes colours up, and sometimes forgets a cover.")
    ),
    "easy": RatedBot(EasyBot, 1000, Message("Reads colours roughly, and lifts anywhere.")),
    "medium": RatedBot(
        MediumBot, 1105, Message("Reads colours fairly well, and lifts where it is unsure.")
    ),
    "strong": RatedBot(
        StrongBot, 1240, Message("Reads colours closely, but does not watch its rivals.")
    ),
    "expert": RatedBot(
        ExpertBot, 1355, Message("Reads colours exactly, and times its guess well.")
    ),
}
