"""Rules of thumb for Elements. They use only what is in sight, and remember nothing."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from prismbox.engine.data import Seat
from prismbox.games.elements.combat import LAYS, TAKES, Combat
from prismbox.games.elements.components import BLACK, CARD_NAMED, COLOURS, TRUMPED_BY, Card
from prismbox.games.elements.rules import ATTACKS, GIFTS, PRICE
from prismbox.games.elements.sight import Sight

if TYPE_CHECKING:
    from prismbox.games.elements.game import Elements

# One black to counter with, and one to block with if the counter is trumped.
SHIELDS = 2
# In whites, what a card in a rival's hand suggests: a purchase to come, or else a black.
CARD_TO_PLAY = 0.2
CARD_LEFT_OVER = -0.4


@lru_cache(4096)
def purchases(*colours: int) -> tuple[int, int]:
    """The most whites that these counts of colour cards buy, and how few may be mixed sets."""
    whites, fewest = max(
        (mixed + sum((count - mixed) // PRICE for count in colours), -mixed)
        for mixed in range(min(colours) + 1)
    )
    return whites, -fewest


class Habits:
    """Buy at once, keep two blacks as shields, give the rest to the leader, and always fight."""

    def __init__(self, game: Elements) -> None:
        self.game = game

    def choose(self, sight: Sight, legal: Sequence[str]) -> str:
        if len(legal) == 1:
            return legal[0]
        if sight.combat:
            return self._fight(sight, sight.combat, legal)
        if legal[0].startswith("buy") and self._is_buying(sight):
            _, mixed = purchases(*sight.hand[:BLACK])
            return "buy mixed" if mixed else legal[0]
        if "purge" in legal:
            return "purge"
        if "negate" in legal and (shed := self._shed(sight, legal)):
            return shed
        if discards := [action for action in legal if action.startswith("discard")]:
            return min(discards, key=lambda action: _use(sight, CARD_NAMED[action.split()[1]], 0))
        # The fewer cards, the less likely a black.
        targets = [rival for rival in sight.clockwise if ATTACKS[rival] in legal]
        return ATTACKS[min(targets, key=sight.hand_sizes.__getitem__)] if targets else legal[-1]

    def _is_buying(self, sight: Sight) -> bool:
        return True

    def _blacks_to_keep(self, sight: Sight) -> int:
        # Under a hand limit, they would crowd out colour cards.
        return min(SHIELDS, max(self.game.hand_limit - 5, 0)) if self.game.hand_limit else SHIELDS

    def _shed(self, sight: Sight, legal: Sequence[str]) -> str | None:
        # A white that is spent gains nothing but the harm that its black does.
        is_spent = self.game.negate == "spend"
        if sight.is_last_turn or (sight.hand[BLACK] > self._blacks_to_keep(sight) and not is_spent):
            gift = GIFTS[max(sight.clockwise, key=lambda rival: _standing(sight, rival))]
            return gift if gift in legal else None if is_spent else "negate"
        return None

    def _fight(self, sight: Sight, combat: Combat, legal: Sequence[str]) -> str:
        hand = sight.hand

        def safety(colour: Card) -> tuple[bool, bool, int]:
            can_counter = hand[BLACK] > 0 and hand[TRUMPED_BY[TRUMPED_BY[colour]]] > 0
            return can_counter, hand[colour] > 1, -hand[colour]

        if not combat.laid:
            return LAYS[max((colour for colour in COLOURS if hand[colour]), key=safety)]
        if combat.winner is not None:
            prizes = [colour for colour in COLOURS if TAKES[colour] in legal]
            return TAKES[max(prizes, key=lambda colour: _use(sight, colour, 1))]
        return legal[0]


class PatientHabits(Habits):
    """Keep everything for the last turn. With no whites, one may attack anyone, and few may
    attack back; and a late gift is hard to answer."""

    def _is_buying(self, sight: Sight) -> bool:
        # A hand limit forbids hoarding, and after a reshuffle the whites can run out.
        must = self.game.hand_limit > 0 or self.game.reshuffle
        return must or sight.is_last_turn or sight.whites[sight.seat] > 0

    def _blacks_to_keep(self, sight: Sight) -> int:
        return super()._blacks_to_keep(sight) if self.game.hand_limit else sight.hand[BLACK]


def _standing(sight: Sight, rival: Seat) -> float:
    plays_again = sight.clockwise.index(rival) < sight.draws_left
    per_card = CARD_TO_PLAY if plays_again else CARD_LEFT_OVER
    return sight.whites[rival] + per_card * sight.hand_sizes[rival]


def _use(sight: Sight, colour: Card, more: int) -> tuple[int, int]:
    """How much a card matters: one more of this colour, or with `more` at 0, one that is held."""
    counts = list(sight.hand[:BLACK])
    counts[colour] += more
    with_it = purchases(*counts)[0]
    counts[colour] -= 1
    return with_it - purchases(*counts)[0], counts[colour]
