"""Numbers for the actions. The grid has no edge, so a cell goes by a tile that it lies beside."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING

from prismbox.engine.data import Seat
from prismbox.games.spectrum.components import COLOURS
from prismbox.games.spectrum.hexes import DIRECTIONS, Cell, around, cell_named
from prismbox.games.spectrum.rules import MODIFY, NEW_BOARD, SpectrumState

if TYPE_CHECKING:
    from prismbox.games.spectrum.game import Spectrum

COMPASS = ("east", "north-east", "north-west", "west", "south-west", "south-east")
DECLARATIONS = ("", *COLOURS)
PLAIN = ("pass", "draw", "skip")


@lru_cache(4096)
def _read_placement(action: str) -> tuple[str, Cell, int]:
    tile, _, where = action.removeprefix("place ").partition(" at ")
    cell, _, declared = where.partition(" as ")
    return tile, cell_named(cell), DECLARATIONS.index(declared)


class Numbering:
    """Slots count the hand's tiles by name, and anchors the board's in reading order."""

    def __init__(self, game: Spectrum) -> None:
        self._slots = game.starting_hand
        self._anchors = len(game.tile_set)
        self._modifiers = list(game.modifier_set)
        self._first_in_centre = self._slots * self._anchors * len(DIRECTIONS) * len(DECLARATIONS)
        self._first_discard = self._first_in_centre + self._slots
        self._first_put = self._first_discard + self._slots
        self._first_plain = self._first_put + len(self._modifiers) * self._anchors

    def meanings(self) -> Iterator[str]:
        slots, anchors = range(self._slots), range(self._anchors)
        for slot, anchor, way, colour in product(slots, anchors, COMPASS, DECLARATIONS):
            yield f"place slot {slot} {way} of anchor {anchor}{colour and ' as '}{colour}"
        yield from (f"place slot {slot} on an empty board" for slot in slots)
        yield from (f"discard slot {slot}" for slot in slots)
        yield from (f"put {name} in anchor {at}" for name, at in product(self._modifiers, anchors))
        yield from PLAIN

    def numbered(self, state: SpectrumState, seat: Seat) -> dict[int, str]:
        legal, anchors = state.legal_actions(seat), sorted(state.board)
        if state.phase is MODIFY or legal[0] in PLAIN:
            return {self._without_a_tile(action, anchors): action for action in legal}
        slot_of = sorted(tile.name for tile in state.hands[seat]).index
        if state.phase is NEW_BOARD:
            first = self._first_in_centre
            return {first + slot_of(_read_placement(action)[0]): action for action in legal}
        if legal[0].startswith("discard"):
            first = self._first_discard
            return {first + slot_of(action.partition(" ")[2]): action for action in legal}

        # Of the tiles that a cell touches, the first is its anchor, so that it has one number.
        sides = [beside for anchor in anchors for beside in around(anchor)]
        per_slot = self._anchors * len(DIRECTIONS)
        numbered = {}
        for action in legal:
            tile, cell, declared = _read_placement(action)
            place = slot_of(tile) * per_slot + sides.index(cell)
            numbered[place * len(DECLARATIONS) + declared] = action
        return numbered

    def _without_a_tile(self, action: str, anchors: list[Cell]) -> int:
        if action in PLAIN:
            return self._first_plain + PLAIN.index(action)
        _, name, _, cell = action.split()
        first = self._first_put + self._modifiers.index(name) * self._anchors
        return first + anchors.index(cell_named(cell))
