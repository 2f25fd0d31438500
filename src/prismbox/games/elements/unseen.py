"""Chooses the cards that a seat did not see, evenly among the choices that fit what it did.

Fixing each card that was shown and dealing the rest freely would be uneven: it favours hands with
several of that card. So this swaps cards at random instead, and undoes any swap that breaks a need.
"""

from collections.abc import Sequence
from math import floor
from random import Random
from typing import NamedTuple

from prismbox.engine.data import Seat
from prismbox.games.elements.components import COLOURS, Card, no_cards
from prismbox.games.elements.fitting import first_fit
from prismbox.games.elements.memory import Memory, Need, Unseen

# A seat's needs of one card are checked at once in one integer, where each has a lane of bits. A
# lane holds UNMET - 1 less the cards to spare, so its top bit is set just when its need is unmet.
LANE = 10
UNMET = 1 << (LANE - 1)
SWEEPS = 8


class Slot(NamedTuple):
    seat: Seat  # who gets the card in it
    later: Sequence[int]  # by card, a 1 in the lane of each need that it counts towards


class Pile(NamedTuple):
    """A deck's unseen cards, or a penalty's four colours. Its first cards make the moves."""

    moves: list[Unseen]
    slots: list[Slot]


class Dealer:
    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        # The cards still in a deck belong to one more seat, which has no needs.
        undrawn = Slot(len(memory.net), no_cards())
        self._empty_lanes = [no_cards() for _ in range(undrawn.seat + 1)]
        later = [no_cards() for _ in memory.net]
        needs = [no_cards() for _ in memory.net]
        decks = [Pile([], []) for _ in memory.decks]
        penalties = []
        for fact in reversed(memory.facts):
            if isinstance(fact, Need):
                lane = 1 << LANE * needs[fact.seat][fact.card]
                needs[fact.seat][fact.card] += 1
                later[fact.seat][fact.card] += lane
                self._empty_lanes[fact.seat][fact.card] += (UNMET - 1 + fact.least) * lane
            elif fact.giver is None:
                decks[fact.deck].moves.append(fact)
                decks[fact.deck].slots.append(Slot(fact.taker, later[fact.taker][:]))
            else:
                # As if the giver gave up one of each colour, and got three back.
                for colour in COLOURS:
                    self._empty_lanes[fact.giver][colour] += later[fact.giver][colour]
                kept = [Slot(fact.giver, later[fact.giver][:])] * (len(COLOURS) - 1)
                penalties.append(Pile([fact], [Slot(fact.taker, later[fact.taker][:]), *kept]))
        self._piles = [
            Pile(moves[::-1], slots[::-1] + [undrawn] * (sum(deck) - len(slots)))
            for (moves, slots), deck in zip(decks, memory.decks, strict=True)
        ] + penalties[::-1]
        self._top_bits = UNMET * max(map(max, later))
        # Single swaps seldom move a penalty's colour, so with those each deal needs a fresh start.
        self._start = None if penalties else first_fit(memory, Random(0))

    def deal(self, rng: Random) -> tuple[list[list[int]], list[Card]]:
        """The hands, and the cards left for the deck."""
        piles = [pile[:] for pile in self._start or first_fit(self._memory, rng)]
        self._mix(piles, rng)
        hands = [net[:] for net in self._memory.net]
        for (moves, _), cards in zip(self._piles, piles, strict=True):
            for move, card in zip(moves, cards, strict=False):
                hands[move.taker][card] += 1
                if move.giver is not None:
                    hands[move.giver][card] -= 1
        latest = len(self._memory.decks) - 1
        return hands, piles[latest][len(self._piles[latest].moves) :]

    def _mix(self, piles: list[list[Card]], rng: Random) -> None:
        """Fisher–Yates shuffles of the moves' cards, less any swap that breaks a need."""
        random, top_bits = rng.random, self._top_bits
        lanes = [each[:] for each in self._empty_lanes]
        rows = []
        for (moves, slots), cards in zip(self._piles, piles, strict=True):
            places = [(lanes[seat], later) for seat, later in slots]
            for (own, mine), card in zip(places, cards, strict=True):
                own[card] -= mine[card]
            steps = [(here, len(cards) - here, *places[here]) for here in range(len(moves))]
            rows.append((cards, steps, places))
        for cards, steps, places in rows * (SWEEPS if top_bits else 1):
            for here, span, own, mine in steps:
                there = here + floor(random() * span)
                old, new = cards[here], cards[there]
                if old == new:
                    continue
                other, theirs = places[there]
                without = own[old] + mine[old]
                if other is own:
                    # The old card only comes later, and the new one sooner.
                    if (without - theirs[old]) & top_bits:
                        continue
                elif without & top_bits or (other[new] + theirs[new]) & top_bits:
                    continue
                cards[here], cards[there], own[old] = new, old, without
                own[new] -= mine[new]
                other[old] -= theirs[old]
                other[new] += theirs[new]
