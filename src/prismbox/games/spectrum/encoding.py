"""Actions as numbers, for learning agents. See `docs/researchers/environments.md`."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, partial
from itertools import product, repeat
from typing import TYPE_CHECKING

from prismbox.engine.data import Seat
from prismbox.engine.hooks.encoding import Array, Legal, Part, StateEncoding
from prismbox.games.spectrum.board import DIRECTIONS, Cell, Placement, cell_name, places_for
from prismbox.games.spectrum.components import Tile
from prismbox.games.spectrum.observation import Observer, parts_of
from prismbox.games.spectrum.rules import (
    MAX_BONUS_ROUNDS,
    MODIFY,
    NEW_BOARD,
    STALEMATE_TURNS,
    SpectrumState,
)
from prismbox.games.spectrum.view import SpectrumView, state_with

if TYPE_CHECKING:
    from prismbox.games.spectrum.game import Spectrum

COMPASS = ("east", "north-east", "north-west", "west", "south-west", "south-east")
SIMPLE_ACTIONS = ("pass", "draw", "skip")


class SpectrumEncoding(StateEncoding["Spectrum", SpectrumState]):
    """The grid has no edge, so a cell is named by a tile that it touches.

    That tile is the cell's anchor. Anchors count the board's tiles in reading order, and slots
    count the hand's tiles in order of name.
    """

    def __init__(self, game: Spectrum) -> None:
        super().__init__(game)
        self._observer = Observer(self)
        self._matcher, self._modifiers = game.matcher, list(game.modifier_set)
        self._declarations = (None, *game.matcher.colours)
        self._slots, self._anchors = game.starting_hand, len(game.tile_set)
        self._per_slot = self._anchors * len(DIRECTIONS) * len(self._declarations)
        self._first_in_centre = self._slots * self._per_slot
        self._first_discard = self._first_in_centre + self._slots
        self._first_put = self._first_discard + self._slots
        self._first_simple = self._first_put + len(self._modifiers) * self._anchors

    def meanings(self, seat: Seat) -> list[str]:
        return self._meanings

    @cached_property
    def _meanings(self) -> list[str]:
        slots, anchors = range(self._slots), range(self._anchors)
        return [
            *(
                f"place slot {slot} {side} of anchor {anchor}{f' as {colour}' if colour else ''}"
                for slot, anchor, side, colour in product(
                    slots, anchors, COMPASS, self._declarations
                )
            ),
            *(f"place slot {slot} on an empty board" for slot in slots),
            *(f"discard slot {slot}" for slot in slots),
            *(f"put {name} in anchor {at}" for name, at in product(self._modifiers, anchors)),
            *SIMPLE_ACTIONS,
        ]

    def numbered(self, state: SpectrumState, seat: Seat) -> Legal:
        """Numbers placements and puts without their text, which would double the cost."""
        if state.phase is MODIFY:
            return self._puts(state, seat)
        hand = sorted(state.hands[seat])
        if state.phase is NEW_BOARD:
            return self._by_slot(self._first_in_centre, hand, state.legal_actions(seat))
        if places := places_for(state.board, [*dict.fromkeys(hand)], self._matcher):
            # A cell goes by the first side that touches it, so that it has only one number.
            sides, colours = self._observer.anchors(state.board).sides, self._declarations
            numbers, per_side = [], len(colours)
            for tile, cells, declarations in places:
                first = hand.index(tile) * self._per_slot
                for cell in cells:
                    number = first + sides.index(cell) * per_side
                    if cell in declarations:
                        numbers += [number + colours.index(each) for each in declarations[cell]]
                    else:
                        numbers.append(number)
            return Legal(numbers, partial(self._placement, hand, sides))
        actions = state.stuck_actions(seat)
        if actions[0] in SIMPLE_ACTIONS:
            return Legal.of({self._first_simple + SIMPLE_ACTIONS.index(actions[0]): actions[0]})
        return self._by_slot(self._first_discard, hand, actions)

    def _placement(self, hand: Sequence[Tile], sides: Sequence[Cell], number: int) -> str:
        slot, place = divmod(number, self._per_slot)
        side, declared = divmod(place, len(self._declarations))
        return Placement(hand[slot], sides[side], self._declarations[declared]).action

    def _by_slot(self, first: int, hand: Sequence[Tile], actions: Sequence[str]) -> Legal:
        """Takes one action for each distinct tile, in the hand's order."""
        pairs = zip(dict.fromkeys(hand), actions, strict=True)
        return Legal.of({first + hand.index(tile): action for tile, action in pairs})

    def _puts(self, state: SpectrumState, seat: Seat) -> Legal:
        cells, numbers = self._observer.anchors(state.board).cells, [self._first_simple]
        for name in {*state.modifiers[seat]}:
            first = self._first_put + self._modifiers.index(name) * self._anchors
            for number, cell in enumerate(cells, first):
                if cell not in state.board_modifiers:
                    numbers.append(number)
        return Legal(numbers, partial(self._put, cells))

    def _put(self, cells: Sequence[Cell], number: int) -> str:
        if number == self._first_simple:
            return SIMPLE_ACTIONS[0]
        modifier, anchor = divmod(number - self._first_put, self._anchors)
        return f"put {self._modifiers[modifier]} in {cell_name(cells[anchor])}"

    @cached_property
    def longest(self) -> int:
        """An upper bound: each tile is placed once, and too many idle turns end a round."""
        # A discard may come before a placement, and a modifier chance after it.
        per_tile = STALEMATE_TURNS * self.game.players + 3
        return (self.game.rounds_to_play + MAX_BONUS_ROUNDS) * len(self.game.tile_set) * per_tile

    def parts(self) -> dict[str, Part]:
        return parts_of(self.game)

    def observe(self, state: SpectrumState, seat: Seat) -> Array:
        return self._observer.observe(state, seat)

    def state_from(self, view: SpectrumView) -> SpectrumState:
        return state_with(self.game, view, {}, repeat(self.game.tile_set[0].name), repeat(""))
