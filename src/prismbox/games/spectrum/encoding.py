"""Actions and views as numbers, for learning agents. See `docs/researchers/environments.md`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import product
from typing import TYPE_CHECKING

from prismbox.engine.data import Seat
from prismbox.engine.hooks.encoding import Array, Encoding, Part, Parts
from prismbox.games.spectrum.board import DIRECTIONS, Cell, around, cell_named
from prismbox.games.spectrum.components import BLACK, TILE_FACTORS, TILE_SUMMANDS, WHITE
from prismbox.games.spectrum.rules import (
    MAX_BONUS_ROUNDS,
    MODIFY,
    NEW_BOARD,
    STALEMATE_TURNS,
    Phase,
    SpectrumState,
)
from prismbox.games.spectrum.view import PlayerView, SpectrumView, TileView, cell_of, unseen_tiles

if TYPE_CHECKING:
    from prismbox.games.spectrum.game import Spectrum

# Points are given in hundreds, which keeps a tile's value near the size of the other numbers.
POINTS_SCALE = 100

COMPASS = ("east", "north-east", "north-west", "west", "south-west", "south-east")
SIMPLE_ACTIONS = ("pass", "draw", "skip")


class SpectrumEncoding(Encoding["Spectrum", SpectrumView]):
    """The grid has no edge, so a cell is named by a tile that it touches.

    That tile is the cell's anchor. Anchors count the board's tiles in reading order, and slots
    count the hand's tiles in order of name.
    """

    def __init__(self, game: Spectrum) -> None:
        super().__init__(game)
        self._modifiers = list(game.modifier_set)
        self._declarations = ("", *game.matcher.colours)
        colours = (*game.matcher.colours, BLACK, WHITE)
        self._face_width = len(colours) + 1
        self._faces = {
            name: [*(tile.colour == colour for colour in colours), tile.value / POINTS_SCALE]
            for name, tile in game.tile_named.items()
        }
        self._slots = game.starting_hand
        self._anchors = len(game.tile_set)
        places = self._slots * self._anchors * len(DIRECTIONS)
        self._first_in_centre = places * len(self._declarations)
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
                f"place slot {slot} {side} of anchor {anchor}{colour and ' as '}{colour}"
                for slot, anchor, side, colour in product(
                    slots, anchors, COMPASS, self._declarations
                )
            ),
            *(f"place slot {slot} on an empty board" for slot in slots),
            *(f"discard slot {slot}" for slot in slots),
            *(f"put {name} in anchor {at}" for name, at in product(self._modifiers, anchors)),
            *SIMPLE_ACTIONS,
        ]

    def numbered(self, state: SpectrumState, seat: Seat) -> dict[int, str]:
        legal, anchors = state.legal_actions(seat), sorted(state.board)
        if state.phase is MODIFY or legal[0] in SIMPLE_ACTIONS:
            return {self._without_a_tile(action, anchors): action for action in legal}
        slot_of = sorted(tile.name for tile in state.hands[seat]).index
        if state.phase is NEW_BOARD:
            first = self._first_in_centre
            return {first + slot_of(_read_placement(action)[0]): action for action in legal}
        if legal[0].startswith("discard"):
            first = self._first_discard
            return {first + slot_of(action.partition(" ")[2]): action for action in legal}

        # A cell's anchor is the first tile that it touches, so that it has only one number.
        sides = [beside for anchor in anchors for beside in around(anchor)]
        per_slot = self._anchors * len(DIRECTIONS)
        numbered, declarations = {}, self._declarations
        for action in legal:
            tile, cell, declared = _read_placement(action)
            place = slot_of(tile) * per_slot + sides.index(cell)
            numbered[place * len(declarations) + declarations.index(declared)] = action
        return numbered

    def _without_a_tile(self, action: str, anchors: list[Cell]) -> int:
        if action in SIMPLE_ACTIONS:
            return self._first_simple + SIMPLE_ACTIONS.index(action)
        _, name, _, cell = action.split()
        first = self._first_put + self._modifiers.index(name) * self._anchors
        return first + anchors.index(cell_named(cell))

    @cached_property
    def longest(self) -> int:
        """An upper bound: each tile is placed once, and too many idle turns end a round."""
        # A discard may come before a placement, and a modifier chance after it.
        per_tile = STALEMATE_TURNS * self.game.players + 3
        return (self.game.rounds_to_play + MAX_BONUS_ROUNDS) * len(self.game.tile_set) * per_tile

    def parts(self) -> dict[str, Part]:
        game, kinds = self.game, len(self._modifiers)
        players, tiles, seats = game.players, len(game.tile_set), Part((game.players,))
        stack = max(game.stack_for(count) for count in range(2, players + 1))
        values = [abs(tile.value) / POINTS_SCALE for tile in game.tile_set]
        top, points = max(1, *values), sum(values) + 1
        factor = max([1, *(abs(TILE_FACTORS.get(name, 1)) for name in self._modifiers)])
        added = sum(abs(TILE_SUMMANDS.get(name, 0)) for name in game.modifier_set.elements())
        in_a_round = points * factor + added / POINTS_SCALE
        total = game.rounds_to_play * in_a_round * 2 ** game.modifier_set["double-total"]
        return {
            "hand": Part((game.starting_hand, self._face_width), top, -top),
            "stack": Part((stack, self._face_width), top, -top),
            "modifiers": Part((kinds,), game.modifiers_each),
            "tiles": Part((tiles, self._face_width), top, -top),
            "on_board": Part((tiles,)),
            "cells": Part((tiles, 2), tiles, -tiles),
            "beside": Part((tiles, len(DIRECTIONS)), tiles),
            "collector": Part((tiles, players)),
            "placer": Part((tiles, players)),
            "inside": Part((tiles, kinds)),
            "unseen": Part((len(self._faces),), max(game.box.values())),
            "hand_sizes": Part((players,), game.starting_hand),
            "stack_sizes": Part((players,), stack),
            "modifiers_left": Part((players,), game.modifiers_each),
            "collected": Part((players,), points, -points),
            "totals": Part((players,), total, -total),
            "pool_size": Part((1,), tiles),
            "round": Part((1,), game.rounds_to_play + MAX_BONUS_ROUNDS),
            "in_round": seats,
            "dealer": seats,
            "mover": seats,
            "modifier_seat": seats,
            "phase": Part((len(Phase),)),
            "idle_turns": Part((1,), STALEMATE_TURNS * players),
        }

    def fill(self, parts: Parts, view: SpectrumView, seat: Seat) -> None:
        players = [view["players"][each] for each in self.clockwise(seat)]
        self._fill_faces(parts["hand"], players[0]["hand"])
        self._fill_faces(parts["stack"], players[0]["stack"])
        parts["modifiers"][:] = [players[0]["modifiers"].count(name) for name in self._modifiers]
        self._fill_board(parts, view)
        self._fill_face_up(parts, view, players, seat)
        unseen = Counter(unseen_tiles(self.game.tile_set, view))
        parts["unseen"][:] = [unseen[name] for name in self._faces]
        parts["hand_sizes"][:] = [len(player["hand"]) for player in players]
        parts["stack_sizes"][:] = [len(player["stack"]) for player in players]
        parts["modifiers_left"][:] = [len(player["modifiers"]) for player in players]
        parts["totals"][:] = [view["totals"][each] / POINTS_SCALE for each in self.clockwise(seat)]
        parts["pool_size"][0] = view["pool_size"]
        parts["round"][0] = view["round"]
        self.mark(parts["in_round"], view["seats"], seat)
        self.mark(parts["dealer"], [view["dealer"]], seat)
        self.mark(parts["mover"], [view["mover"]], seat)
        self.mark(parts["modifier_seat"], [view["modifier_seat"]], seat)
        parts["phase"][:] = [view["phase"] == phase for phase in Phase]
        parts["idle_turns"][0] = view["idle_turns"]

    def _fill_faces(self, part: Array, names: Iterable[str | None]) -> None:
        for row, name in enumerate(names):
            if name:
                part[row] = self._faces[name]

    def _fill_board(self, parts: Parts, view: SpectrumView) -> None:
        rows = {cell_of(placed): row for row, placed in enumerate(view["board"])}
        parts["on_board"][: len(rows)] = 1
        for cell, row in rows.items():
            parts["cells"][row] = view["board"][row]["cell"]
            parts["beside"][row] = [rows.get(beside, -1) + 1 for beside in around(cell)]

    def _fill_face_up(
        self, parts: Parts, view: SpectrumView, players: list[PlayerView], seat: Seat
    ) -> None:
        """Puts the board's tiles first, so that a tile's row is its number as an anchor."""
        face_up: list[TileView] = [*view["board"]]
        for at, player in enumerate(players):
            pile = player["collected"]
            parts["collector"][len(face_up) : len(face_up) + len(pile), at] = 1
            points = sum(self.game.tile_named[each["tile"]].value for each in pile)
            parts["collected"][at] = points / POINTS_SCALE
            face_up += pile
        self._fill_faces(parts["tiles"], (each["tile"] for each in face_up))
        for row, each in enumerate(face_up):
            if modifier := each["modifier"]:
                self.mark(parts["placer"][row], [modifier["placer"]], seat)
                parts["inside"][row] = [modifier["name"] == name for name in self._modifiers]


@lru_cache(4096)
def _read_placement(action: str) -> tuple[str, Cell, str]:
    tile, _, where = action.removeprefix("place ").partition(" at ")
    cell, _, declared = where.partition(" as ")
    return tile, cell_named(cell), declared
