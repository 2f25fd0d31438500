"""The ladder for Elements. Its rungs overlook chances that the next one up would take."""

from typing import cast

from prismbox.bots.ladder import RatedBot
from prismbox.engine.perspective import Perspective
from prismbox.games.elements.bots.heuristics import PatientHeuristics, situation_from_view
from prismbox.games.elements.bots.levels import EasyBot, ExpertBot, MediumBot
from prismbox.games.elements.view import ElementsView


class BeginnerBot(EasyBot):
    def _noticed(self, perspective: Perspective) -> list[str]:
        return [each for each in perspective.legal_actions if each != "buy mixed"]


class CasualBot(MediumBot):
    def _noticed(self, perspective: Perspective) -> list[str]:
        return [each for each in perspective.legal_actions if not each.startswith("give")]


class StrongBot(MediumBot):
    def _decide(self, perspective: Perspective) -> str:
        situation = situation_from_view(self.game, cast(ElementsView, perspective.view))
        return PatientHeuristics(self.game).choose(situation, perspective.legal_actions)


LADDER = {
    "beginner": RatedBot(BeginnerBot, 890, "Overlooks mixed sets, and seldom attacks."),
    "easy": RatedBot(EasyBot, 1000, "Trades at once, seldom attacks, and gives no blacks away."),
    "casual": RatedBot(CasualBot, 1115, "Fights with care, but gives no blacks away."),
    "medium": RatedBot(MediumBot, 1230, "Always attacks, and hands spare blacks to the leader."),
    "strong": RatedBot(StrongBot, 1340, "Saves its trades and gifts for the end."),
    "expert": RatedBot(ExpertBot, 1450, "Remembers every card shown, and plans the ending."),
}
