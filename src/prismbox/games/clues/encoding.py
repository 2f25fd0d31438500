"""Actions and views as numbers, for learning agents. See `docs/researchers/environments.md`."""

from __future__ import annotations

from functools import lru_cache
from itertools import chain, repeat
from typing import TYPE_CHECKING

import numpy as np

from prismbox.engine.data import Seat
from prismbox.engine.hooks.encoding import (
    FLOAT,
    LISTS_KEPT,
    Array,
    Legal,
    Memo,
    Part,
    StateEncoding,
    packed,
)
from prismbox.games.clues.components import BRIGHTEST, COVERS, PLACES, SIZES, smalls
from prismbox.games.clues.rules import (
    BONUSES,
    LAST_ROUND,
    MAX_GAMES,
    SWATCH_LAYERS,
    CluesState,
    Nest,
    guess_actions,
)
from prismbox.games.clues.view import CluesView, state_with

if TYPE_CHECKING:
    from prismbox.games.clues.game import Clues

CHANNELS = 3
LEVELS = [packed([level / BRIGHTEST]) for level in range(BRIGHTEST + 1)]
COVER_ROWS = [*map(packed, np.eye(COVERS))]
ROUND_ROWS = [*map(packed, np.eye(LAST_ROUND))]
NESTS_KEPT = 64


class CluesEncoding(StateEncoding["Clues", CluesState]):
    def __init__(self, game: Clues) -> None:
        super().__init__(game)
        self._colours = colours = smalls(game.dark_blue)
        self._nests = len(colours) - COVERS
        self._games = MAX_GAMES if game.target else game.games
        self._rows = {colour: packed(each == colour for each in colours) for colour in colours}
        self._blank = packed([0] * len(colours))
        self._guesses = Memo(self._marks_of)
        self._places = Memo(self._places_in)
        self._with_lifts = lru_cache(LISTS_KEPT)(self._number_with)
        self._at_cover = Memo(self._covers_before)
        self._nest_parts = lru_cache(NESTS_KEPT)(self._read_nest)
        self._pack = self.packer("lifted", "game", "totals")

    def meanings(self, seat: Seat) -> list[str]:
        lifts = [f"lift {nest + 1} {size}" for nest in range(self._nests) for size in SIZES[:-1]]
        return lifts + guess_actions(self.game.dark_blue)

    def numbered(self, state: CluesState, seat: Seat) -> Legal:
        """Goes by the lifts alone, since the many guesses never change."""
        return self._with_lifts(*state.lifts())

    def _number_with(self, *lifts: str) -> Legal:
        return self._number(0, *lifts, *guess_actions(self.game.dark_blue))

    def next_to_act(self, state: CluesState) -> Seat:
        """Follows the order of play. Earlier guesses win ties, so seat order would be unfair."""
        return state.waiting[0]

    @property
    def longest(self) -> int:
        return self._games * LAST_ROUND * self.game.players

    def parts(self) -> dict[str, Part]:
        players, colours, nests = self.game.players, len(self._colours), self._nests
        return {
            "covers": Part((COVERS, colours)),
            "nests": Part((nests, len(SIZES), colours)),
            "swatches": Part((nests, len(SWATCH_LAYERS), CHANNELS)),
            "lifted": Part((nests,), len(SIZES) - 1),
            "guess": Part((colours,)),
            "guessed": Part((players,), players),
            "at_cover": Part((players, COVERS)),
            "waiting": Part((players,), players),
            "round": Part((LAST_ROUND,)),
            "dealer": Part((players,)),
            "game": Part((1,), self._games),
            "totals": Part((players,), self._games * (COVERS + max(BONUSES))),
        }

    def observe(self, state: CluesState, seat: Seat) -> Array:
        is_open, turned = not state.acting, self.turned[seat]
        covers = [self._blank] * COVERS
        for cover in range(COVERS) if is_open else state.covers_seen(seat):
            covers[cover] = self._rows[state.covers[cover]]
        nests = map(self._nest_parts, state.nests, repeat(is_open))
        colours, swatches, lifted = zip(*nests, strict=True)
        own, guessed = b"", []
        for guess in state.guesses:
            guessed.append(guess.seat)
            if guess.seat == seat:
                own = self._guesses[guess.colours]
        observation = np.empty(self.size, FLOAT)
        self._pack(
            observation,
            0,
            self.marks[0][seat],
            self.marks[seat][state.acting],
            b"".join(covers),
            b"".join(colours),
            b"".join(swatches),
            *lifted,
            own,
            self._places[seat, *guessed],
            self._at_cover[seat, state.round],
            self._places[seat, *state.waiting],
            ROUND_ROWS[state.round - 1],
            self.marks[seat][state.dealer],
            state.number,
            *turned(state.totals),
        )
        return observation

    def _marks_of(self, colours: tuple[str, ...]) -> bytes:
        return packed(each in colours for each in self._colours)

    def _read_nest(self, nest: Nest, is_open: bool) -> tuple[bytes, bytes, int]:
        """Returns its rows of `nests`, `swatches` and `lifted`."""
        named = nest.colours if is_open else nest.colours[: nest.lifted + 1]
        colours = b"".join(map(self._rows.__getitem__, named))
        swatches = b"".join(map(LEVELS.__getitem__, chain(*nest.swatches)))
        return (
            colours + self._blank * (len(SIZES) - len(named)),
            swatches + LEVELS[0] * CHANNELS * (len(SWATCH_LAYERS) - len(nest.swatches)),
            nest.lifted,
        )

    def _covers_before(self, when: tuple[Seat, int]) -> bytes:
        seat, round_ = when
        places = self.turned[seat](PLACES[self.game.players])
        return b"".join(COVER_ROWS[CluesState.cover_at(place, round_)] for place in places)

    def _places_in(self, seats: tuple[Seat, ...]) -> bytes:
        """Takes the observer and then an order of seats. Returns each seat's place in it, or 0."""
        seat, *order = seats
        return packed(
            order.index(each) + 1 if each in order else 0 for each in self.clockwise[seat]
        )

    def state_from(self, view: CluesView) -> CluesState:
        return state_with(
            self.game,
            view,
            (nest["colours"] for nest in view["nests"]),
            (colour or "" for colour in view["covers"]),
            (guess["colours"] or () for guess in view["guesses"]),
        )
