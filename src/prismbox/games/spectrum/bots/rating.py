"""Rates a seat's moves, in points of lead.

A rating adds what the seat collects now, what rivals may take before its next turn, and what it may
take then. The constants were tuned in play between bots.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from math import fsum
from typing import TYPE_CHECKING, NamedTuple

from prismbox.games.spectrum.board import (
    Board,
    Cell,
    Matcher,
    Placement,
    TileBits,
    around,
    collected,
    connected,
)
from prismbox.games.spectrum.bots.payoffs import Payoff, Payoffs, Weights
from prismbox.games.spectrum.components import BLACK, WHITE, Tile
from prismbox.games.spectrum.rules import MODIFY
from prismbox.games.spectrum.view import SpectrumView, board_of, unseen_tiles

if TYPE_CHECKING:
    from prismbox.games.spectrum.game import Spectrum


# About how many turns a player will yet lose by being stuck.
TURNS_LOST_STUCK = 0.3
# How often a rival who could collect a group does so.
RIVAL_COLLECTS = 0.6
# The chance that a group, if nobody collects it, is still collectable after each further rival.
GROUP_SURVIVES = 0.6
# The usual value of the tile that completes a group, and of the best group in a honeycomb.
COMPLETING_TILE = 30
HONEYCOMB_VALUE = 90
# The chance that a tile is collected some time later, if the seat has MANY_TURNS left.
COLLECTED_LATER = 0.55
MANY_TURNS = 4
# What a black or a white is worth in the hand. A coloured tile is worth HAND_SHARE of its value.
HAND_VALUES = {BLACK: 35, WHITE: -20}
HAND_SHARE = 0.4
# A modifier that is kept for later is worth this share of its effect on a HIGH_TILE.
LATER_CHANCE_SHARE = 0.4
HIGH_TILE = 70

Group = frozenset[Cell]


class TurnsAhead(NamedTuple):
    """The rest of the round after this decision, if everyone places a tile on each turn."""

    own: int  # how many more turns the seat gets
    before: range  # the rivals who move before its next turn, in seats clockwise from it
    draws: int  # how many tiles it draws before then
    unplayed_share: float  # the share of its tiles that it will not get to place


def turns_ahead(view: SpectrumView) -> TurnsAhead:
    seat, seats, players = view["to_act"][0], view["seats"], view["players"]
    first = seats.index(view["mover"]) + 1
    order = seats[first:] + seats[:first]
    held = [len(players[each]["hand"]) + len(players[each]["stack"]) for each in order]
    own, is_placing = order.index(seat), view["phase"] != MODIFY
    held[own] -= is_placing
    finisher = held.index(min(held))  # who runs out first, and so ends the round
    turns = max(held[finisher] - (finisher < own), 0)
    movers = own if turns else finisher + 1 if held[finisher] else 0
    return TurnsAhead(
        turns,
        range(len(order) - own, len(order))[:movers],
        int(is_placing and bool(players[seat]["stack"])),
        min((held[own] - turns + TURNS_LOST_STUCK) / max(held[own], 1), 1),
    )


class UnseenTiles:
    def __init__(self, game: Spectrum, view: SpectrumView) -> None:
        tiles = [game.tile_named[name] for name in unseen_tiles(game.tile_set, view)]
        self._count = len(tiles)
        copies = Counter(tile for tile in tiles if tile.is_coloured)
        # Copies of a tile share a bit. So set n holds the tiles with more than n copies unseen.
        self._coloured = [
            game.matcher.bits_of(tile for tile in copies if copies[tile] > n)
            for n in range(max(copies.values(), default=0))
        ]
        self._blacks = sum(tile.colour == BLACK for tile in tiles)
        self._any_black = game.matcher.any_black

    def chance_of(self, tiles: TileBits, draws: int) -> float:
        """Returns the chance that `draws` unseen tiles include one of `tiles`, ignoring whites."""
        count = self._blacks if tiles & self._any_black else 0
        for coloured in self._coloured:
            count += (tiles & coloured).bit_count()
        chance_of_none = 1.0
        for drawn in range(min(draws, self._count)):
            chance_of_none *= max(1 - count / (self._count - drawn), 0)
        return 1 - chance_of_none


def collectable_groups(board: Board, matcher: Matcher) -> dict[Group, TileBits]:
    """Returns each group that one more tile would collect, with the tiles that would.

    It is rough: a tile that joins a colour and a number at once is counted separately for each.
    """
    cells_by_trait: dict[str | int, list[Cell]] = defaultdict(list)
    for cell, tile in board.items():
        cells_by_trait[tile.colour].append(cell)
        if tile.is_coloured:
            cells_by_trait[tile.value].append(cell)
    whites = cells_by_trait.pop(WHITE, [])
    if blacks := cells_by_trait.pop(BLACK, []):
        for colour in matcher.colours:
            cells_by_trait[colour] += blacks

    beside_whites = {beside for cell in whites for beside in around(cell)}
    fitting = matcher.open_cells(board)
    found: dict[Group, TileBits] = {}
    for trait, cells in cells_by_trait.items():
        if len(cells) >= matcher.group_size - 1:
            for cell, group in _completing_cells(cells, matcher.group_size).items():
                if tiles := fitting.get(cell, 0) & matcher.by_trait[trait]:
                    if cell in beside_whites or not beside_whites.isdisjoint(group):
                        group = _with_whites(board, group, cell)
                    found[group] = found.get(group, 0) | tiles
    return found


def _completing_cells(cells: list[Cell], group_size: int) -> dict[Cell, Group]:
    """Returns each cell where another such tile would make a group, with the cells it joins."""
    joined: dict[Cell, Group] = {}
    unvisited = cells[:]
    while unvisited:
        cluster = [unvisited.pop()]
        for cell in cluster:
            for beside in around(cell):
                if beside in unvisited:
                    unvisited.remove(beside)
                    cluster.append(beside)
        members = frozenset(cluster)
        for cell in cluster:
            for beside in around(cell):
                joined[beside] = joined[beside] | members if beside in joined else members
    return {cell: group for cell, group in joined.items() if len(group) >= group_size - 1}


def _with_whites(board: Board, group: Group, cell: Cell) -> Group:
    return frozenset(connected(board, [cell, *group], lambda tile: tile.colour == WHITE) - {cell})


class Style(NamedTuple):
    """The settings in which the medium and expert bots' ratings differ."""

    payoffs: type[Payoffs] = Payoffs
    # It expects to get a tile that it knows to be good this many times as often as each rival.
    eagerness: float = 1
    # Whether it counts the worth of the tiles that stay in its hand.
    values_hand: bool = False
    # It expects rivals to count only this share of a modified tile's value.
    rival_discount: float = 1


class Rater:
    def __init__(
        self, game: Spectrum, view: SpectrumView, odds: Mapping[Cell, Weights], style: Style
    ) -> None:
        """Rates for the seat to act. `odds` are its beliefs about the modifiers on the board."""
        self._game, self._view, self._style = game, view, style
        seat, named = view["to_act"][0], game.tile_named
        self.board = board_of(view, named)
        self.hand = [named[name] for name in view["players"][seat]["hand"] if name]
        self.turns = turns_ahead(view)
        self._unseen = UnseenTiles(game, view)
        self._payoffs = payoffs = style.payoffs(game, view, self.turns.own)
        self._payoff_at = {cell: payoffs.of_plain(tile.value) for cell, tile in self.board.items()}
        for cell in odds:
            self._payoff_at[cell] = payoffs.expected(self.board[cell].value, odds[cell])
        self._later_value_at = {cell: self._later_value(self._payoff_at[cell]) for cell in odds}

    def rate_placement(self, placement: Placement) -> float:
        board = {**self.board, placement.cell: placement.tile}
        payoffs = {**self._payoff_at, placement.cell: self._payoffs.of_plain(placement.tile.value)}
        taken = collected(board, placement, self._game.group_size)
        for cell in taken:
            del board[cell]
        hand = self.hand[:]
        hand.remove(placement.tile)
        now = fsum(payoffs[cell][0] for cell in taken)
        if self._style.values_hand:
            now += fsum(map(self._hand_value, hand))
        if not board and self._view["pool_size"] and self.turns.before:
            return now + self._payoffs.of_plain(HONEYCOMB_VALUE)[1]
        groups = collectable_groups(board, self._game.matcher)
        return now + self._board_value(board, groups, hand, payoffs, self._later_value_at)

    def rate_modifier(self, name: str, cell: Cell) -> float:
        """Returns the gain over passing, which would keep the modifier for a later chance."""
        payoff = self._payoffs.of_modified(self.board[cell].value, name)
        payoffs = {**self._payoff_at, cell: payoff}
        later = {**self._later_value_at, cell: self._later_value(payoff)}
        after = self._board_value(self.board, self.groups, self.hand, payoffs, later)
        return after - self._unchanged_value - self._value_of_waiting(name)

    @cached_property
    def groups(self) -> dict[Group, TileBits]:
        return collectable_groups(self.board, self._game.matcher)

    @cached_property
    def _unchanged_value(self) -> float:
        return self._board_value(
            self.board, self.groups, self.hand, self._payoff_at, self._later_value_at
        )

    def _board_value(
        self,
        board: Board,
        groups: Mapping[Group, TileBits],
        hand: Sequence[Tile],
        payoffs: Mapping[Cell, Payoff],
        later: Mapping[Cell, float],
    ) -> float:
        """Returns the value of leaving this board for the next turns.

        `later` holds the `_later_value` of each modified tile.
        """
        # For each cell, the tiles with which a rival would want to collect it.
        collectors: dict[Cell, TileBits] = {}
        discount = self._style.rival_discount
        for group, tiles in groups.items():
            apparent = fsum(
                [board[cell].value * (discount if cell in later else 1) for cell in group]
            )
            if apparent + COMPLETING_TILE > 0:
                for cell in group:
                    collectors[cell] = collectors.get(cell, 0) | tiles

        # What each rival in turn may collect, and the chance that each tile is still there after.
        terms, survives = [], dict.fromkeys(board, 1.0)
        held_by_rival = min(self._game.starting_hand, self.turns.own + 1)
        for cell, tiles in collectors.items():
            chance = RIVAL_COLLECTS * self._unseen.chance_of(tiles, held_by_rival)
            for rival in self.turns.before:
                terms.append(survives[cell] * chance * payoffs[cell][rival])
                survives[cell] *= 1 - chance
        terms += [survives[cell] * value for cell, value in later.items() if cell in board]

        # The best group that the seat itself may collect on its next turn.
        best = 0.0
        for group, tiles in groups.items() if self.turns.own else ():
            values = [tile.value for tile in hand if self._game.matcher.bits[tile.name] & tiles]
            held = 1 if values else self._unseen.chance_of(tiles, self.turns.draws)
            gain = fsum([payoffs[cell][0] - later.get(cell, 0) for cell in group])
            gain += max(values, default=COMPLETING_TILE)
            best = max(best, gain * held * min([survives[cell] for cell in group]))
        return fsum(terms) + best * GROUP_SURVIVES ** len(self.turns.before[1:])

    def _later_value(self, payoff: Payoff) -> float:
        """Returns the value of a modified tile that is still there after the next turns.

        The seat knows to avoid it if it is harmful.
        """
        own, *rivals = payoff
        share = self._style.eagerness / (self._style.eagerness + len(rivals)) if own > 0 else 0
        odds = COLLECTED_LATER * min(self.turns.own / MANY_TURNS, 1)
        return odds * (share * own + (1 - share) * fsum(rivals) / len(rivals))

    def _hand_value(self, tile: Tile) -> float:
        if_played = HAND_VALUES.get(tile.colour, HAND_SHARE * tile.value)
        unplayed = self.turns.unplayed_share
        return (1 - unplayed) * if_played - unplayed * abs(tile.value)

    def _value_of_waiting(self, name: str) -> float:
        plain = self._payoffs.of_plain(HIGH_TILE)
        modified = self._payoffs.of_modified(HIGH_TILE, name)
        own, *rivals = (new - old for new, old in zip(modified, plain, strict=True))
        chances = min(max(self.turns.own - 1, 0) / MANY_TURNS, 1)
        return LATER_CHANCE_SHARE * chances * max(own, fsum(rivals) / len(rivals))
