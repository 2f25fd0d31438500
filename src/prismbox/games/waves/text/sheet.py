"""A player's draft in the terminal. It is kept outside the game, so it cannot change an answer."""

from collections.abc import Callable, Iterable, Sequence

from prismbox.engine.errors import BadInput, nearest, no_such
from prismbox.engine.messages import listed
from prismbox.games.waves.board.geometry import Placement, mirrored, shape_with, shapes, turned
from prismbox.games.waves.board.grid import CELL_NAMES, CELLS
from prismbox.games.waves.board.mine import Mine, broken_rules
from prismbox.games.waves.components import HEIGHT, WIDTH, Point
from prismbox.games.waves.notes import question_named

SHORT_NAMES = {"white-triangle": "triangle", "white-rhombus": "rhombus"}

INITIALS = {"r": "red", "y": "yellow", "b": "blue", "w": "white", "d": "diamond", "k": "blackbody"}


def short_name(piece: str) -> str:
    return SHORT_NAMES.get(piece, piece)


def place_of(placement: Placement) -> str:
    return f"{CELL_NAMES[placement.x, placement.y]} {placement.shape + 1}"


class Sheet:
    """A draft and its undo history. It may break the placement rules, but stays in the grid."""

    def __init__(self, pieces: Sequence[str]) -> None:
        self.pieces = pieces
        self._placed: dict[str, Placement] = {}
        self._history: list[dict[str, Placement]] = []

    @property
    def draft(self) -> Mine:
        return tuple(self._placed[piece] for piece in self.pieces if piece in self._placed)

    @property
    def missing(self) -> list[str]:
        return [short_name(piece) for piece in self.pieces if piece not in self._placed]

    @property
    def names(self) -> dict[str, str]:
        """Returns the pieces, by each name that may be typed for them."""
        return {name: piece for piece in self.pieces for name in (short_name(piece), piece)}

    def piece_named(self, word: str) -> str:
        word = INITIALS.get(word, word)
        if word == "white":
            raise BadInput("There are two whites: say triangle or rhombus.")
        if word not in self.names:
            raise BadInput(no_such("gem", word, map(short_name, self.pieces)))
        return self.names[word]

    def lay(self, placements: Iterable[Placement]) -> None:
        self._set_placed(self._placed | {placement.piece: placement for placement in placements})

    def edit(self, words: Sequence[str]) -> bool:
        """Carries out a typed command, and returns whether it was one for the sheet."""
        match words:
            case ["clear"]:
                self._set_placed({})
            case ["undo"]:
                if not self._history:
                    raise BadInput("Your draft has no change to undo.")
                self._placed = self._history.pop()
            case ["turn" | "rotate", name]:
                self._change(self.piece_named(name), turned)
            case ["flip", name]:
                self._change(self.piece_named(name), mirrored)
            case ["remove", name]:
                removed = self._placement(self.piece_named(name))
                self._set_placed({piece: at for piece, at in self._placed.items() if at != removed})
            case ["place" | "put" | "move", name, *rest] if rest:
                self._put(self.piece_named(name), rest)
            case [name, *rest] if rest and nearest(name, [*self.names, *INITIALS, "white"]):
                self._put(self.piece_named(name), rest)
            case _:
                return False
        return True

    def _set_placed(self, placed: dict[str, Placement]) -> None:
        if placed != self._placed:
            self._history.append(self._placed)
            self._placed = placed

    def _put(self, piece: str, words: Sequence[str]) -> None:
        """Moves a piece so that its bounding box starts at a cell, changes its shape, or both."""
        words = [word for word in words if word not in ("at", "to", "shape")]
        cells = [cell for word in words if (cell := question_named(word)) and cell in CELLS]
        numbers = [int(word) for word in words if word.isdecimal()]
        if len(cells) > 1 or len(numbers) > 1 or not 0 < len(cells) + len(numbers) == len(words):
            example = f"{short_name(piece)} c4 1"
            raise BadInput(f"Give a cell from A1 to H10, and perhaps a shape: {example}.")
        cell, number = next(iter(cells), None), next(iter(numbers), None)
        if number is not None and not 1 <= number <= len(shapes(piece)):
            options = listed(range(1, len(shapes(piece)) + 1), "or")
            raise BadInput(f"The shape of {short_name(piece)} is {options}.")
        if cell is None:
            self._reshape(piece, (number or 1) - 1)
            return
        index = number - 1 if number else self._placed.get(piece, Placement(piece, 0, 0, 0)).shape
        shape, (x, y) = shapes(piece)[index], CELLS[cell]
        if x + shape.width > WIDTH or y + shape.height > HEIGHT:
            raise BadInput(
                f"Shape {index + 1} of {short_name(piece)} is {shape.width} wide and "
                f"{shape.height} high, so from {cell} it would leave the grid."
            )
        self.lay([Placement(piece, index, x, y)])

    def _change(self, piece: str, how: Callable[[Iterable[Point]], list[Point]]) -> None:
        self._reshape(piece, shape_with(piece, how(self._placement(piece).corners)) or 0)

    def _reshape(self, piece: str, index: int) -> None:
        old, shape = self._placement(piece), shapes(piece)[index]
        x, y = min(old.x, WIDTH - shape.width), min(old.y, HEIGHT - shape.height)
        self.lay([Placement(piece, index, x, y)])

    def _placement(self, piece: str) -> Placement:
        if piece not in self._placed:
            raise BadInput(f"Put it on the grid first, as in '{short_name(piece)} c4'.")
        return self._placed[piece]

    def where(self, piece: str) -> str | None:
        """Returns what one would type to put the piece where it is."""
        return place_of(self._placed[piece]) if piece in self._placed else None

    def finished(self) -> Mine:
        """Returns the draft, or raises BadInput unless it is a whole and legal mine."""
        if self.missing:
            raise BadInput(f"A mine has every gem. Still to place: {listed(self.missing)}.")
        if broken := broken_rules(self.draft):
            raise BadInput(f"That mine is not legal: {listed(broken)}.")
        return self.draft
