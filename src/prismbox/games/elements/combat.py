"""One combat (rules 10–15). Laid cards still count in their owners' hands, as most go back."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import compress

from prismbox.engine.data import Seat
from prismbox.games.elements.components import BLACK, COLOURS, NAMES, TRUMPED_BY, Card, counts_of

LAYS = [f"lay {NAMES[colour]}" for colour in COLOURS]
TRUMPS = [f"trump {NAMES[colour]}" for colour in COLOURS]
TAKES = [f"take {NAMES[colour]}" for colour in COLOURS]


class Combat:
    def __init__(self, attacker: Seat, defender: Seat) -> None:
        self.attacker = self.waiting = attacker
        self.defender = self.to_act = defender
        self.laid: tuple[tuple[Seat, Card], ...] = ()
        self.winner: Seat | None = None

    def copy(self) -> Combat:
        twin = Combat(self.attacker, self.defender)
        twin.to_act, twin.waiting = self.to_act, self.waiting
        twin.laid, twin.winner = self.laid, self.winner
        return twin

    @property
    def trump(self) -> Card:
        """The colour that trumps the latest card."""
        return TRUMPED_BY[self.laid[-1][1]]

    def laid_by(self, seat: Seat) -> list[int]:
        return counts_of(card for owner, card in self.laid if owner == seat)

    def lay(self, colour: Card) -> None:
        self.laid += ((self.to_act, colour),)
        self.to_act, self.waiting = self.waiting, self.to_act

    def counter(self, colour: Card) -> None:
        self.laid += ((self.to_act, BLACK),)
        self.lay(colour)

    def concede(self) -> None:
        self.to_act, self.waiting = self.waiting, self.to_act
        self.winner = self.to_act

    def trump_needs_black(self, counter_cost: str) -> bool:
        if self.to_act == self.defender:
            return counter_cost != "first" or (self.defender, BLACK) not in self.laid
        return counter_cost == "both" and len(self.laid) > 1

    def answers(self, hand: Sequence[int], counter_cost: str) -> list[str]:
        """What the seat to act may do, given its hand."""
        seat, laid = self.to_act, self.laid
        if not laid:
            return [*compress(LAYS, hand)] or ["only blacks"]
        if self.winner is not None:
            return [*compress(TAKES, self.laid_by(self.waiting))]

        trump = self.trump
        if len(laid) == 1:
            return [TRUMPS[trump], "withdraw"] if hand[trump] else ["withdraw"]

        has_black = hand[BLACK] > laid.count((seat, BLACK))
        answers = []
        if hand[trump] > laid.count((seat, trump)):
            if not self.trump_needs_black(counter_cost):
                answers.append(TRUMPS[trump])
            elif has_black:
                answers.append(f"counter {NAMES[trump]}")
        if has_black and seat == self.defender:
            answers.append("block")
        answers.append("concede")
        return answers
