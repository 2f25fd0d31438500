"""A designer's own card counts."""

from prismbox.engine.component_file import Row
from prismbox.engine.components import Box, Components
from prismbox.engine.errors import BadInput, counted, no_such
from prismbox.games.elements.components import BOX, NAMES, WHITE


class CardList(Components):
    columns = ("card", "count")

    def name_of(self, row: Row) -> str:
        name = row.piece.removesuffix("s").removesuffix(" card")
        if name not in BOX:
            raise BadInput(no_such("card", row.piece, BOX))
        if row.value is not None:
            raise BadInput(f"A card has no value, and this one is given {row.value}.")
        return name

    def rank(self, name: str) -> int:
        return list(BOX).index(name)

    def summary(self, box: Box) -> str:
        cards = sum(box.get(name, 0) for name in NAMES)
        return f"{counted(cards, 'card')} and {counted(box.get(WHITE, 0), 'white')}"
