"""The events of Waves. `make types` gives the page each class that has a `type`."""

from typing import Literal, TypedDict

from prismbox.engine.data import Seat
from prismbox.games.waves.board.questions import AnswerData


class BuiltEvent(TypedDict):
    type: Literal["built"]
    seat: Seat


class HuntEvent(TypedDict):
    """Begins the hunt, once every mine is built."""

    type: Literal["hunt"]
    starter: Seat


class AnswerEvent(AnswerData):
    type: Literal["answer"]
    seat: Seat


class SolutionEvent(TypedDict):
    type: Literal["solution"]
    seat: Seat
    right: bool
    out: bool  # the seat has no try left


class LastTurnEvent(TypedDict):
    """Gives a duellist one last solution, after the starter has solved."""

    type: Literal["last turn"]
    seat: Seat
