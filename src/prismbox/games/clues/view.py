"""What a seat may know of a game of Colorful Clues (rules 6–10 and 14)."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, TypedDict

from prismbox.engine.data import Seat, View
from prismbox.games.clues.components import COVERS, PLACES
from prismbox.games.clues.rules import CluesState, Guess, Nest

if TYPE_CHECKING:
    from prismbox.games.clues.game import Clues


class NestView(TypedDict):
    lifted: int  # how many pieces are off
    colours: list[str]  # of the pieces that the seat may know, outermost first
    swatches: list[list[int]]


class PlaceView(TypedDict):
    seat: Seat | None
    cover: int


class GuessView(TypedDict):
    seat: Seat
    late: bool
    colours: list[str] | None


class CluesFields(TypedDict):
    number: int
    dealer: Seat
    round: int
    late: bool
    waiting: list[Seat]
    rounds_in: list[int]
    forfeited: list[Seat]
    totals: list[int]
    places: list[PlaceView]
    covers: list[str | None]
    nests: list[NestView]
    guesses: list[GuessView]


class CluesView(View, CluesFields):
    pass


def view_of(state: CluesState, seat: Seat | None, *, is_open: bool = False) -> CluesFields:
    is_open = is_open or state.is_over
    seen = [] if seat is None else state.covers_seen(seat)
    seat_at = {place: seated for seated, place in enumerate(PLACES[state.game.players])}
    return {
        "number": state.number,
        "dealer": state.dealer,
        "round": state.round,
        "late": state.late,
        "waiting": list(state.waiting),
        "rounds_in": list(state.rounds_in),
        "forfeited": list(state.forfeited),
        "totals": list(state.totals),
        "places": [
            {"seat": seat_at.get(place), "cover": state.cover_at(place, state.round)}
            for place in range(COVERS)
        ],
        "covers": [
            colour if is_open or cover in seen else None
            for cover, colour in enumerate(state.covers)
        ],
        "nests": [
            {
                "lifted": nest.lifted,
                "colours": list(nest.colours if is_open else nest.colours[: nest.lifted + 1]),
                "swatches": [list(swatch) for swatch in nest.swatches],
            }
            for nest in state.nests
        ],
        "guesses": [
            {
                "seat": guess.seat,
                "late": guess.late,
                "colours": list(guess.colours) if is_open or guess.seat == seat else None,
            }
            for guess in state.guesses
        ],
    }


def state_with(
    game: "Clues",
    view: CluesView,
    nests: Iterable[Sequence[str]],
    covers: Iterable[str],
    guesses: Iterable[Sequence[str]],
) -> CluesState:
    """Returns the position in the view, with these colours in its nests, covers and guesses."""
    state = CluesState(game)
    state.totals = tuple(view["totals"])
    state.number = view["number"]
    state.dealer = view["dealer"]
    state.round = view["round"]
    state.waiting = tuple(view["waiting"])
    state.late = view["late"]
    state.rounds_in = tuple(view["rounds_in"])
    state.forfeited = tuple(view["forfeited"])
    state.nests = tuple(
        Nest(tuple(colours), tuple(map(tuple, nest["swatches"])), nest["lifted"])
        for colours, nest in zip(nests, view["nests"], strict=True)
    )
    state.covers = tuple(covers)
    state.guesses = tuple(
        Guess(each["seat"], tuple(colours), each["late"])
        for colours, each in zip(guesses, view["guesses"], strict=True)
    )
    return state
