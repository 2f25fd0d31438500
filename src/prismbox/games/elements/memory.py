"""What a seat can work out about the hands, from every card that it saw come and go."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from prismbox.engine.data import Event, Seat
from prismbox.games.elements.components import (
    BLACK,
    CARD_NAMED,
    COLOURS,
    Card,
    counts_of,
    from_names,
    no_cards,
)
from prismbox.games.elements.rules import PRICE, PRICES


class Unseen(NamedTuple):
    """A card that went into a hand unseen: from a deck, or as a penalty between two others."""

    taker: Seat
    deck: int = 0
    giver: Seat | None = None
    net: Sequence[int] = ()  # the giver's, at the time


class Need(NamedTuple):
    """So far, the seat's unseen gains less its unseen losses come to at least so many of a card."""

    seat: Seat
    card: Card
    least: int


class Memory:
    def __init__(
        self, deck: Sequence[int], events: Iterable[Event], hands: Sequence[Sequence[int] | None]
    ) -> None:
        """`hands` are those that the seat can see now."""
        self.net = [no_cards() for _ in hands]  # cards seen to come, less those seen to go
        self.decks = [list(deck)]  # the cards of each deck, less those seen to be drawn
        self.facts: list[Unseen | Need] = []  # in the order that they happened
        self._implied = [no_cards() for _ in hands]  # what the needs so far already promise
        self._laid: list[list[Card]] = []
        self._before_penalty = 0, no_cards()
        for event in events:
            self._read(event)
        for seat, hand in enumerate(hands):
            self._showed(seat, hand or ())

    @property
    def has_penalties(self) -> bool:
        return any(isinstance(fact, Unseen) and fact.giver is not None for fact in self.facts)

    def _read(self, event: Event) -> None:
        match event:
            case {"type": "draw", "seat": seat, "count": count}:
                self.facts += [Unseen(seat, len(self.decks) - 1)] * count
            case {"type": "drew", "seat": seat, "cards": names}:
                # A private event spells out the public one just before it.
                for name in names:
                    self.facts.pop()
                    self.decks[-1][CARD_NAMED[name]] -= 1
                    self.net[seat][CARD_NAMED[name]] += 1
            case {"type": "reshuffle", "cards": counts}:
                self.decks.append(from_names(counts))
            case {"type": "buy", "seat": seat, "paid": kind}:
                self._lost(seat, PRICES[kind])
            case {"type": "purge", "seat": seat}:
                self._lost(seat, [BLACK] * PRICE)
            case {"type": "negate", "seat": seat, "to": rival}:
                self._lost(seat, [BLACK], rival)
            case {"type": "discard", "seat": seat, "card": name}:
                self._lost(seat, [CARD_NAMED[name]])
            case {"type": "only blacks", "seat": seat, "count": count}:
                self._showed(seat, counts_of([BLACK] * count))
            case {"type": "attack"}:
                self._laid = [[] for _ in self.net]
            case {"type": "lay" | "trump", "seat": seat, "card": name}:
                self._lay(seat, CARD_NAMED[name])
            case {"type": "counter", "seat": seat, "card": name}:
                self._lay(seat, BLACK, CARD_NAMED[name])
            case {"type": "block", "seat": seat, "discarded": discarded}:
                self._lay(seat, BLACK)
                self._lost(seat, [BLACK] * discarded)
            case {"type": "take", "seat": seat, "loser": loser, "card": name}:
                self._lost(loser, [CARD_NAMED[name]], seat)
            case {"type": "penalty", "seat": seat, "to": rival}:
                self._before_penalty = len(self.facts), self._implied[seat][:]
                self.facts.append(Unseen(rival, giver=seat, net=self.net[seat][:]))
                for colour in COLOURS:
                    self._implied[seat][colour] -= 1
                self._showed(seat, no_cards())
            case {"type": "penalty card", "seat": seat, "to": rival, "card": name}:
                count, self._implied[seat] = self._before_penalty
                del self.facts[count:]
                self._lost(seat, [CARD_NAMED[name]], rival)

    def _showed(self, seat: Seat, counts: Sequence[int]) -> None:
        implied = self._implied[seat]
        for card, count in enumerate(counts):
            while implied[card] < count - self.net[seat][card]:
                implied[card] += 1
                self.facts.append(Need(seat, card, implied[card]))

    def _lay(self, seat: Seat, *cards: Card) -> None:
        self._laid[seat] += cards
        self._showed(seat, counts_of(self._laid[seat]))

    def _lost(self, seat: Seat, cards: Sequence[Card], to: Seat | None = None) -> None:
        self._showed(seat, counts_of(cards))
        for card in cards:
            self.net[seat][card] -= 1
            if to is not None:
                self.net[to][card] += 1
