"""What the seat to act can count on: the turns that are left, and the tiles it has not seen."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from prismbox.games.spectrum.components import BLACK
from prismbox.games.spectrum.matching import Tiles
from prismbox.games.spectrum.rules import MODIFY
from prismbox.games.spectrum.view import SpectrumView, unseen_tiles

if TYPE_CHECKING:
    from prismbox.games.spectrum.game import Spectrum

# About how many turns a player will yet lose by being stuck.
STUCK = 0.3


class Turns(NamedTuple):
    """After the present decision, if everyone places a tile on each turn."""

    own: int
    before: range  # who moves before the seat does, in seats clockwise from it
    draws: int  # the tiles that it draws before then
    left_over: float  # the part of its tiles that it will not get to place


def turns_ahead(view: SpectrumView) -> Turns:
    seat, seats, players = view["to_act"][0], view["seats"], view["players"]
    first = seats.index(view["mover"]) + 1
    order = seats[first:] + seats[:first]
    held = [len(players[each]["hand"]) + len(players[each]["stack"]) for each in order]
    own, is_placing = order.index(seat), view["phase"] != MODIFY
    held[own] -= is_placing
    out = held.index(min(held))
    turns = max(held[out] - (out < own), 0)
    movers = own if turns else out + 1 if held[out] else 0
    return Turns(
        turns,
        range(len(order) - own, len(order))[:movers],
        int(is_placing and bool(players[seat]["stack"])),
        min((held[own] - turns + STUCK) / max(held[own], 1), 1),
    )


class Unseen:
    def __init__(self, game: Spectrum, view: SpectrumView) -> None:
        tiles = [game.tile_named[name] for name in unseen_tiles(game.tile_set, view)]
        self._count = len(tiles)
        copies = Counter(tile for tile in tiles if tile.is_coloured)
        # Copies of a tile share a bit, so there is a set for each further copy.
        self._coloured = [
            game.fit.bits_of(tile for tile in copies if copies[tile] > further)
            for further in range(max(copies.values(), default=0))
        ]
        self._blacks = sum(tile.colour == BLACK for tile in tiles)
        self._any_black = game.fit.any_black

    def chance_of(self, tiles: Tiles, draws: int) -> float:
        """That so many unseen tiles include one of these, none of which is white."""
        count = self._blacks if tiles & self._any_black else 0
        for coloured in self._coloured:
            count += (tiles & coloured).bit_count()
        none = 1.0
        for drawn in range(min(draws, self._count)):
            none *= max(1 - count / (self._count - drawn), 0)
        return 1 - none
