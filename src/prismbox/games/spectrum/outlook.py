"""How a seat rates its moves: what it collects now, what rivals may take before its next turn,
and what it may take then. Every figure is in points of lead.

The constants were tuned in play between bots.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from math import fsum
from typing import TYPE_CHECKING, NamedTuple

from prismbox.games.spectrum.board import Placement, collected
from prismbox.games.spectrum.components import BLACK, WHITE, Tile
from prismbox.games.spectrum.hexes import Cell
from prismbox.games.spectrum.matching import Board, Tiles
from prismbox.games.spectrum.openings import Group, openings
from prismbox.games.spectrum.prospects import Unseen, turns_ahead
from prismbox.games.spectrum.stakes import Odds, Stake, Stakes
from prismbox.games.spectrum.view import SpectrumView, board_of

if TYPE_CHECKING:
    from prismbox.games.spectrum.game import Spectrum

# How often a rival who could collect a group does so.
TAKEN = 0.6
# How often an opening that is not taken survives each rival after the first.
UNSPOILT = 0.6
# The usual value of the tile that completes a group, and of the best group in a honeycomb.
LAST_TILE = 30
HONEYCOMB = 90
# How often a tile is collected at some later time, given enough turns.
IN_THE_END = 0.55
ENOUGH_TURNS = 4
# What a tile is worth in the hand. A coloured one is worth this part of its value.
KEEPING = {BLACK: 35, WHITE: -20}
KEEPING_PART = 0.4
# A later chance may be expected to give this part of a modifier's effect on a high tile.
BY_WAITING = 0.4
HIGH_TILE = 70


class Style(NamedTuple):
    """How far a player thinks beyond its next turn."""

    stakes: type[Stakes] = Stakes
    # It expects to get a tile that it knows to be good this many times as often as each rival.
    eagerness: float = 1
    minds_its_hand: bool = False
    # It expects rivals to count this part of a modified tile's value.
    rivals_count: float = 1


class Outlook:
    def __init__(
        self, game: Spectrum, view: SpectrumView, odds: Mapping[Cell, Odds], style: Style
    ) -> None:
        """For the seat to act. `odds` are its beliefs about the modifiers on the board."""
        self._game, self._view, self._style = game, view, style
        seat, named = view["to_act"][0], game.tile_named
        self.board = board_of(view, named)
        self.hand = [named[name] for name in view["players"][seat]["hand"] if name]
        self.turns = turns_ahead(view)
        self._unseen = Unseen(game, view)
        self._stakes = stakes = style.stakes(game, view, self.turns.own)
        self._stake_in = {cell: stakes.plain(tile.value) for cell, tile in self.board.items()}
        for cell in odds:
            self._stake_in[cell] = stakes.expected(self.board[cell].value, odds[cell])
        self._later_in = {cell: self._later(self._stake_in[cell]) for cell in odds}

    def placing(self, placement: Placement) -> float:
        board = {**self.board, placement.cell: placement.tile}
        stakes = {**self._stake_in, placement.cell: self._stakes.plain(placement.tile.value)}
        taken = collected(board, placement)
        for cell in taken:
            del board[cell]
        hand = self.hand[:]
        hand.remove(placement.tile)
        now = fsum(stakes[cell][0] for cell in taken)
        if self._style.minds_its_hand:
            now += fsum(map(self._keeping, hand))
        if not board and self._view["pool_size"] and self.turns.before:
            return now + self._stakes.plain(HONEYCOMB)[1]
        groups = openings(board, self._game.fit)
        return now + self._leaving(board, groups, hand, stakes, self._later_in)

    def modifying(self, name: str, cell: Cell) -> float:
        """The gain over passing, and keeping the modifier for a later chance."""
        stake = self._stakes.modified(self.board[cell].value, name)
        stakes = {**self._stake_in, cell: stake}
        later = {**self._later_in, cell: self._later(stake)}
        after = self._leaving(self.board, self.openings, self.hand, stakes, later)
        return after - self._as_it_is - self._waiting(name)

    @cached_property
    def openings(self) -> dict[Group, Tiles]:
        return openings(self.board, self._game.fit)

    @cached_property
    def _as_it_is(self) -> float:
        return self._leaving(self.board, self.openings, self.hand, self._stake_in, self._later_in)

    def _leaving(
        self,
        board: Board,
        groups: Mapping[Group, Tiles],
        hand: Sequence[Tile],
        stakes: Mapping[Cell, Stake],
        later: Mapping[Cell, float],
    ) -> float:
        """The worth of handing this board on."""
        takers: dict[Cell, Tiles] = {}
        part = self._style.rivals_count
        for group, tiles in groups.items():
            looks = fsum([board[cell].value * (part if cell in later else 1) for cell in group])
            if looks + LAST_TILE > 0:
                for cell in group:
                    takers[cell] = takers.get(cell, 0) | tiles

        terms, stays = [], dict.fromkeys(board, 1.0)
        held_by_rival = min(self._game.starting_hand, self.turns.own + 1)
        for cell, tiles in takers.items():
            chance = TAKEN * self._unseen.chance_of(tiles, held_by_rival)
            for rival in self.turns.before:
                terms.append(stays[cell] * chance * stakes[cell][rival])
                stays[cell] *= 1 - chance
        terms += [stays[cell] * worth for cell, worth in later.items() if cell in board]

        best = 0.0
        for group, tiles in groups.items() if self.turns.own else ():
            values = [tile.value for tile in hand if self._game.fit.bits[tile.name] & tiles]
            held = 1 if values else self._unseen.chance_of(tiles, self.turns.draws)
            gain = fsum([stakes[cell][0] - later.get(cell, 0) for cell in group])
            gain += max(values, default=LAST_TILE)
            best = max(best, gain * held * min([stays[cell] for cell in group]))
        return fsum(terms) + best * UNSPOILT ** len(self.turns.before[1:])

    def _later(self, stake: Stake) -> float:
        """The worth of a modified tile that outlasts the next turns, to one who can shun it."""
        own, *rivals = stake
        share = self._style.eagerness / (self._style.eagerness + len(rivals)) if own > 0 else 0
        odds = IN_THE_END * min(self.turns.own / ENOUGH_TURNS, 1)
        return odds * (share * own + (1 - share) * fsum(rivals) / len(rivals))

    def _keeping(self, tile: Tile) -> float:
        use, left_over = KEEPING.get(tile.colour, KEEPING_PART * tile.value), self.turns.left_over
        return (1 - left_over) * use - left_over * abs(tile.value)

    def _waiting(self, name: str) -> float:
        plain, modified = self._stakes.plain(HIGH_TILE), self._stakes.modified(HIGH_TILE, name)
        own, *rivals = (new - old for new, old in zip(modified, plain, strict=True))
        chances = min(max(self.turns.own - 1, 0) / ENOUGH_TURNS, 1)
        return BY_WAITING * chances * max(own, fsum(rivals) / len(rivals))
