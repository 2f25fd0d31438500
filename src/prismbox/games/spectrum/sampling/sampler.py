"""Deals the hidden tiles and modifiers afresh, so that each stuck player really was stuck.

Some of a stuck player's moves are partly hidden, such as which tile they discarded. So their round
is replayed with a guess at each such move, counting the later events that contradict the guesses.
It is replayed again with a guess or two changed, until nothing contradicts them.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from math import inf
from random import Random
from typing import TYPE_CHECKING, NamedTuple, cast

from prismbox.engine.data import Event, Seat
from prismbox.engine.errors import NoFreshDeal
from prismbox.engine.perspective import Perspective
from prismbox.games.spectrum.rules import SpectrumState
from prismbox.games.spectrum.sampling.guesses import WORSE_CHANCE, Guesses, find_consistent
from prismbox.games.spectrum.sampling.pasts import Past, replay_hand
from prismbox.games.spectrum.view import (
    SpectrumView,
    state_with,
    unseen_modifiers,
    unseen_tiles,
)

if TYPE_CHECKING:
    from prismbox.games.spectrum.game import Spectrum


class Dealt(NamedTuple):
    pasts: dict[Seat, Past]
    held: dict[Seat, list[str]]  # each one's hand, and then its stack
    rest: list[str]  # the unseen tiles that are left over, shuffled


class HandDealer:
    """Deals unseen tiles to hidden hands and stacks, to fit the events of the round."""

    def __init__(
        self, game: Spectrum, view: SpectrumView, events: Sequence[Event], budget: float = inf
    ) -> None:
        """It raises NoFreshDeal once its replays have read `budget` events."""
        self._events, self._budget = events, budget
        self._stack, self._names = game.stack_for(len(view["seats"])), game.tile_named
        self._unseen = unseen_tiles(game.tile_set, view)

    def deal(self, seats: Iterable[Seat], rng: Random) -> Dealt:
        """Replays each seat alone, and again whenever seats compete for the same tiles."""
        unseen = self._unseen
        pasts = {seat: self._past(seat, rng) for seat in seats}
        owners, contested = _assign(pasts, unseen, rng)
        while contested:
            seat = rng.choice(contested)
            tried = pasts | {seat: self._past(seat, rng)}
            assignment = _assign(tried, unseen, rng)
            if len(assignment.owners) >= len(owners) or rng.random() < WORSE_CHANCE:
                pasts, (owners, contested) = tried, assignment

        matched = iter(unseen[tile] for tile in sorted(owners, key=owners.__getitem__))
        held = {seat: [next(matched) for _ in past.held] for seat, past in pasts.items()}
        rest = [name for tile, name in enumerate(unseen) if tile not in owners]
        rng.shuffle(rest)
        return Dealt(pasts, held, rest)

    def _past(self, seat: Seat, rng: Random) -> Past:
        own = [event for event in self._events if event.get("seat") == seat]

        def replay(guesses: Guesses) -> Past:
            self._budget -= len(own)
            if self._budget < 0:
                raise NoFreshDeal
            return replay_hand(own, self._stack, self._names, self._unseen, guesses)

        return find_consistent(replay, rng)


class SpectrumSampler:
    def __init__(self, game: Spectrum, perspective: Perspective) -> None:
        self._game = game
        self._view = view = cast(SpectrumView, perspective.view)
        events = perspective.events_from_last("round")
        stuck = {event["seat"] for event in events if event["type"] in ("stuck", "skip")}
        self._stuck = sorted(seat for seat in stuck if None in view["players"][seat]["hand"])
        self._dealer = HandDealer(game, view, events)
        self._unseen_modifiers = unseen_modifiers(game.modifier_set, view)

    def __call__(self, rng: Random) -> SpectrumState:
        _, held, rest = self._dealer.deal(self._stuck, rng)
        modifiers = rng.sample(self._unseen_modifiers, len(self._unseen_modifiers))
        return state_with(self._game, self._view, held, rest, modifiers)


class Assignment(NamedTuple):
    owners: dict[int, int]  # by the index of each assigned tile, its slot
    contested: list[Seat]  # the seats whose slots compete for too few tiles, once a slot


def _assign(pasts: Mapping[Seat, Past], tiles: Sequence[str], rng: Random) -> Assignment:
    """Gives as many slots as possible a tile that they allow. A slot is one hidden tile's place.

    The slots with the fewest possible names draw first. That is uniform when their sets of names
    nest, as those from a single stuck turn do. A slot that finds nothing free takes another slot's
    tile, and that one draws again.
    """
    slots = [past.possible[tile] for past in pasts.values() for tile in past.held]
    seats = [seat for seat, past in pasts.items() for _ in past.held]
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
    return Assignment(owners, contested)
