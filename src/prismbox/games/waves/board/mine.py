"""Which mines are legal (rule 4), and drawing one uniformly (13)."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from random import Random
from typing import Any

from prismbox.engine.errors import BadInput, quoted, suggestion
from prismbox.engine.messages import Message, sentences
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


def broken_rules(mine: Sequence[Placement]) -> list[Message]:
    """Words each fault as a clause, which names pieces by their ids. `is_legal` is far quicker."""
    pairs = (pair for pair in combinations(mine, 2) if pair[0].footprint & pair[1].footprint)
    taken = _footprint(mine)
    return [_clash(*pair) for pair in pairs] + [
        Message("[a fault] {gem, gem} is hidden: no wave meets it first", gem=each.piece)
        for each in mine
        if _is_hidden(each, taken)
    ]


def _footprint(mine: Iterable[Placement]) -> int:
    taken = 0
    for placement in mine:
        taken |= placement.footprint
    return taken


def _clash(one: Placement, other: Placement) -> Message:
    gems = [one.piece, other.piece]
    if _overlap(one, other):
        return Message("[a fault of two gems] {gems, gem} overlap", gems=gems)
    return Message("[a fault of two gems] {gems, gem} share a stretch of edge", gems=gems)


def _overlap(one: Placement, other: Placement) -> bool:
    return any(sides & other.sides.get(cell, frozenset()) for cell, sides in one.sides.items())


def next_places(begun: Mine, piece: str) -> list[Placement]:
    """Returns the places of the piece that keep a legal mine legal."""
    taken = _footprint(begun)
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


def read_pieces(data: Any) -> tuple[Mine, list[Message]]:
    """Returns the pieces that lie on the grid, in the rulebook's order, and the others' faults."""
    if not isinstance(data, Mapping):
        raise BadInput(f"A mine maps piece names to corners, and {quoted(data)} does not.")
    for piece in data:
        if piece not in PIECES:
            unknown = Message("There is no piece {given, label}.", given=quoted(piece))
            raise BadInput(sentences(unknown, suggestion(piece, PIECES)))
    mine, faults = [], []
    for piece in (piece for piece in PIECES if piece in data):
        corners = _read_corners(piece, data[piece])
        if placement := placements(piece).get(tuple(sorted(corners))):
            mine.append(placement)
        elif shape_with(piece, corners) is None:
            faults.append(Message("[a fault] {gem, gem} is not its proper shape", gem=piece))
        elif any(x % 1 or y % 1 for x, y in corners):
            faults.append(
                Message("[a fault] {gem, gem} does not have its corners on grid points", gem=piece)
            )
        else:
            faults.append(Message("[a fault] {gem, gem} is not inside the grid", gem=piece))
    return tuple(mine), faults


def _read_corners(piece: str, corners: Any) -> list[Point]:
    try:
        # Adding a float rejects text, and integers too large to compare with fractions.
        return [(x + 0.0, y + 0.0) for x, y in corners]
    except (OverflowError, TypeError, ValueError):
        wrong = Message(
            "The corners of {gem, gem} should be [x, y] pairs: {given, label}.",
            gem=piece,
            given=quoted(corners),
        )
        raise BadInput(wrong) from None


def _bad_mine(fault: Message) -> BadInput:
    return BadInput(Message("[the fault may follow a colon] In this mine, {fault}.", fault=fault))


def from_data(data: Any) -> Mine:
    mine, faults = read_pieces(data)
    if faults:
        raise _bad_mine(faults[0])
    return mine


def whole_mine(data: Any, pieces: Sequence[str]) -> Mine:
    """Returns a legal mine of exactly these pieces, or raises BadInput."""
    mine = from_data(data)
    if set(data) != set(pieces):
        raise BadInput(
            Message("This game's mine has exactly these pieces: {gems, gem, commas}.", gems=pieces)
        )
    if broken := broken_rules(mine):
        raise _bad_mine(broken[0])
    return mine
