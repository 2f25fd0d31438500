"""The cards. A hand or a pile is a list of counts, indexed by card."""

from collections.abc import Iterable, Mapping, Sequence

Card = int

NAMES = ("red", "green", "yellow", "blue", "black")
CARDS = RED, GREEN, YELLOW, BLUE, BLACK = range(len(NAMES))
COLOURS = (RED, GREEN, YELLOW, BLUE)
CARD_NAMED = {name: card for card, name in enumerate(NAMES)}

WHITE = "white"
BOX = {"red": 17, "green": 17, "yellow": 17, "blue": 17, "black": 15, WHITE: 17}

TRUMPED_BY = {GREEN: RED, YELLOW: GREEN, BLUE: YELLOW, RED: BLUE}


def no_cards() -> list[int]:
    return [0] * len(NAMES)


def counts_of(cards: Iterable[Card]) -> list[int]:
    counts = no_cards()
    for card in cards:
        counts[card] += 1
    return counts


def spread(counts: Sequence[int]) -> list[Card]:
    cards: list[Card] = []
    for card in CARDS:
        cards += [card] * counts[card]
    return cards


def by_name(counts: Sequence[int]) -> dict[str, int]:
    return dict(zip(NAMES, counts, strict=True))


def from_names(counts: Mapping[str, int]) -> list[int]:
    return [counts[name] for name in NAMES]
