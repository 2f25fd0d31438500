"""One combat (rules 10–15). Laid cards still count in their owners' hands, as most go back."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from prismbox.engine.data import Seat
from prismbox.games.elements.components import BLACK, COLOURS, NAMES, TRUMPED_BY, Card, counts_of


class Combat(NamedTuple):
    attacker: Seat
    defender: Seat
    laid: tuple[tuple[Seat, Card], ...] = ()
    winner: Seat | None = None

    @property
    def to_act(self) -> Seat:
        if self.winner is not None:
            return self.winner
        return self.rival_of(self.laid[-1][0]) if self.laid else self.defender

    @property
    def trump(self) -> Card:
        """The colour that trumps the latest card."""
        return TRUMPED_BY[self.laid[-1][1]]

    @property
    def awaits_first_trump(self) -> bool:
        return len(self.laid) == 1

    def rival_of(self, seat: Seat) -> Seat:
        return self.defender if seat == self.attacker else self.attacker

    def laid_by(self, seat: Seat) -> list[int]:
        return counts_of(card for owner, card in self.laid if owner == seat)

    def laying(self, seat: Seat, *cards: Card) -> Combat:
        return self._replace(laid=(*self.laid, *((seat, card) for card in cards)))

    def trump_needs_black(self, counter_cost: str) -> bool:
        if self.to_act == self.defender:
            return counter_cost != "first" or not self.laid_by(self.defender)[BLACK]
        return counter_cost == "both" and not self.awaits_first_trump

    def answers(self, hand: Sequence[int], counter_cost: str) -> list[str]:
        """What the seat to act may do, given its hand."""
        seat = self.to_act
        if self.winner is not None:
            spoils = self.laid_by(self.rival_of(seat))
            return [f"take {NAMES[colour]}" for colour in COLOURS if spoils[colour]]
        if not self.laid:
            return [f"lay {NAMES[colour]}" for colour in COLOURS if hand[colour]] or ["only blacks"]

        laid = self.laid_by(seat)
        has_trump = hand[self.trump] > laid[self.trump]
        has_black = hand[BLACK] > laid[BLACK]
        answers = []
        if has_trump and not self.trump_needs_black(counter_cost):
            answers.append(f"trump {NAMES[self.trump]}")
        elif has_trump and has_black:
            answers.append(f"counter {NAMES[self.trump]}")
        if seat == self.defender and has_black:
            answers.append("block")
        answers.append("withdraw" if self.awaits_first_trump else "concede")
        return answers
