"""The rules of Spectrum!, from the deal to the last bonus round."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from typing import TYPE_CHECKING

from prismbox.engine.data import Seat
from prismbox.engine.state import State
from prismbox.games.spectrum.board import (
    CENTRE,
    HONEYCOMB,
    Cell,
    Placement,
    cell_name,
    cell_named,
    collected,
    coordinates,
    placements,
)
from prismbox.games.spectrum.components import Tile
from prismbox.games.spectrum.scoring import Collected, Modifier, tallies

if TYPE_CHECKING:
    from prismbox.games.spectrum.game import Spectrum

STALEMATE_TURNS = 3
MAX_BONUS_ROUNDS = 10


class Phase(StrEnum):
    PLACE = "place"
    PLACE_DRAWN = "place drawn"  # a stuck player drew a tile that fits
    NEW_BOARD = "new board"  # the board and the pool are both empty
    MODIFY = "modify"


# Plain names, since looking an enum's member up on its class is slow.
PLACE, PLACE_DRAWN, NEW_BOARD, MODIFY = Phase


def distinct(tiles: Iterable[Tile]) -> list[Tile]:
    """Returns one of each tile, sorted so that the order of a hand never shows."""
    return sorted(set(tiles))


class SpectrumState(State):
    game: Spectrum

    def __init__(self, game: Spectrum) -> None:
        super().__init__(game)
        self.totals = (0,) * game.players
        self.round = 0
        self.seats: tuple[Seat, ...] = ()  # those in this round, clockwise
        self.dealer: Seat = 0
        self.mover: Seat = 0
        self.phase = PLACE
        self.idle_turns = 0  # in a row, with no tile placed
        self._clear_table()

    def _clear_table(self) -> None:
        players = self.game.players
        self.board: dict[Cell, Tile] = {}
        self.board_modifiers: dict[Cell, Modifier] = {}
        self.pool: tuple[Tile, ...] = ()  # the top is first, as in a stack
        self.stacks: list[tuple[Tile, ...]] = [()] * players
        self.discarded = [0] * players  # how many tiles each has put under their stack
        self.hands: list[tuple[Tile, ...]] = [()] * players
        self.modifiers: list[tuple[str, ...]] = [()] * players
        self.collected: list[tuple[Collected, ...]] = [()] * players

    def _unshare(self) -> None:
        self.board = self.board.copy()
        self.board_modifiers = self.board_modifiers.copy()
        self.stacks = self.stacks[:]
        self.discarded = self.discarded[:]
        self.hands = self.hands[:]
        self.modifiers = self.modifiers[:]
        self.collected = self.collected[:]

    # Round setup (4–7)

    def set_up(self) -> None:
        self._begin_round(self.staying, self._pick("dealer 1", self.staying, numbered=False))

    def _begin_round(self, seats: Iterable[Seat], dealer: Seat) -> None:
        self.round += 1
        self.seats = tuple(seats)
        self.dealer = dealer
        self.idle_turns = 0
        self._clear_table()
        names = self._shuffle(
            f"tiles {self.round}", (tile.name for tile in self.game.tile_set), numbered=False
        )
        modifiers = self._shuffle(
            f"modifiers {self.round}", self.game.modifier_set.elements(), numbered=False
        )
        self.pool = tuple(self.game.tile_named[name] for name in names)
        self._announce(
            "round", round=self.round, bonus=self.is_bonus_round, seats=self.seats, dealer=dealer
        )
        for seat in self.seats:
            self.stacks[seat] = self._from_pool(self.game.stack_for(len(self.seats)))
            self.modifiers[seat] = tuple(sorted(modifiers[: self.game.modifiers_each]))
            del modifiers[: self.game.modifiers_each]
            self._refill(seat)
        self._deal_honeycomb()
        self._begin_turn(self.after(dealer))

    def _from_pool(self, count: int) -> tuple[Tile, ...]:
        tiles, self.pool = self.pool[:count], self.pool[count:]
        return tiles

    def _deal_honeycomb(self) -> None:
        self.board = dict(zip(HONEYCOMB, self._from_pool(len(HONEYCOMB)), strict=False))
        self._announce("honeycomb", tiles=[tile.name for tile in self.board.values()])

    def after(self, seat: Seat, turns: int = 1) -> Seat:
        return self.seats[(self.seats.index(seat) + turns) % len(self.seats)]

    # A turn (8–15)

    def _begin_turn(self, seat: Seat) -> None:
        self.mover = seat
        self._ask(seat, PLACE)

    def _ask(self, seat: Seat, phase: Phase) -> None:
        self.acting = (seat,)
        self.phase = phase

    def _legal(self, seat: Seat) -> list[str]:
        if self.phase is MODIFY:
            cells = [*map(cell_name, sorted(self.board.keys() - self.board_modifiers.keys()))]
            puts = [f"put {name} in " for name in dict.fromkeys(self.modifiers[seat])]
            return [put + cell for put in puts for cell in cells] + ["pass"]
        hand = distinct(self.hands[seat])
        if self.phase is NEW_BOARD:
            return [Placement(tile, CENTRE).action for tile in hand]
        return placements(self.board, hand, self.game.matcher) or self.stuck_actions(seat)

    def _play(self, seat: Seat, action: str) -> None:
        match action.split():
            case ["place", *_]:
                self._place(seat, Placement.of(action, self.game.tile_named))
            case ["put", name, "in", cell]:
                self._put_modifier(seat, name, cell_named(cell))
            case ["pass"]:
                self._announce("pass", seat=seat)
                self._begin_turn(self.after(self.mover))
            case ["discard", colour, value]:
                self._draw_instead(seat, self.game.tile_named[f"{colour} {value}"])
            case ["draw"]:
                self._draw_instead(seat, None)
            case ["skip"]:
                self._announce("skip", seat=seat, fitting=self.game.matcher.fitting(self.board))
                self._end_idle_turn()

    def _place(self, seat: Seat, placement: Placement) -> None:
        tile, cell, declared = placement
        self._take_from_hand(seat, tile)
        self.board[cell] = tile
        names, modifiers = [], 0
        for each in sorted(collected(self.board, placement, self.game.group_size)):
            taken = Collected(self.board.pop(each), self.board_modifiers.pop(each, None))
            self.collected[seat] += (taken,)
            names.append(taken.tile.name)
            modifiers += taken.modifier is not None
        self.idle_turns = 0
        self._announce(
            "place",
            seat=seat,
            tile=tile.name,
            cell=coordinates(cell),
            declared=declared,
            collected=names,
            modifiers=modifiers,
        )
        self._finish_placement(seat)

    def _take_from_hand(self, seat: Seat, tile: Tile) -> None:
        hand = list(self.hands[seat])
        hand.remove(tile)
        self.hands[seat] = tuple(hand)

    # Finishing a placement (16–19)

    def _finish_placement(self, seat: Seat) -> None:
        self._refill(seat)
        if not self.hands[seat]:
            self._end_round(out=seat)
        elif not self.board and not self.pool:
            self._ask(seat, NEW_BOARD)
        else:
            if not self.board:
                self._deal_honeycomb()
            self._offer_modifier()

    def _refill(self, seat: Seat) -> None:
        if count := min(self.game.starting_hand - len(self.hands[seat]), len(self.stacks[seat])):
            self._take_into_hand(seat, self._from_stack(seat, count), "stack")

    def _from_stack(self, seat: Seat, count: int) -> tuple[Tile, ...]:
        tiles, self.stacks[seat] = self.stacks[seat][:count], self.stacks[seat][count:]
        return tiles

    def _take_into_hand(self, seat: Seat, tiles: tuple[Tile, ...], source: str) -> None:
        self.hands[seat] += tiles
        self._announce("draw", seat=seat, count=len(tiles), source=source)
        self._tell(seat, "drew", tiles=[tile.name for tile in tiles])

    @property
    def modifier_seat(self) -> Seat:
        """The seat that gets the modifier chance after the mover's placement."""
        return self.after(self.mover, self.game.turns_to_chance(len(self.seats)))

    def _offer_modifier(self) -> None:
        seat = self.modifier_seat
        if self.modifiers[seat] and len(self.board_modifiers) < len(self.board):
            self._ask(seat, MODIFY)
        else:
            self._begin_turn(self.after(self.mover))

    def _put_modifier(self, seat: Seat, name: str, cell: Cell) -> None:
        left = list(self.modifiers[seat])
        left.remove(name)
        self.modifiers[seat] = tuple(left)
        self.board_modifiers[cell] = Modifier(name, seat)
        self._announce("modify", seat=seat, cell=coordinates(cell), tile=self.board[cell].name)
        self._tell(seat, "modified", modifier=name, tile=self.board[cell].name)
        self._begin_turn(self.after(self.mover))

    # Unable to place (20–23)

    def stuck_actions(self, seat: Seat) -> list[str]:
        if self.stacks[seat] or (self.pool and len(self.hands[seat]) == self.game.starting_hand):
            return [f"discard {tile.name}" for tile in distinct(self.hands[seat])]
        return ["draw" if self.pool else "skip"]

    def _draw_instead(self, seat: Seat, discard: Tile | None) -> None:
        fitting = self.game.matcher.fitting(self.board)  # public: it follows from the board
        self._announce("stuck", seat=seat, fitting=fitting, discards=discard is not None)
        source = "stack" if self.stacks[seat] else "pool"
        if discard:
            self._take_from_hand(seat, discard)
            self.stacks[seat] += (discard,)
            self.discarded[seat] += 1
            self._tell(seat, "discarded", tile=discard.name)
        drawn = self._from_stack(seat, 1) if source == "stack" else self._from_pool(1)
        self._take_into_hand(seat, drawn, source)
        if drawn[0].name in fitting:
            self.phase = PLACE_DRAWN
        else:
            self._announce("still stuck", seat=seat)
            self._end_idle_turn()

    def _end_idle_turn(self) -> None:
        self.idle_turns += 1
        if self.idle_turns == STALEMATE_TURNS * len(self.seats):
            self._end_round(out=None)
        else:
            self._begin_turn(self.after(self.mover))

    # Scoring (24–27)

    @property
    def is_bonus_round(self) -> bool:
        return self.round > self.game.rounds_to_play

    def _end_round(self, out: Seat | None) -> None:
        left = {seat: self.hands[seat] + self.stacks[seat] for seat in self.seats}
        scored = tallies(self.seats, self.collected, left)
        points = {tally["seat"]: tally["points"] for tally in scored}
        if not self.is_bonus_round:
            self.totals = tuple(sum_ + points.get(seat, 0) for seat, sum_ in enumerate(self.totals))
        self._announce(
            "scored",
            round=self.round,
            bonus=self.is_bonus_round,
            out=out,
            tallies=scored,
            totals=self.totals,
        )

        if self.round < self.game.rounds_to_play:
            clockwise = [seat for seat in self.staying if seat > self.dealer] + self.staying
            self._begin_round(self.staying, clockwise[0])
            return
        standing = points if self.is_bonus_round else self.totals
        leaders = self._leaders(self.seats, standing.__getitem__)
        if len(leaders) > 1 and self.round < self.game.rounds_to_play + MAX_BONUS_ROUNDS:
            self._begin_round(
                leaders, self._pick(f"dealer {self.round + 1}", leaders, numbered=False)
            )
        else:
            self._finish(leaders, self.totals)

    def _resign(self, seat: Seat) -> None:
        contenders = [each for each in self.seats if each not in self.resigned]
        if len(contenders) == 1:
            self._finish(contenders, self.totals)
