"""What a seat can work out about the hands, from every card that it saw come and go."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from prismbox.engine.data import Event, Seat
from prismbox.engine.retrace import Guesses
from prismbox.games.elements.components import (
    BLACK,
    CARD_NAMED,
    CARDS,
    COLOURS,
    DECK,
    Card,
    counts_of,
    from_names,
    no_cards,
)
from prismbox.games.elements.rules import PRICE, price_of


class Memory:
    """Each hand is cards known to be there, and cards drawn unseen from one deck or another.

    Two things are guessed: the colour of a penalty between two other players, and, after a
    reshuffle, which deck a newly shown card came from.
    """

    def __init__(self, players: int, decks: Sequence[Sequence[int]], guesses: Guesses) -> None:
        self.known = [no_cards() for _ in range(players)]
        self.unseen = [[0] * len(decks) for _ in range(players)]
        self.unplaced = [list(deck) for deck in decks]  # by deck, the cards not yet accounted for
        self.faults = 0
        self.guesses = guesses
        self.moment = 0

    def drew_unseen(self, seat: Seat, deck: int, count: int) -> None:
        self.unseen[seat][deck] += count

    def gained(self, seat: Seat, cards: Iterable[Card]) -> None:
        for card in cards:
            self.known[seat][card] += 1

    def showed(self, seat: Seat, counts: Sequence[int]) -> None:
        for card in CARDS:
            while self.known[seat][card] < counts[card]:
                self._identify(seat, card)

    def lost(self, seat: Seat, cards: Sequence[Card], to: Seat | None = None) -> None:
        self.showed(seat, counts_of(cards))
        for card in cards:
            self.known[seat][card] -= 1
        if to is not None:
            self.gained(to, cards)

    def lost_unseen(self, seat: Seat, to: Seat) -> None:
        likely = [self.known[seat][colour] + sum(self._odds(seat, colour)) for colour in COLOURS]
        colour = self.guesses.pick(self.moment, likely)
        self.lost(seat, [COLOURS[colour or 0]], to)

    def _identify(self, seat: Seat, card: Card) -> None:
        """One of the seat's unseen cards turns out to be this one."""
        self.known[seat][card] += 1
        key = (self.moment, card, self.known[seat][card])
        deck = self.guesses.pick(key, self._odds(seat, card))
        if deck is None:
            self.faults += 1
        else:
            self.unseen[seat][deck] -= 1
            self.unplaced[deck][card] -= 1

    def _odds(self, seat: Seat, card: Card) -> list[float]:
        """By deck, how many of the seat's unseen cards are expected to be this one."""
        return [
            unseen * unplaced[card] / sum(unplaced) if unplaced[card] else 0
            for unseen, unplaced in zip(self.unseen[seat], self.unplaced, strict=True)
        ]


Fact = Callable[[Memory], None]


class Story:
    """A seat's events, read once as facts about the hands."""

    def __init__(self, events: Iterable[Event], hands: Sequence[Sequence[int] | None]) -> None:
        self._players = len(hands)
        self._decks = [list(DECK)]
        self._laid: list[list[Card]] = []
        self._facts: list[Fact] = []
        for event in events:
            self._facts.extend(list(self._read(event)))
        for seat, hand in enumerate(hands):
            if hand is not None:
                self._facts.append(partial(Memory.showed, seat=seat, counts=hand))

    def __call__(self, guesses: Guesses) -> tuple[int, Memory]:
        memory = Memory(self._players, self._decks, guesses)
        for moment, fact in enumerate(self._facts):
            memory.moment = moment
            fact(memory)
        return memory.faults, memory

    def _read(self, event: Event) -> Iterator[Fact]:
        match event:
            case {"type": "draw", "seat": seat, "count": count}:
                yield partial(Memory.drew_unseen, seat=seat, deck=len(self._decks) - 1, count=count)
            case {"type": "drew", "seat": seat, "cards": names}:
                self._facts.pop()  # the public event just before, which this one spells out
                cards = [CARD_NAMED[name] for name in names]
                for card in cards:
                    self._decks[-1][card] -= 1
                yield partial(Memory.gained, seat=seat, cards=cards)
            case {"type": "reshuffle", "cards": counts}:
                self._decks.append(from_names(counts))
            case {"type": "buy", "seat": seat, "paid": kind}:
                yield partial(Memory.lost, seat=seat, cards=price_of(kind))
            case {"type": "purge", "seat": seat}:
                yield partial(Memory.lost, seat=seat, cards=[BLACK] * PRICE)
            case {"type": "negate", "seat": seat, "to": rival}:
                yield partial(Memory.lost, seat=seat, cards=[BLACK], to=rival)
            case {"type": "discard", "seat": seat, "card": name}:
                yield partial(Memory.lost, seat=seat, cards=[CARD_NAMED[name]])
            case {"type": "only blacks", "seat": seat, "count": count}:
                yield partial(Memory.showed, seat=seat, counts=counts_of([BLACK] * count))
            case {"type": "attack"}:
                self._laid = [[] for _ in range(self._players)]
            case {"type": "lay" | "trump", "seat": seat, "card": name}:
                yield self._lay(seat, CARD_NAMED[name])
            case {"type": "counter", "seat": seat, "card": name}:
                yield self._lay(seat, BLACK, CARD_NAMED[name])
            case {"type": "block", "seat": seat, "discarded": discarded}:
                yield self._lay(seat, BLACK)
                if discarded:
                    yield partial(Memory.lost, seat=seat, cards=[BLACK])
            case {"type": "take", "seat": seat, "loser": loser, "card": name}:
                yield partial(Memory.lost, seat=loser, cards=[CARD_NAMED[name]], to=seat)
            case {"type": "penalty", "seat": seat, "to": rival}:
                yield partial(Memory.lost_unseen, seat=seat, to=rival)
            case {"type": "penalty card", "seat": seat, "to": rival, "card": name}:
                self._facts.pop()
                yield partial(Memory.lost, seat=seat, cards=[CARD_NAMED[name]], to=rival)

    def _lay(self, seat: Seat, *cards: Card) -> Fact:
        self._laid[seat] += cards
        return partial(Memory.showed, seat=seat, counts=counts_of(self._laid[seat]))
