"""The rules of Colorful Clues."""

from __future__ import annotations

from functools import cache, partial
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, TypedDict

from prismbox.engine.chance import is_shuffle_of
from prismbox.engine.data import Seat
from prismbox.engine.state import State
from prismbox.games.clues.components import (
    COVERS,
    PLACES,
    SIZES,
    guesses,
    is_possible_swatch,
    smalls,
    tints,
    true_colour,
    with_noise,
)

if TYPE_CHECKING:
    from prismbox.games.clues.game import Clues


LAST_ROUND = 3
BONUSES = (4, 3, 2, 1)
MAX_GAMES = 50
LATE_SECONDS = 15
# For each of a nest's swatches, the slice of (large, medium, small) that the light passes through.
SWATCH_LAYERS: dict[str, slice[int, int, None]] = {
    "medium": slice(0, 2),
    "small": slice(0, 3),
    "small again": slice(1, 3),
}
SWATCH_KINDS = tuple(SWATCH_LAYERS)


class Deal(TypedDict):
    covers: list[str]  # the small under each cover
    nests: list[list[str]]  # large, medium and small


def draw_deal(dark_blue: bool, rng: Random) -> Deal:
    """Draws the setup of one game (rules 3 and 4), as JSON data for the record."""
    larges = list(tints(dark_blue))
    mediums = larges[:]
    while any(large == medium for large, medium in zip(larges, mediums, strict=True)):
        rng.shuffle(mediums)
    kept = rng.sample(list(zip(larges, mediums, strict=True)), len(larges) - 1)
    bag = rng.sample(smalls(dark_blue), len(smalls(dark_blue)))
    return {
        "covers": bag[:COVERS],
        "nests": [[*pair, small] for pair, small in zip(kept, bag[COVERS:], strict=True)],
    }


def is_deal(dark_blue: bool, deal: Any) -> bool:
    """Says whether data from a record is a deal that `draw_deal` could have made."""
    match deal:
        case {"covers": [*covers], "nests": [*nests], **more} if len(covers) == COVERS and not more:
            if not all(isinstance(nest, list) and len(nest) == len(SIZES) for nest in nests):
                return False
        case _:
            return False
    if not is_shuffle_of(list(smalls(dark_blue)), covers + [nest[2] for nest in nests]):
        return False
    removed = [
        [tint for tint in tints(dark_blue) if all(nest[size] != tint for nest in nests)]
        for size in (0, 1)
    ]
    return all(len(left) == 1 for left in removed) and all(
        large != medium for large, medium, *_ in (*nests, removed)
    )


class Nest(NamedTuple):
    colours: tuple[str, ...]  # large, medium, small
    swatches: tuple[tuple[int, ...], ...]  # those made so far, in the order of SWATCH_LAYERS
    lifted: int = 0

    @property
    def is_bare(self) -> bool:
        return SIZES[self.lifted] == "small"


class Guess(NamedTuple):
    seat: Seat
    colours: tuple[str, ...]
    late: bool


@cache
def guess_actions(dark_blue: bool) -> list[str]:
    return [f"guess {' '.join(colours)}" for colours in guesses(dark_blue)]


@cache
def _lift_action(number: int, lifted: int) -> str:
    return f"lift {number} {SIZES[lifted]}"


class CluesState(State):
    """Every attribute is immutable, so a copy shares them all."""

    game: Clues

    def __init__(self, game: Clues) -> None:
        super().__init__(game)
        self.totals = (0,) * game.players
        self.number = 0  # of this game in the match
        self.dealer: Seat = 0
        self.covers: tuple[str, ...] = ()
        self.nests: tuple[Nest, ...] = ()
        self.round = 0
        self.waiting: tuple[Seat, ...] = ()  # who has yet to act in this round, in order
        self.late = False  # whether those waiting have missed the timer
        self.rounds_in = (0,) * game.players  # in how many rounds each seat saw a cover
        self.guesses: tuple[Guess, ...] = ()
        self.forfeited: tuple[Seat, ...] = ()

    def _unshare(self) -> None:
        pass

    # Setup (1–6)

    def set_up(self) -> None:
        self._deal(self._pick("first dealer", self.all_seats, numbered=False))

    def _deal(self, dealer: Seat) -> None:
        self.number += 1
        self.dealer = dealer
        dark_blue = self.game.dark_blue
        deal = self._draw(
            f"deal {self.number}",
            partial(draw_deal, dark_blue),
            partial(is_deal, dark_blue),
            numbered=False,
        )
        self.covers = tuple(deal["covers"])
        self.nests = tuple(
            Nest(colours, (self._swatch(index, colours, 0), self._swatch(index, colours, 1)))
            for index, colours in enumerate(map(tuple, deal["nests"]))
        )
        self.round = 0
        self.rounds_in = (0,) * self.game.players
        self.guesses = self.forfeited = ()
        self._announce("deal", number=self.number, dealer=dealer)
        self._begin_round()

    @property
    def starter(self) -> Seat:
        return (self.dealer + 1) % self.game.players

    @staticmethod
    def cover_at(place: int, round_: int) -> int:
        """Returns the cover at this place. Covers are numbered by the place where they start."""
        return (place - (round_ - 1)) % COVERS

    def covers_seen(self, seat: Seat) -> list[int]:
        place = PLACES[self.game.players][seat]
        return [self.cover_at(place, round_) for round_ in range(1, self.rounds_in[seat] + 1)]

    # What players see (7–10)

    def _swatch(self, index: int, colours: tuple[str, ...], made: int) -> tuple[int, ...]:
        """Draws a nest's next swatch, when it has so many already."""
        kind = SWATCH_KINDS[made]
        layers, noise = colours[SWATCH_LAYERS[kind]], self.game.noise
        swatch = self._draw(
            f"swatch {self.number}.{index + 1} {kind}",
            partial(with_noise, true_colour(layers), noise),
            partial(is_possible_swatch, layers, noise),
            numbered=False,
        )
        return tuple(swatch)

    # Play (11–15, 19, 22)

    def _begin_round(self) -> None:
        self.round += 1
        self.late = False
        players = self.game.players
        first = self.starter + (self.round - 1 if self.game.rotating_start else 0)
        order = ((first + step) % players for step in range(players))
        self.waiting = tuple(seat for seat in order if self.is_in(seat))
        self.rounds_in = tuple(
            seen + (seat in self.waiting) for seat, seen in enumerate(self.rounds_in)
        )
        self._announce("round", round=self.round)
        for seat in self.waiting:
            self._tell(seat, "saw", colour=self.covers[self.covers_seen(seat)[-1]])
        self._advance()

    def is_in(self, seat: Seat) -> bool:
        """Says whether the seat has yet to guess in this game, and still may."""
        for guess in self.guesses:
            if guess.seat == seat:
                return False
        return seat not in self.forfeited and seat not in self.resigned

    def has_turns_to_come(self, seat: Seat) -> bool:
        has_more_games = bool(self.game.target) or self.number < self.game.games
        return self.is_in(seat) or (has_more_games and seat not in self.resigned)

    def _legal(self, seat: Seat) -> list[str]:
        return self.lifts() + guess_actions(self.game.dark_blue)

    def lifts(self) -> list[str]:
        """Returns the legal actions other than the guesses, which are all always legal."""
        if self.round == LAST_ROUND or self.late:
            return []
        return [
            _lift_action(number, nest.lifted)
            for number, nest in enumerate(self.nests, 1)
            if nest.lifted < len(SIZES) - 1
        ]

    def _play(self, seat: Seat, action: str) -> None:
        match action.split():
            case ["lift", number, _]:
                self._lift(seat, int(number) - 1)
            case ["guess", *colours]:
                self.guesses += (Guess(seat, tuple(colours), self.late),)
                self._announce("guess", seat=seat, late=self.late)
                self._tell(seat, "guessed", colours=colours)
        self._stop_waiting_for(seat)

    def _lift(self, seat: Seat, index: int) -> None:
        before = self.nests[index]
        nest = before._replace(lifted=before.lifted + 1)
        if not nest.is_bare:
            swatch = self._swatch(index, nest.colours, len(nest.swatches))
            nest = nest._replace(swatches=(*nest.swatches, swatch))
        self.nests = (*self.nests[:index], nest, *self.nests[index + 1 :])
        self._announce(
            "lift",
            seat=seat,
            nest=index + 1,
            size=SIZES[before.lifted],
            colour=nest.colours[before.lifted],
            uncovered=nest.colours[nest.lifted],
        )

    def _stop_waiting_for(self, seat: Seat) -> None:
        self.waiting = tuple(other for other in self.waiting if other != seat)
        self._advance()

    def _advance(self) -> None:
        """Moves on to the next seat to act, or else the next round, or else the reveal."""
        if self.waiting:
            everyone = self.game.simultaneous
            self.acting = tuple(sorted(self.waiting)) if everyone else self.waiting[:1]
        elif any(self.is_in(seat) for seat in self.all_seats):
            self._begin_round()
        else:
            self._reveal()

    # The timer (20)

    @property
    def timer(self) -> int | None:
        if self.is_over or not self.game.simultaneous:
            return None
        return LATE_SECONDS if self.late else self.game.timer

    def _expire(self) -> None:
        self._announce("timed out", seats=self.acting, again=self.late)
        if self.late:
            self.forfeited += self.acting
            self.waiting = ()
        self.late = True
        self._advance()

    def _resign(self, seat: Seat) -> None:
        if len(self.staying) > 1:
            self._stop_waiting_for(seat)
        else:
            self.waiting = ()
            self._reveal()

    # The result (16–18)

    def correct(self, guess: Guess) -> int:
        return len(set(guess.colours) & set(self.covers))

    def _reveal(self) -> None:
        in_order = sorted(self.guesses, key=lambda guess: guess.late)
        eligible = [guess for guess in in_order if not guess.late and guess.seat in self.staying]
        points = [0] * self.game.players
        for guess in in_order:
            points[guess.seat] = self.correct(guess)
        if self.game.is_for_points:
            perfect = [guess for guess in eligible if self.correct(guess) == COVERS]
            for guess, bonus in zip(perfect, BONUSES, strict=False):
                points[guess.seat] += bonus
        self.totals = tuple(total + won for total, won in zip(self.totals, points, strict=True))
        self._announce(
            "reveal",
            covers=self.covers,
            nests=[nest.colours for nest in self.nests],
            guesses=[guess._asdict() for guess in in_order],
            points=points,
            totals=self.totals,
        )

        if len(self.staying) == 1:
            self._finish(self.staying, self.totals)
        elif not self.game.is_for_points:
            # Among equals, max keeps the earliest.
            self._finish([max(eligible, key=self.correct).seat] if eligible else [], self.totals)
        elif self._is_last_game():
            self._finish(self._leaders(self.all_seats, self.totals.__getitem__), self.totals)
        else:
            self._deal(self.starter)

    def _is_last_game(self) -> bool:
        if self.game.target:
            best = max(self.totals[seat] for seat in self.staying)
            return best >= self.game.target or self.number == MAX_GAMES
        return self.number == self.game.games
