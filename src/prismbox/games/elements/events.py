"""The events of Elements. `make types` gives the page each class that has a `type`."""

from typing import Literal, TypedDict

from prismbox.engine.data import Seat


class _OfSeat(TypedDict):
    seat: Seat


class StartEvent(TypedDict):
    type: Literal["start"]
    first: Seat


class TurnEvent(_OfSeat):
    type: Literal["turn"]
    closing: bool


class DrawEvent(_OfSeat):
    type: Literal["draw"]
    count: int


class DrewEvent(_OfSeat):
    """Follows `draw`, and tells that seat alone which cards it got."""

    type: Literal["drew"]
    cards: list[str]


class BuyEvent(_OfSeat):
    type: Literal["buy"]
    paid: str  # a colour, or "mixed"


class NegateEvent(_OfSeat):
    type: Literal["negate"]
    to: Seat | None  # None if the black was discarded


class CardEvent(_OfSeat):
    """A seat discarded or laid one colour card. A counter lays a black as well."""

    type: Literal["discard", "lay", "trump", "counter"]
    card: str


class SeatEvent(_OfSeat):
    type: Literal["purge", "withdraw", "concede"]


class OnlyBlacksEvent(_OfSeat):
    type: Literal["only blacks"]
    count: int


class AttackEvent(_OfSeat):
    type: Literal["attack"]
    defender: Seat


class BlockEvent(_OfSeat):
    type: Literal["block"]
    discarded: bool


class TakeEvent(_OfSeat):
    type: Literal["take"]
    loser: Seat
    card: str


class PenaltyEvent(_OfSeat):
    type: Literal["penalty"]
    to: Seat


class PenaltyCardEvent(_OfSeat):
    """Follows `penalty`, and tells those two seats alone which card it was."""

    type: Literal["penalty card"]
    to: Seat
    card: str


class ReshuffleEvent(TypedDict):
    type: Literal["reshuffle"]
    cards: dict[str, int]


class TieBreakEvent(TypedDict):
    type: Literal["tie break"]
    tied: list[Seat]
    by: Literal["whites", "colour cards"]
    ahead: list[Seat]
    counts: list[int]  # what those ahead have, and then the best of the rest


class TieEvent(TypedDict):
    """No tie-break parts these seats, so they share the win."""

    type: Literal["tie"]
    tied: list[Seat]
