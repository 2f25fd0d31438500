"""The ladder for Elements. Each rung overlooks chances that the next one up would take."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, ClassVar

from prismbox.bots.base import Bot
from prismbox.bots.ladder import RatedBot
from prismbox.engine.messages import Message
from prismbox.engine.perspective import Perspective
from prismbox.games.elements.bots.heuristics import Heuristics, PatientHeuristics, Situation
from prismbox.games.elements.bots.levels import EasyBot, ExpertBot, MediumBot

if TYPE_CHECKING:
    from prismbox.games.elements.game import Elements  # noqa: F401

# The keen bot loses track of a hand of more cards than this, and so trades them in.
LARGEST_HOARD = 16
HABIT_CHANCE = 0.5


class _Overlooking(Bot["Elements"]):
    # By how an action begins, the chance that it overlooks all such actions in one decision.
    overlooks: ClassVar[Mapping[str, float]]

    def _noticed(self, perspective: Perspective) -> list[str]:
        missed = tuple(kind for kind, odds in self.overlooks.items() if self.rng.random() < odds)
        return [action for action in perspective.legal_actions if not action.startswith(missed)]


class BeginnerBot(_Overlooking, EasyBot):
    overlooks: ClassVar = {"attack": 0.6, "buy mixed": 0.7, "counter": 0.5}


class CasualBot(_Overlooking, MediumBot):
    overlooks: ClassVar = {"attack": 0.7, "counter": 0.3, "block": 0.35}


class _BrieflyPatient(PatientHeuristics):
    def _buys_now(self, situation: Situation) -> bool:
        return sum(situation.hand) > LARGEST_HOARD or super()._buys_now(situation)

    def _blacks_to_keep(self, situation: Situation) -> int:
        return Heuristics._blacks_to_keep(self, situation)


class KeenBot(MediumBot):
    heuristics = _BrieflyPatient


class SharpBot(MediumBot):
    heuristics = PatientHeuristics


class StrongBot(ExpertBot):
    """Until the endgame, it often makes the usual move without looking for a better one."""

    def _decide(self, perspective: Perspective) -> str:
        if self._is_endgame(perspective) or self.rng.random() >= HABIT_CHANCE:
            return super()._decide(perspective)
        return self._own_heuristics.choose(self._situation(perspective), perspective.legal_actions)


LADDER = {
    "beginner": RatedBot(
        BeginnerBot, 900, Message("Overlooks many of its sets, and hardly ever attacks.")
    ),
    "easy": RatedBot(
        EasyBot, 1000, Message("Trades at once, seldom attacks, and gives no blacks away.")
    ),
    "casual": RatedBot(
        CasualBot, 1095, Message("Gives blacks away, but misses many chances to fight.")
    ),
    "medium": RatedBot(
        MediumBot, 1175, Message("Always attacks, and hands spare blacks to the leader.")
    ),
    "keen": RatedBot(
        KeenBot, 1240, Message("Holds its sets back for a while, to stay free to attack.")
    ),
    "sharp": RatedBot(
        SharpBot, 1345, Message("Saves its trades for the end, but remembers no cards.")
    ),
    "strong": RatedBot(StrongBot, 1460, Message("Plans the ending, but often fights by habit.")),
    "expert": RatedBot(
        ExpertBot, 1580, Message("Remembers every card, picks its fights, and plans ahead.")
    ),
}
