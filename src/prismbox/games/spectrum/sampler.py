"""Deals the hidden tiles and modifiers afresh, leaving each stuck player really stuck."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random
from typing import TYPE_CHECKING, cast

from prismbox.engine.data import Seat
from prismbox.engine.perspective import Perspective
from prismbox.engine.retrace import Guesses, retrace
from prismbox.games.spectrum.components import Tile
from prismbox.games.spectrum.memory import Candidates, follow
from prismbox.games.spectrum.rules import Phase, SpectrumState
from prismbox.games.spectrum.scoring import Collected, Modifier
from prismbox.games.spectrum.view import (
    ModifierView,
    SpectrumView,
    board_of,
    cell_of,
    unseen_modifiers,
    unseen_tiles,
)

if TYPE_CHECKING:
    from prismbox.games.spectrum.game import Spectrum

# For each seat that has been stuck, its hand and then its stack; and the tiles left over.
Dealt = tuple[dict[Seat, list[str]], list[str]]


class SpectrumSampler:
    def __init__(self, game: Spectrum, perspective: Perspective) -> None:
        self._game = game
        self._view = view = cast(SpectrumView, perspective.view)
        self._events = perspective.back_to("round")
        stuck = {event["seat"] for event in self._events if event["type"] in ("stuck", "skip")}
        self._stuck = sorted(seat for seat in stuck if None in view["players"][seat]["hand"])
        self._unseen_tiles = unseen_tiles(game.tile_set, view)
        self._unseen_modifiers = unseen_modifiers(game.modifier_set, view)

    def __call__(self, rng: Random) -> SpectrumState:
        view, named = self._view, self._game.tile_named
        held, rest = retrace(self._deal_to_the_stuck, rng)
        tiles = iter(rest)
        modifiers = iter(rng.sample(self._unseen_modifiers, len(self._unseen_modifiers)))

        def tiles_for(names: Sequence[str | None], source: Iterator[str]) -> tuple[Tile, ...]:
            return tuple(named[name or next(source)] for name in names)

        def modifier_for(seen: ModifierView) -> Modifier:
            return Modifier(seen["name"] or next(modifiers), seen["placer"])

        state = self._public_part()
        for seat, player in enumerate(view["players"]):
            source = iter(held[seat]) if seat in held else tiles
            state.hands[seat] = tiles_for(player["hand"], source)
            state.stacks[seat] = tiles_for(player["stack"], source)
            own = (name or next(modifiers) for name in player["modifiers"])
            state.modifiers[seat] = tuple(sorted(own))
            state.collected[seat] = tuple(
                Collected(named[each["tile"]], each["modifier"] and modifier_for(each["modifier"]))
                for each in player["collected"]
            )
        for placed in view["board"]:
            if placed["modifier"]:
                state.inside[cell_of(placed)] = modifier_for(placed["modifier"])
        state.pool = tuple(named[name] for name in tiles)
        return state

    def _deal_to_the_stuck(self, guesses: Guesses) -> Dealt:
        dealt, names = self._game.stack_for(len(self._view["seats"])), self._game.tile_named
        holdings = [follow(self._events, seat, dealt, names, guesses) for seat in self._stuck]
        slots = [tile for holding in holdings for tile in holding.hand + holding.stack]
        unseen = self._unseen_tiles
        owners = _match(slots, unseen, guesses.rng)
        for _ in range(len(slots) - len(owners)):
            guesses.fault()
        if guesses.faults:
            return {}, []

        matched = iter(unseen[tile] for tile in sorted(owners, key=owners.__getitem__))
        held = {
            seat: [next(matched) for _ in holding.hand + holding.stack]
            for seat, holding in zip(self._stuck, holdings, strict=True)
        }
        rest = [name for tile, name in enumerate(unseen) if tile not in owners]
        guesses.rng.shuffle(rest)
        return held, rest

    def _public_part(self) -> SpectrumState:
        view = self._view
        state = SpectrumState(self._game)
        state.totals = tuple(view["totals"])
        state.round = view["round"]
        state.seats = tuple(view["seats"])
        state.dealer = view["dealer"]
        state.mover = view["mover"]
        state.phase = Phase(view["phase"])
        state.idle_turns = view["idle_turns"]
        state.board = board_of(view, self._game.tile_named)
        state.discarded = [player["discarded"] for player in view["players"]]
        return state


def _match(slots: Sequence[Candidates], tiles: Sequence[str], rng: Random) -> dict[int, int]:
    """Give as many slots as can be a tile that they allow. Returns each given tile's slot.

    The fussiest slots draw first, which is uniform when their candidates nest, as those from a
    single stuck turn do. A slot that finds nothing free takes a tile from another.
    """
    owners: dict[int, int] = {}

    def fill(slot: int, tried: set[int]) -> bool:
        allowed = [at for at, name in enumerate(tiles) if name in slots[slot] and at not in tried]
        if free := [tile for tile in allowed if tile not in owners]:
            owners[rng.choice(free)] = slot
            return True
        tried.update(allowed)
        for tile in rng.sample(allowed, len(allowed)):
            if fill(owners[tile], tried):
                owners[tile] = slot
                return True
        return False

    for slot in sorted(range(len(slots)), key=lambda slot: len(slots[slot])):
        fill(slot, set())
    return owners
