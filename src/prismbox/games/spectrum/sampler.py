"""Deals the hidden tiles and modifiers afresh, so that each stuck player really was stuck.

Some of a stuck player's moves are partly hidden, such as which tile they discarded. So their round
is replayed with a guess at each such move, counting the later events that contradict the guesses.
It is replayed again with a guess or two changed, until nothing contradicts them.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from math import inf, log
from random import Random
from typing import TYPE_CHECKING, NamedTuple, TypeVar, cast

from prismbox.engine.data import Event, Seat
from prismbox.engine.perspective import Perspective
from prismbox.games.spectrum.components import Tile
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


T = TypeVar("T")

# A search that fails for this many replays starts again, with the next, larger number.
ATTEMPTS = (1_000, 1_500, 2_000, 3_000, 5_000, 8_000, 15_000, 30_000, 60_000, 120_000, 240_000)
# The chance of accepting a replay with one more contradiction, to escape a dead end.
WORSE_CHANCE = 0.02

PossibleNames = frozenset[str]  # the names that one hidden tile may have
# The tiles dealt to each seat that has been stuck (hand, then stack), and the tiles left over.
Dealt = tuple[dict[Seat, list[str]], list[str]]


class _TooManyContradictions(Exception):
    """Stops a replay that is already too bad to be accepted."""


class Guesses:
    """The guesses of one replay, and the contradictions that they led to."""

    def __init__(
        self,
        rng: Random,
        earlier: dict[Hashable, int],
        to_change: Sequence[Hashable] = (),
        limit: float = inf,
    ) -> None:
        self._rng = rng
        self.made: dict[Hashable, int] = {}
        self.contradictions: list[int] = []  # for each, how many guesses came before it
        self._earlier = earlier
        self._to_change = to_change
        self._limit = limit

    def pick(self, key: Hashable, options: Sequence[int], odds: Sequence[float] = ()) -> int:
        """Returns one of the options: the same as in the last replay, unless it is to change."""
        if len(options) == 1:
            return options[0]
        guess = self._earlier.get(key, -1)
        if guess not in options:
            (guess,) = self._rng.choices(options, odds or None)
        elif key in self._to_change:
            guess = self._rng.choice([other for other in options if other != guess])
        self.made[key] = guess
        return guess

    def contradict(self) -> None:
        self.contradictions.append(len(self.made))
        if len(self.contradictions) > self._limit:
            raise _TooManyContradictions


def find_consistent(replay: Callable[[Guesses], T], rng: Random) -> T:
    """Retries with new guesses until the replay contradicts nothing, and returns its result."""
    for attempts in ATTEMPTS:
        kept = Guesses(rng, {})
        result = replay(kept)
        for _ in range(attempts):
            if not kept.contradictions:
                return result
            suspects = list(kept.made)[: rng.choice(kept.contradictions)]
            to_change = rng.sample(suspects, min(len(suspects), rng.choice((1, 1, 2))))
            limit = len(kept.contradictions) + log(1 - rng.random(), WORSE_CHANCE)
            guesses = Guesses(rng, kept.made, to_change, limit)
            try:
                result, kept = replay(guesses), guesses
            except _TooManyContradictions:
                continue
    raise RuntimeError("No past was found that fits this perspective.")


def replay_hand(
    events: Iterable[Event], seat: Seat, dealt: int, names: Collection[str], guesses: Guesses
) -> list[PossibleNames]:
    """Returns the seat's hand and then its stack, guessing which tiles it placed or discarded.

    None of the tiles in its hand on a stuck turn could be placed then.
    """
    anything = frozenset(names)
    hand: list[PossibleNames] = []
    stack = [anything] * dealt
    fitting: PossibleNames | None = None  # set from a stuck turn until its draw
    own = [event for event in events if event.get("seat") == seat]
    for moment, event in enumerate(own):
        match event:
            case {"type": "stuck" | "skip"}:
                hand = [tile.difference(event["fitting"]) for tile in hand]
                fitting = frozenset(event["fitting"]) if event["type"] == "stuck" else None
                if event.get("discards"):
                    stack.append(hand.pop(guesses.pick((seat, moment), range(len(hand)))))
            case {"type": "draw", "count": count, "source": source}:
                hand += [stack.pop(0) if source == "stack" else anything for _ in range(count)]
                if fitting is not None:
                    failed = moment + 1 < len(own) and own[moment + 1]["type"] == "still stuck"
                    hand[-1] = hand[-1] - fitting if failed else hand[-1] & fitting
                    fitting = None
            case {"type": "place", "tile": name}:
                could_be = [at for at, tile in enumerate(hand) if name in tile]
                # The fewer names a tile could have had, the likelier it was to have this one.
                odds = [1 / len(hand[at]) for at in could_be]
                if not could_be:
                    guesses.contradict()
                hand.pop(guesses.pick((seat, moment), could_be or [0], odds))
    return hand + stack


class SpectrumSampler:
    def __init__(self, game: Spectrum, perspective: Perspective) -> None:
        self._game = game
        self._view = view = cast(SpectrumView, perspective.view)
        self._events = perspective.events_from_last("round")
        stuck = {event["seat"] for event in self._events if event["type"] in ("stuck", "skip")}
        self._stuck = sorted(seat for seat in stuck if None in view["players"][seat]["hand"])
        self._unseen_tiles = unseen_tiles(game.tile_set, view)
        self._unseen_modifiers = unseen_modifiers(game.modifier_set, view)

    def __call__(self, rng: Random) -> SpectrumState:
        view, named = self._view, self._game.tile_named
        held, rest = self._deal_to_stuck_seats(rng)
        tiles = iter(rest)
        modifiers = iter(rng.sample(self._unseen_modifiers, len(self._unseen_modifiers)))

        def tiles_for(names: Sequence[str | None], source: Iterator[str]) -> tuple[Tile, ...]:
            return tuple(named[name or next(source)] for name in names)

        def modifier_for(seen: ModifierView) -> Modifier:
            return Modifier(seen["name"] or next(modifiers), seen["placer"])

        state = SpectrumState(self._game)
        state.totals = tuple(view["totals"])
        state.round = view["round"]
        state.seats = tuple(view["seats"])
        state.dealer = view["dealer"]
        state.mover = view["mover"]
        state.phase = Phase(view["phase"])
        state.idle_turns = view["idle_turns"]
        state.board = board_of(view, named)
        state.discarded = [player["discarded"] for player in view["players"]]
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
                state.board_modifiers[cell_of(placed)] = modifier_for(placed["modifier"])
        state.pool = tuple(named[name] for name in tiles)
        return state

    def _deal_to_stuck_seats(self, rng: Random) -> Dealt:
        """Replays each stuck seat alone, and again whenever seats compete for the same tiles."""
        unseen = self._unseen_tiles
        held = {seat: self._hidden_tiles(seat, rng) for seat in self._stuck}
        owners, contested = _assign(held, unseen, rng)
        while contested:
            seat = rng.choice(contested)
            tried = held | {seat: self._hidden_tiles(seat, rng)}
            assignment = _assign(tried, unseen, rng)
            if len(assignment.owners) >= len(owners) or rng.random() < WORSE_CHANCE:
                held, (owners, contested) = tried, assignment

        matched = iter(unseen[tile] for tile in sorted(owners, key=owners.__getitem__))
        dealt = {seat: [next(matched) for _ in slots] for seat, slots in held.items()}
        rest = [name for tile, name in enumerate(unseen) if tile not in owners]
        rng.shuffle(rest)
        return dealt, rest

    def _hidden_tiles(self, seat: Seat, rng: Random) -> list[PossibleNames]:
        """Returns the names that each tile of the seat's hand, and then its stack, may have."""
        dealt, names = self._game.stack_for(len(self._view["seats"])), self._game.tile_named

        def replay(guesses: Guesses) -> list[PossibleNames]:
            tiles = replay_hand(self._events, seat, dealt, names, guesses)
            for tile in tiles:
                if tile.isdisjoint(self._unseen_tiles):
                    guesses.contradict()
            return tiles

        return find_consistent(replay, rng)


class Assignment(NamedTuple):
    owners: dict[int, int]  # by the index of each assigned tile, its slot
    contested: list[Seat]  # the seats whose slots compete for too few tiles, once a slot


def _assign(
    held: Mapping[Seat, Sequence[PossibleNames]], tiles: Sequence[str], rng: Random
) -> Assignment:
    """Gives as many slots as possible a tile that they allow. A slot is one hidden tile's place.

    The slots with the fewest possible names draw first. That is uniform when their sets of names
    nest, as those from a single stuck turn do. A slot that finds nothing free takes another slot's
    tile, and that one draws again.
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
    return Assignment(owners, contested)
