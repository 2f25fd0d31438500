"""A game's analysis of one seat's play, which a review shows."""

from typing import NamedTuple, TypedDict

from prismbox.engine.data import Seat
from prismbox.engine.messages import Message
from prismbox.engine.state import State

MOST_DISAGREEMENTS = 5


class Turn(NamedTuple):
    """One move of a replayed game: its last action, after any private steps."""

    number: int  # from 1
    seat: Seat | None
    action: str
    before: State
    after: State


class Remark(TypedDict):
    move: int  # the number of the move that it is about
    after: int  # the number of moves played in the position that is shown with it
    label: str
    text: str
    value: float | None  # the length of its bar, from 0 to 1
    best: float | None  # a mark to compare with, on the same scale
    figure: str  # the text beside the bar
    # Actions for the page to point at: the one that was played, and a better one.
    played: str | None
    better: str | None


class Insight(TypedDict):
    title: str
    summary: str  # it is also shown without the remarks
    caption: str  # what the remarks' figures count
    remarks: list[Remark]


class Disagreement(NamedTuple):
    """A move at which the expert bot would have played another action."""

    turn: Turn
    better: str
    loss: float  # in points of lead
    # Each move's name, which stands apart in a sentence.
    played_words: str
    better_words: str


def remark(
    turn: Turn,
    label: str,
    text: str,
    figure: str,
    value: float | None = None,
    *,
    is_before: bool = False,
) -> Remark:
    """Makes a remark. With `is_before`, it is shown with the position before the move."""
    return {
        "move": turn.number,
        "after": turn.number - is_before,
        "label": label,
        "text": text,
        "value": value,
        "best": None,
        "figure": figure,
        "played": None,
        "better": None,
    }


def disagreements(found: list[Disagreement], choices: int, name: str, decimals: int) -> Insight:
    """Reports the seat's costliest moves by the expert's estimate, the worst first."""
    costly = [each for each in found if round(each.loss, decimals) > 0]
    worst = sorted(costly, key=lambda each: -each.loss)[:MOST_DISAGREEMENTS]
    remarks = []
    for turn, better, loss, played_words, better_words in worst:
        points = _rounded(loss, decimals)
        text = Message(
            "[played and better are moves' names] {who, player} chose “{played}”. The expert "
            "would choose “{better}”, for about {points, plural, one {# point} other {# points}} "
            "more of lead.",
            who=name,
            played=played_words,
            better=better_words,
            points=points,
        )
        label = Message("Move {move, number}: {played}", move=turn.number, played=played_words)
        figure = Message("{points, number}", points=-points)
        made = remark(turn, label, text, figure, loss / worst[0].loss, is_before=True)
        made["played"], made["better"] = turn.action, better
        remarks.append(made)
    if not choices:
        summary = Message("{who, player} had no choice to make.", who=name)
    elif not worst:
        summary = Message(
            "The expert, knowing only what {who, select, You {you} other {{who, player}}} knew, "
            "finds no costly move.",
            who=name,
        )
    else:
        summary = Message(
            "By the expert bot's estimate, move {move, number} cost {who, player, object} most: "
            "about {points, plural, one {# point} other {# points}} of lead.",
            move=worst[0].turn.number,
            who=name,
            points=_rounded(worst[0].loss, decimals),
        )
    return {
        "title": Message("Where the expert disagrees most"),
        "summary": summary,
        "caption": Message(
            "Points of lead lost, estimated from what "
            "{who, select, You {you} other {{who, player}}} knew.",
            who=name,
        ),
        "remarks": remarks,
    }


def _rounded(points: float, decimals: int) -> float:
    """A whole number is an int, since Python would write 2.0 where the page writes 2."""
    rounded = round(points, decimals)
    return int(rounded) if rounded == int(rounded) else rounded
