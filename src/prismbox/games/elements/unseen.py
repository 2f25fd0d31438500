"""Chooses the cards that a seat did not see, evenly among the choices that fit what it did.

Fixing each card that was shown and dealing the rest freely would be uneven: it favours hands with
several of that card. So this swaps cards at random instead, and undoes any swap that breaks a need.
"""

from collections.abc import Sequence
from math import floor
from random import Random
from typing import NamedTuple

from prismbox.games.elements.components import CARDS, Card
from prismbox.games.elements.fitting import first_fit
from prismbox.games.elements.memory import Memory, Need, Unseen

# All needs are checked at once in one integer, where each has a lane of bits. A lane holds MET plus
# the number of cards to spare, so its top bit is set just when its need is met.
LANE = 10
MET = 1 << (LANE - 1)
NO_EFFECT = (0,) * len(CARDS)
SWEEPS = 8


class Slot(NamedTuple):
    move: Unseen
    effect: Sequence[int]  # by the card in it, what it adds to the lanes


class Dealer:
    """A pile is a deck's unseen cards, or a penalty's four colours. Its first cards fill slots."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._slots: list[list[Slot]] = [[] for _ in memory.decks]
        self._all_met = self._empty_lanes = 0
        later = [[0] * len(CARDS) for _ in memory.net]  # by seat and card, the needs still to come
        lane = 1
        for fact in reversed(memory.facts):
            if isinstance(fact, Need):
                later[fact.seat][fact.card] += lane
                self._all_met += MET * lane
                self._empty_lanes += (MET - fact.least) * lane
                lane <<= LANE
            elif fact.giver is None:
                self._slots[fact.deck].insert(0, Slot(fact, later[fact.taker][:]))
            else:
                effect = list(map(int.__sub__, later[fact.taker], later[fact.giver]))
                self._slots.insert(len(memory.decks), [Slot(fact, effect)])
        # Single swaps seldom move a penalty's colour, so with those each deal needs a fresh start.
        has_penalties = len(self._slots) > len(memory.decks)
        self._start = None if has_penalties else first_fit(memory, Random(0))

    def deal(self, rng: Random) -> tuple[list[list[int]], list[Card]]:
        """The hands, and the cards left for the deck."""
        piles = [pile[:] for pile in self._start or first_fit(self._memory, rng)]
        self._mix(piles, rng)
        hands = [net[:] for net in self._memory.net]
        for slots, cards in zip(self._slots, piles, strict=True):
            for (move, _), card in zip(slots, cards, strict=False):
                hands[move.taker][card] += 1
                if move.giver is not None:
                    hands[move.giver][card] -= 1
        latest = len(self._memory.decks) - 1
        return hands, piles[latest][len(self._slots[latest]) :]

    def _mix(self, piles: list[list[Card]], rng: Random) -> None:
        """Fisher–Yates shuffles of the slots, less any swap that breaks a need."""
        random, all_met, lanes = rng.random, self._all_met, self._empty_lanes
        rows = []
        for slots, cards in zip(self._slots, piles, strict=True):
            effects = [slot.effect for slot in slots]
            lanes += sum(effect[card] for effect, card in zip(effects, cards, strict=False))
            steps = [(here, len(cards) - here, mine) for here, mine in enumerate(effects)]
            rows.append((cards, steps, effects + [NO_EFFECT] * (len(cards) - len(slots))))
        for cards, steps, effects in rows * (SWEEPS if all_met else 1):
            for here, span, mine in steps:
                there = here + floor(random() * span)
                old, new = cards[here], cards[there]
                if old != new:
                    after = lanes + mine[new] - mine[old]
                    if (theirs := effects[there]) is not NO_EFFECT:
                        after += theirs[old] - theirs[new]
                    if after & all_met == all_met:
                        cards[here], cards[there], lanes = new, old, after
