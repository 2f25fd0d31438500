"""The events of Colorful Clues. `make types` gives the page each class that has a `type`."""

from typing import Literal, TypedDict

from prismbox.engine.data import Seat


class DealEvent(TypedDict):
    type: Literal["deal"]
    number: int  # of the game in the match
    dealer: Seat


class RoundEvent(TypedDict):
    type: Literal["round"]
    round: int


class SawEvent(TypedDict):
    """Tells one seat which small is under its cover."""

    type: Literal["saw"]
    colour: str


class LiftEvent(TypedDict):
    type: Literal["lift"]
    seat: Seat
    nest: int  # counted from 1
    size: str
    colour: str
    uncovered: str  # the colour of the piece below


class GuessEvent(TypedDict):
    type: Literal["guess"]
    seat: Seat
    late: bool


class GuessedEvent(TypedDict):
    """Tells the guesser alone what it guessed."""

    type: Literal["guessed"]
    colours: list[str]


class TimedOutEvent(TypedDict):
    type: Literal["timed out"]
    seats: list[Seat]
    again: bool  # whether they missed the late guess too


class RevealedGuess(TypedDict):
    seat: Seat
    colours: list[str]
    late: bool


class RevealEvent(TypedDict):
    type: Literal["reveal"]
    covers: list[str]
    nests: list[list[str]]  # each nest's large, medium and small
    guesses: list[RevealedGuess]  # in the order that they count
    points: list[int]
    totals: list[int]
