"""The cards. A hand or a pile is a list of counts, indexed by card."""

from collections.abc import Iterable, Mapping, Sequence

from prismbox.engine.errors import BadInput, quoted, suggestion
from prismbox.engine.messages import Message, sentences
from prismbox.engine.options import Box
from prismbox.formats.components import ComponentsOption, Row

Card = int

NAMES = ("red", "green", "yellow", "blue", "orange", "purple", "black")
CARDS = RED, GREEN, YELLOW, BLUE, ORANGE, PURPLE, BLACK = range(len(NAMES))
COLOURS = (RED, GREEN, YELLOW, BLUE, ORANGE, PURPLE)
CARD_NAMED = {name: card for card, name in enumerate(NAMES)}

WHITE = "white"
BOX = {"red": 17, "green": 17, "yellow": 17, "blue": 17, "black": 15, WHITE: 17}
PIECES = (*NAMES, WHITE)


def colours_in(box: Box) -> tuple[Card, ...]:
    """Returns the colours in play. The rulebook's four always are, even if a list has none."""
    return tuple(colour for colour in COLOURS if NAMES[colour] in BOX or NAMES[colour] in box)


def trumps_of(colours: Sequence[Card]) -> dict[Card, Card]:
    """Maps each colour to the one that trumps it: the one before, and for the first the last."""
    return {colour: colours[at - 1] for at, colour in enumerate(colours)}


def no_cards() -> list[int]:
    return [0] * len(NAMES)


def counts_of(cards: Iterable[Card]) -> list[int]:
    counts = no_cards()
    for card in cards:
        counts[card] += 1
    return counts


def cards_in(counts: Sequence[int]) -> list[Card]:
    """Lists the cards one by one: the reverse of `counts_of`."""
    cards: list[Card] = []
    for card in CARDS:
        cards += [card] * counts[card]
    return cards


def by_name(counts: Sequence[int], cards: Iterable[Card]) -> dict[str, int]:
    return {NAMES[card]: counts[card] for card in cards}


def from_names(counts: Mapping[str, int]) -> list[int]:
    return [counts.get(name, 0) for name in NAMES]


class CardList(ComponentsOption):
    columns = ("card", "count")

    def name_of(self, row: Row) -> str:
        name = row.piece.removesuffix("s").removesuffix(" card")
        if name not in PIECES:
            unknown = Message("There is no card {word, label}.", word=quoted(row.piece))
            raise BadInput(sentences(unknown, suggestion(row.piece, PIECES)))
        if row.value is not None:
            raise BadInput(
                Message("A card has no value, and this one is given {value}.", value=row.value)
            )
        return name

    def rank(self, name: str) -> int:
        return PIECES.index(name)

    def summary(self, box: Box) -> str:
        return Message(
            "{cards, plural, one {# card} other {# cards}} and "
            "{whites, plural, one {# white} other {# whites}}",
            cards=sum(box.get(name, 0) for name in NAMES),
            whites=box.get(WHITE, 0),
        )
