"""Deals the hidden tiles and modifiers afresh, leaving each stuck player really stuck."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, NamedTuple, cast

from prismbox.engine.data import Seat
from prismbox.engine.perspective import Perspective
from prismbox.engine.retrace import SETBACK_ODDS, Guesses, retrace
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
        held, rest = self._deal_to_the_stuck(rng)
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

    def _deal_to_the_stuck(self, rng: Random) -> Dealt:
        """Each seat's past is found alone, and found again if its tiles are not to be had."""
        unseen = self._unseen_tiles
        held = {seat: self._hidden_tiles(seat, rng) for seat in self._stuck}
        owners, contested = _match(held, unseen, rng)
        while contested:
            seat = rng.choice(contested)
            tried = held | {seat: self._hidden_tiles(seat, rng)}
            matching = _match(tried, unseen, rng)
            if len(matching.owners) >= len(owners) or rng.random() < SETBACK_ODDS:
                held, (owners, contested) = tried, matching

        matched = iter(unseen[tile] for tile in sorted(owners, key=owners.__getitem__))
        dealt = {seat: [next(matched) for _ in slots] for seat, slots in held.items()}
        rest = [name for tile, name in enumerate(unseen) if tile not in owners]
        rng.shuffle(rest)
        return dealt, rest

    def _hidden_tiles(self, seat: Seat, rng: Random) -> list[Candidates]:
        """Its hand and then its stack."""
        dealt, names = self._game.stack_for(len(self._view["seats"])), self._game.tile_named

        def story(guesses: Guesses) -> list[Candidates]:
            hand, stack = follow(self._events, seat, dealt, names, guesses)
            for tile in hand + stack:
                if tile.isdisjoint(self._unseen_tiles):
                    guesses.fault()
            return hand + stack

        return retrace(story, rng)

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


class Matching(NamedTuple):
    owners: dict[int, int]  # each given tile's slot
    contested: list[Seat]  # once for each of its slots among those that have too few tiles


def _match(
    held: Mapping[Seat, Sequence[Candidates]], tiles: Sequence[str], rng: Random
) -> Matching:
    """Give as many slots as can be a tile that they allow.

    The fussiest slots draw first, which is uniform when their candidates nest, as those from a
    single stuck turn do. A slot that finds nothing free takes a tile from another.
    """
    slots = [slot for each in held.values() for slot in each]
    seats = [seat for seat, each in held.items() for _ in each]
    owners: dict[int, int] = {}
    contested = []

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
        tried: set[int] = set()
        if not fill(slot, tried):
            contested += [seats[slot], *(seats[owners[tile]] for tile in sorted(tried))]
    return Matching(owners, contested)
