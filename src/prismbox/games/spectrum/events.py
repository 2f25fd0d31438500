"""The events of Spectrum!. `make types` gives the page each class that has a `type`."""

from typing import Literal, TypedDict

from prismbox.engine.data import Seat
from prismbox.games.spectrum.scoring import Tally


class RoundEvent(TypedDict):
    type: Literal["round"]
    round: int
    bonus: bool
    seats: list[Seat]
    dealer: Seat


class HoneycombEvent(TypedDict):
    type: Literal["honeycomb"]
    tiles: list[str]


class DrawEvent(TypedDict):
    type: Literal["draw"]
    seat: Seat
    count: int
    source: Literal["stack", "pool"]


class DrewEvent(TypedDict):
    """Follows `draw`, and tells that seat alone which tiles it got."""

    type: Literal["drew"]
    tiles: list[str]


class PlaceEvent(TypedDict):
    type: Literal["place"]
    seat: Seat
    tile: str
    cell: list[int]
    declared: str | None  # the blacks' colour, if the player had to choose it
    collected: list[str]
    modifiers: int  # how many were in the collected tiles


class ModifyEvent(TypedDict):
    type: Literal["modify"]
    seat: Seat
    cell: list[int]
    tile: str


class ModifiedEvent(TypedDict):
    """Follows `modify`, and tells that seat alone which modifier it was."""

    type: Literal["modified"]
    modifier: str
    tile: str


class StuckEvent(TypedDict):
    """A seat could not place, and is about to draw."""

    type: Literal["stuck"]
    seat: Seat
    fitting: list[str]  # every tile that could have been placed
    discards: bool


class DiscardedEvent(TypedDict):
    """Tells a stuck seat alone which tile went under its stack."""

    type: Literal["discarded"]
    tile: str


class SkipEvent(TypedDict):
    type: Literal["skip"]
    seat: Seat
    fitting: list[str]


class SeatEvent(TypedDict):
    type: Literal["pass", "still stuck"]
    seat: Seat


class ScoredEvent(TypedDict):
    type: Literal["scored"]
    round: int
    bonus: bool
    out: Seat | None  # who played their last tile, or None after a stalemate
    tallies: list[Tally]
    totals: list[int]
