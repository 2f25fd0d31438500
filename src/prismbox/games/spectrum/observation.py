"""What a seat knows, as numbers for learning agents. See `docs/researchers/environments.md`."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import repeat
from typing import TYPE_CHECKING

import numpy as np

from prismbox.engine.data import Seat
from prismbox.engine.hooks.encoding import FLOAT, Array, Memo, Part, packed
from prismbox.games.spectrum.board import DIRECTIONS, Cell, around, coordinates
from prismbox.games.spectrum.components import BLACK, TILE_FACTORS, TILE_SUMMANDS, WHITE, Tile
from prismbox.games.spectrum.rules import MAX_BONUS_ROUNDS, STALEMATE_TURNS, Phase, SpectrumState
from prismbox.games.spectrum.scoring import Collected, Modifier

if TYPE_CHECKING:
    from prismbox.games.spectrum.encoding import SpectrumEncoding
    from prismbox.games.spectrum.game import Spectrum

# Points are given in hundreds, which keeps a tile's value near the size of the other numbers.
POINTS_SCALE = 100
SIDES = len(DIRECTIONS)
ZERO, ONE = packed([0]), packed([1])
PHASES = {phase: packed(each is phase for each in Phase) for phase in Phase}

Counts = int  # of each kind of tile, in a byte of its own, so that one sum adds them all
Viewer = tuple[Seat, bool]  # a seat, and whether the match is over, which shows it everything
join = b"".join


def parts_of(game: Spectrum) -> dict[str, Part]:
    players, tiles, seats = game.players, len(game.tile_set), Part((game.players,))
    kinds, face = len(game.modifier_set), len(game.matcher.colours) + 3
    stack = max(game.stack_for(count) for count in range(2, players + 1))
    values = [abs(tile.value) / POINTS_SCALE for tile in game.tile_set]
    top, points = max(1, *values), sum(values) + 1
    factor = max([1, *(abs(TILE_FACTORS.get(name, 1)) for name in game.modifier_set)])
    added = sum(abs(TILE_SUMMANDS.get(name, 0)) for name in game.modifier_set.elements())
    in_a_round = points * factor + added / POINTS_SCALE
    total = game.rounds_to_play * in_a_round * 2 ** game.modifier_set["double-total"]
    return {
        "hand": Part((game.starting_hand, face), top, -top),
        "stack": Part((stack, face), top, -top),
        "modifiers": Part((kinds,), game.modifiers_each),
        "tiles": Part((tiles, face), top, -top),
        "on_board": Part((tiles,)),
        "cells": Part((tiles, 2), tiles, -tiles),
        "beside": Part((tiles, SIDES), tiles),
        "collector": Part((tiles, players)),
        "placer": Part((tiles, players)),
        "inside": Part((tiles, kinds)),
        "unseen": Part((len(game.tile_named),), max(game.box.values())),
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


@dataclass(slots=True)
class Anchors:
    """The board's tiles in reading order, with their packed rows."""

    board: dict[Cell, Tile]
    cells: list[Cell]
    sides: list[Cell]  # the six cells around each
    faces: bytes
    counts: Counts
    coordinates: bytes
    beside: bytes


@dataclass(slots=True)
class Pile:
    """The tiles that one seat has collected."""

    tiles: tuple[Collected, ...]
    faces: bytes
    counts: Counts
    points: float
    modifiers: list[Modifier | None]
    shown: dict[Viewer, tuple[bytes, bytes]]  # its rows of `placer` and `inside`


class Observer:
    """Most moves change neither the board nor a pile, so it keeps what it last made of them."""

    def __init__(self, encoding: SpectrumEncoding) -> None:
        game = encoding.game
        self._size, self._marks, self._turned = encoding.size, encoding.marks, encoding.turned
        self._clockwise = encoding.clockwise
        self._seats = [encoding.marks[0][seat] for seat in range(game.players)]
        colours = (*game.matcher.colours, BLACK, WHITE)
        self._faces = {
            name: packed([*(tile.colour == each for each in colours), tile.value / POINTS_SCALE])
            for name, tile in game.tile_named.items()
        }
        self._blank_face = ZERO * (len(colours) + 1)
        self._counts = {name: 1 << 8 * at for at, name in enumerate(game.tile_named)}
        self._box = sum(self._counts[tile.name] for tile in game.tile_set)
        self._from_one = [packed([row + 1]) for row in range(len(game.tile_set))]
        self._modifiers: Memo[tuple[str, ...], bytes] = Memo(
            lambda held: packed(map(held.count, game.modifier_set))
        )
        self._inside = {name: self._modifiers[name,] for name in game.modifier_set}
        self._empty = self._modifiers[()]
        self._pack = encoding.packer(
            *("unseen", "hand_sizes", "stack_sizes", "modifiers_left", "collected"),
            *("pool_size", "round", "idle_turns"),
        )
        self._anchors = Anchors({}, [], [], b"", 0, b"", b"")
        self._piles = [self._read_pile(())] * game.players

    def observe(self, state: SpectrumState, seat: Seat) -> Array:
        faces, counts, is_open = self._faces, self._counts, not state.acting
        turned, marks, anchors = self._turned[seat], self._marks[seat], self.anchors(state.board)
        unseen, hand, stack = self._box - anchors.counts, b"", b""
        for tile in sorted(state.hands[seat]):
            hand += faces[tile.name]
            unseen -= counts[tile.name]
        if is_open or state.discarded[seat]:
            stack, seen = self._remembered(state, seat, is_open)
            unseen -= seen

        # The board's tiles come first, so that a tile's row is its number as an anchor.
        viewer, on_board, modifiers = (seat, is_open), len(anchors.cells), state.board_modifiers
        tiles, collectors, points = anchors.faces, marks[None] * on_board, []
        placers, insides = self._modifier_rows(map(modifiers.get, anchors.cells), viewer)
        for row, owner in enumerate(self._clockwise[seat]):
            pile = self._piles[owner]
            if pile.tiles is not state.collected[owner]:
                pile = self._piles[owner] = self._read_pile(state.collected[owner])
            points.append(pile.points)
            if pile.tiles:
                if viewer not in pile.shown:
                    pile.shown[viewer] = self._modifier_rows(pile.modifiers, viewer)
                placed, inside = pile.shown[viewer]
                tiles += pile.faces
                collectors += self._seats[row] * len(pile.tiles)
                placers += placed
                insides += inside
                unseen -= pile.counts

        observation = np.empty(self._size, FLOAT)
        self._pack(
            observation,
            0,
            self._seats[seat],
            marks[state.acting],
            hand,
            stack,
            self._modifiers[state.modifiers[seat]],
            tiles,
            ONE * on_board,
            anchors.coordinates,
            anchors.beside,
            collectors,
            placers,
            insides,
            *unseen.to_bytes(len(counts), "little"),
            *map(len, turned(state.hands) + turned(state.stacks) + turned(state.modifiers)),
            *points,
            _packed_points(turned(state.totals)),
            len(state.pool),
            state.round,
            marks[state.seats],
            marks[state.dealer],
            marks[state.mover],
            marks[state.modifier_seat],
            PHASES[state.phase],
            state.idle_turns,
        )
        return observation

    def anchors(self, board: dict[Cell, Tile]) -> Anchors:
        if (anchors := self._anchors).board != board:
            cells, faces, counts, places, from_one = sorted(board), b"", 0, b"", {}
            sides: list[Cell] = []
            for row, cell in enumerate(cells):
                name = board[cell].name
                faces += self._faces[name]
                counts += self._counts[name]
                places += _packed_coordinates(cell)
                sides += around(cell)
                from_one[cell] = self._from_one[row]
            beside = join(map(from_one.get, sides, repeat(ZERO)))
            anchors = Anchors(board.copy(), cells, sides, faces, counts, places, beside)
            self._anchors = anchors
        return anchors

    def _read_pile(self, tiles: tuple[Collected, ...]) -> Pile:
        faces, counts, points, modifiers = b"", 0, 0, []
        for tile, modifier in tiles:
            faces += self._faces[tile.name]
            counts += self._counts[tile.name]
            points += tile.value
            modifiers.append(modifier)
        return Pile(tiles, faces, counts, points / POINTS_SCALE, modifiers, {})

    def _modifier_rows(
        self, modifiers: Iterable[Modifier | None], viewer: Viewer
    ) -> tuple[bytes, bytes]:
        seat, is_open = viewer
        marks, placers, insides = self._marks[seat], b"", b""
        nobody, nothing = marks[None], self._empty
        for modifier in modifiers:
            if modifier:
                name, placer = modifier
                placers += marks[placer]
                insides += self._inside[name] if placer == seat or is_open else nothing
            else:
                placers += nobody
                insides += nothing
        return placers, insides

    def _remembered(self, state: SpectrumState, seat: Seat, is_open: bool) -> tuple[bytes, Counts]:
        """Returns the seat's stack, and the tiles that it knows there or, at the end, in any."""
        stack = state.stacks[seat]
        hidden = 0 if is_open else max(len(stack) - state.discarded[seat], 0)
        names = [tile.name for tile in stack[hidden:]]
        faces = self._blank_face * hidden + join(map(self._faces.__getitem__, names))
        for rival in self._clockwise[seat][1:] if is_open else ():
            names += [tile.name for tile in state.hands[rival] + state.stacks[rival]]
        return faces, sum(map(self._counts.__getitem__, names))


@lru_cache(1024)
def _packed_coordinates(cell: Cell) -> bytes:
    return packed(coordinates(cell))


@lru_cache(1024)
def _packed_points(points: tuple[int, ...]) -> bytes:
    return packed(each / POINTS_SCALE for each in points)
