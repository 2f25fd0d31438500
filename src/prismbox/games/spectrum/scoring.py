"""A round's score (rules 24–26)."""

from collections.abc import Iterable, Mapping, Sequence
from math import prod, trunc
from typing import NamedTuple, TypedDict

from prismbox.engine.data import Seat
from prismbox.games.spectrum.components import Tile, modified_value

# Powers of two, which floats hold exactly.
TOTAL_FACTORS = {"double-total": 2, "half-total": 0.5}
# How many seats clockwise each of these sends its tile.
PASSES = {"pass-left": 1, "pass-right": -1}


class Modifier(NamedTuple):
    name: str
    placer: Seat


class Collected(NamedTuple):
    tile: Tile
    modifier: Modifier | None = None


class ScoredTile(TypedDict):
    tile: str
    modifier: str | None
    collector: Seat
    points: int


class Tally(TypedDict):
    """One seat's score for a round. Its tiles are those that it holds after any passing."""

    seat: Seat
    tiles: list[ScoredTile]
    left: list[str]  # the tiles that it never played
    penalty: int
    points: int


def tallies(
    seats: Sequence[Seat],
    collected: Sequence[Iterable[Collected]],
    left: Mapping[Seat, Sequence[Tile]],
) -> list[Tally]:
    """Returns each seat's score with its working. `seats` are those in the round, clockwise."""
    tiles: dict[Seat, list[ScoredTile]] = {seat: [] for seat in seats}
    for at, seat in enumerate(seats):
        for tile, modifier in collected[seat]:
            name = modifier.name if modifier else ""
            owner = seats[(at + PASSES.get(name, 0)) % len(seats)]
            points = modified_value(tile.value, name)
            tiles[owner].append(
                {"tile": tile.name, "modifier": name or None, "collector": seat, "points": points}
            )
    return [_tally(seat, tiles[seat], left[seat]) for seat in seats]


def total_factor(tiles: Iterable[ScoredTile]) -> float:
    return prod(TOTAL_FACTORS.get(each["modifier"] or "", 1) for each in tiles)


def points_of(tiles: Sequence[ScoredTile], penalty: int) -> int:
    return trunc((sum(each["points"] for each in tiles) - penalty) * total_factor(tiles))


def _tally(seat: Seat, tiles: list[ScoredTile], left: Sequence[Tile]) -> Tally:
    penalty = sum(abs(tile.value) for tile in left)
    return {
        "seat": seat,
        "tiles": tiles,
        "left": sorted(tile.name for tile in left),
        "penalty": penalty,
        "points": points_of(tiles, penalty),
    }
