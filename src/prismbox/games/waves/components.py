"""The grid, the pieces, and how their colours mix (rules 1–3 and 5)."""

from typing import NamedTuple

Point = tuple[int, int]

WIDTH = 10
HEIGHT = 8

# A wave's colour is the set of those it has met, as bits.
RED, YELLOW, BLUE, WHITE, ABSORBS = 1, 2, 4, 8, 16
TRANSPARENT = 0

MIXES = {
    TRANSPARENT: "transparent",
    RED: "red",
    YELLOW: "yellow",
    BLUE: "blue",
    WHITE: "white",
    RED | YELLOW: "orange",
    RED | BLUE: "purple",
    YELLOW | BLUE: "green",
    RED | YELLOW | BLUE: "black",
    RED | WHITE: "pink",
    YELLOW | WHITE: "lemon",
    BLUE | WHITE: "sky blue",
    RED | YELLOW | WHITE: "light orange",
    RED | BLUE | WHITE: "light purple",
    YELLOW | BLUE | WHITE: "light green",
    RED | YELLOW | BLUE | WHITE: "grey",
    ABSORBS: "absorbed",
}
MIX_NAMED = {name: mix for mix, name in MIXES.items()}
ABSORBED = MIXES[ABSORBS]
NOTHING = "nothing"


class Piece(NamedTuple):
    colour: int
    corners: tuple[Point, ...]  # in order around it


PIECES = {
    "red": Piece(RED, ((0, 1), (1, 0), (3, 0), (2, 1))),
    "yellow": Piece(YELLOW, ((0, 0), (2, 0), (0, 2))),
    "blue": Piece(BLUE, ((0, 2), (2, 0), (4, 2))),
    "white-triangle": Piece(WHITE, ((0, 2), (2, 0), (4, 2))),
    "white-rhombus": Piece(WHITE, ((1, 0), (2, 1), (1, 2), (0, 1))),
    "diamond": Piece(TRANSPARENT, ((0, 1), (1, 0), (2, 1))),
    "blackbody": Piece(ABSORBS, ((0, 0), (2, 0), (2, 1), (0, 1))),
}


def pieces_in_play(diamond: bool, blackbody: bool) -> tuple[str, ...]:
    wanted = {"diamond": diamond, "blackbody": blackbody}
    return tuple(piece for piece in PIECES if wanted.get(piece, True))
