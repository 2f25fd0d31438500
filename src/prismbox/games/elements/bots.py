"""The easy and medium bots for Elements."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from prismbox.bots.base import Bot
from prismbox.engine.perspective import Perspective
from prismbox.games.elements.habits import Habits
from prismbox.games.elements.sight import sight_in_view
from prismbox.games.elements.view import ElementsView

if TYPE_CHECKING:
    from prismbox.games.elements.game import Elements  # noqa: F401

ATTACK_ODDS = 0.3


class EasyBot(Bot["Elements"]):
    """Buys whites and sheds blacks as soon as it can, and now and then picks a fight.

    It remembers no card, and never gives a black away.
    """

    def _decide(self, perspective: Perspective) -> str:
        wishes = ["buy", "purge"]
        # A white that is spent on discarding a black gains nothing.
        if self.game.negate == "once":
            wishes.append("negate")
        if self.rng.random() < ATTACK_ODDS:
            wishes.append("attack")
        for verb in (*wishes, "trump", "counter", "block", "take", "lay", "discard"):
            actions = [each for each in perspective.legal_actions if each.split()[0] == verb]
            if actions and verb in ("take", "lay", "discard"):
                return self._for_sets(perspective, actions, keep=verb == "take")
            if actions:
                return self.rng.choice(actions)
        return perspective.legal_actions[-1]

    def _for_sets(self, perspective: Perspective, actions: list[str], *, keep: bool) -> str:
        """Gain the colour that it has most of, and risk the one that it has least of."""
        hand = perspective.view["players"][perspective.seat]["hand"]
        self.rng.shuffle(actions)
        return (max if keep else min)(actions, key=lambda action: hand[action.split()[1]])


class MediumBot(Bot["Elements"]):
    """Plays by rules of thumb."""

    def _decide(self, perspective: Perspective) -> str:
        sight = sight_in_view(self.game, cast(ElementsView, perspective.view))
        return Habits(self.game).choose(sight, perspective.legal_actions)
