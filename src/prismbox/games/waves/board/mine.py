"""Which mines are legal (rule 4), and drawing one uniformly (13)."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from random import Random
from typing import Any

from prismbox.engine.errors import BadInput, no_such, quoted
from prismbox.games.waves.board.geometry import Placement, placement_list, placements, shape_with
from prismbox.games.waves.components import PIECES, Point

Mine = tuple[Placement, ...]
MineData = dict[str, list[list[int]]]  # each piece's corners, as users give them


def is_legal(mine: Sequence[Placement]) -> bool:
    """Returns whether the pieces break no rule. Adding a piece can never mend a broken one."""
    taken = 0
    for placement in mine:
        if taken & placement.footprint:
            return False
        taken |= placement.footprint
    return not any(_is_hidden(placement, taken) for placement in mine)


def _is_hidden(placement: Placement, taken: int) -> bool:
    return all(map(taken.__and__, placement.approaches))


def broken_rules(mine: Sequence[Placement]) -> list[str]:
    broken = []
    for one, other in combinations(mine, 2):
        if one.footprint & other.footprint:
            fault = "overlap" if _overlap(one, other) else "share a stretch of edge"
            broken.append(f"{one.piece} and {other.piece} {fault}")
    taken = 0
    for placement in mine:
        taken |= placement.footprint
    hidden = [placement.piece for placement in mine if _is_hidden(placement, taken)]
    return broken + [f"{piece} is hidden: no wave meets it first" for piece in hidden]


def _overlap(one: Placement, other: Placement) -> bool:
    return any(sides & other.sides.get(cell, frozenset()) for cell, sides in one.sides.items())


def next_places(begun: Mine, piece: str) -> list[Placement]:
    """Returns the places of the piece that keep a legal mine legal."""
    taken = 0
    for placement in begun:
        taken |= placement.footprint
    places = [each for each in placement_list(piece) if not taken & each.footprint]
    for placement in begun:
        # Nothing can hide a piece at the edge, or block all of its ways in and miss the first.
        ways = [approach for approach in placement.approaches if not approach & taken]
        if ways[0]:
            places = [
                each
                for each in places
                if not (ways[0] & each.footprint and _is_hidden(placement, taken | each.footprint))
            ]
    return [each for each in places if not (each.approaches[0] & taken and _is_hidden(each, taken))]


def try_completing(begun: Mine, pieces: Sequence[str], rng: Random) -> Mine | None:
    """Places the other pieces at random, and returns the mine if it is legal."""
    mine = (*begun, *(rng.choice(placement_list(piece)) for piece in pieces[len(begun) :]))
    return mine if is_legal(mine) else None


def random_mine(pieces: Sequence[str], rng: Random) -> Mine:
    """Draws a mine, with every legal one equally likely."""
    while not (mine := try_completing((), pieces, rng)):
        pass
    return mine


def as_data(mine: Iterable[Placement]) -> MineData:
    return {each.piece: [list(corner) for corner in each.corners] for each in mine}


def read_pieces(data: Any) -> tuple[Mine, list[str]]:
    """Returns the pieces that lie on the grid, in the rulebook's order, and the others' faults."""
    if not isinstance(data, Mapping):
        raise BadInput(f"A mine maps piece names to corners, and {quoted(data)} does not.")
    for piece in data:
        if piece not in PIECES:
            raise BadInput(no_such("piece", piece, PIECES))
    mine, faults = [], []
    for piece in (piece for piece in PIECES if piece in data):
        corners = _read_corners(piece, data[piece])
        if placement := placements(piece).get(tuple(sorted(corners))):
            mine.append(placement)
        elif shape_with(piece, corners) is None:
            faults.append(f"{piece} is not its proper shape")
        elif any(x % 1 or y % 1 for x, y in corners):
            faults.append(f"{piece} does not have its corners on grid points")
        else:
            faults.append(f"{piece} is not inside the grid")
    return tuple(mine), faults


def _read_corners(piece: str, corners: Any) -> list[Point]:
    try:
        # Adding a float rejects text, and integers too large to compare with fractions.
        return [(x + 0.0, y + 0.0) for x, y in corners]
    except (OverflowError, TypeError, ValueError):
        raise BadInput(
            f"The corners of {piece} should be [x, y] pairs: {quoted(corners)}."
        ) from None


def from_data(data: Any) -> Mine:
    mine, faults = read_pieces(data)
    if faults:
        raise BadInput(f"In this mine, {faults[0]}.")
    return mine


def whole_mine(data: Any, pieces: Sequence[str]) -> Mine:
    """Returns a legal mine of exactly these pieces, or raises BadInput."""
    mine = from_data(data)
    if set(data) != set(pieces):
        raise BadInput(f"This game's mine has exactly these pieces: {', '.join(pieces)}.")
    if broken := broken_rules(mine):
        raise BadInput(f"In this mine, {broken[0]}.")
    return mine
