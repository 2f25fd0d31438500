"""One combat (rules 10–15). Laid cards still count in their owners' hands, as most go back."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import compress

from prismbox.engine.data import Seat
from prismbox.games.elements.components import BLACK, COLOURS, NAMES, Card, counts_of

LAYS = [f"lay {NAMES[colour]}" for colour in COLOURS]
TRUMPS = [f"trump {NAMES[colour]}" for colour in COLOURS]
TAKES = [f"take {NAMES[colour]}" for colour in COLOURS]


class Combat:
    def __init__(self, attacker: Seat, defender: Seat, trumped_by: Mapping[Card, Card]) -> None:
        self.trumped_by = trumped_by
        self.attacker = self.opponent = attacker
        self.defender = self.to_act = defender
        self.laid: tuple[tuple[Seat, Card], ...] = ()
        self.winner: Seat | None = None

    def copy(self) -> Combat:
        copied = Combat(self.attacker, self.defender, self.trumped_by)
        copied.to_act, copied.opponent = self.to_act, self.opponent
        copied.laid, copied.winner = self.laid, self.winner
        return copied

    @property
    def trump(self) -> Card:
        return self.trumped_by[self.laid[-1][1]]

    def laid_by(self, seat: Seat) -> list[int]:
        """Returns the counts of the cards that this seat has laid."""
        return counts_of(card for owner, card in self.laid if owner == seat)

    def lay(self, colour: Card) -> None:
        self.laid += ((self.to_act, colour),)
        self.to_act, self.opponent = self.opponent, self.to_act

    def counter(self, colour: Card) -> None:
        self.laid += ((self.to_act, BLACK),)
        self.lay(colour)

    def concede(self) -> None:
        self.to_act, self.opponent = self.opponent, self.to_act
        self.winner = self.to_act

    def trump_needs_black(self, counter_cost: str) -> bool:
        """Says whether the seat to act must lay a black with its next trump."""
        if self.to_act == self.defender:
            return counter_cost != "first" or (self.defender, BLACK) not in self.laid
        return counter_cost == "both" and len(self.laid) > 1

    def answers(self, hand: Sequence[int], counter_cost: str) -> list[str]:
        """Returns the legal actions of the seat to act, given its hand."""
        seat, laid = self.to_act, self.laid
        if not laid:
            return [*compress(LAYS, hand)] or ["only blacks"]
        if self.winner is not None:
            return [*compress(TAKES, self.laid_by(self.opponent))]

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
