"""Positions laid out by hand. `r10` is the red 10, `k` a black and `w` a white."""

import prismbox
from prismbox.engine.chance import Chance
from prismbox.games.spectrum.board import cell_at
from prismbox.games.spectrum.components import COLOURS, TILE_SETS

NAMES = {colour[0]: colour for colour in COLOURS}
STANDARD = {tile.name: tile for tile in TILE_SETS["standard"]}


def tile(code):
    name = {"k": "black 0", "w": "white -100"}.get(code) or f"{NAMES[code[0]]} {code[1:]}"
    return STANDARD[name]


def tiles(codes):
    return tuple(tile(code) for code in codes.split())


def row(codes, r=0):
    """Tiles from 0,r eastward. A dot is a gap."""
    return {cell_at(q, r): tile(code) for q, code in enumerate(codes.split()) if code != "."}


def table(board, *hands, stacks=(), pool="", modifiers=(), **options):
    """Seat 0 is to place. Unless told otherwise, a second seat holds a tile that fits nothing."""
    hands = hands if len(hands) > 1 else (*hands, "p70")
    state = prismbox.load("spectrum", players=len(hands), **options).blank()
    state.chance = Chance(1)
    state.round, state.seats, state.acting = 1, tuple(range(len(hands))), (0,)
    state.dealer = len(hands) - 1
    state.board = row(board) if isinstance(board, str) else dict(board)
    state.hands = [tiles(hand) for hand in hands]
    state.stacks[: len(stacks)] = [tiles(stack) for stack in stacks]
    state.modifiers[: len(modifiers)] = [tuple(names.split()) for names in modifiers]
    state.pool = tiles(pool)
    return state


def at(code, cell, declared=""):
    return f"place {tile(code).name} at {cell}" + (declared and f" as {declared}")


def taken(state, seat=0):
    return sorted(each.tile for each in state.collected[seat])


def sorted_tiles(codes):
    return sorted(tiles(codes))
