"""A game's analysis of one seat's play, which a review shows."""

from typing import NamedTuple, TypedDict

from prismbox.engine.data import Seat
from prismbox.engine.messages import YOU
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
    played_words: str
    better_words: str


def whom(name: str) -> str:
    """Returns a name as it stands inside a sentence."""
    return name.lower() if name == YOU else name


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
        points = f"{loss:.{decimals}f}"
        text = (
            f"{name} chose to {played_words}. The expert would {better_words}, "
            f"for about {points} points more of lead."
        )
        label = f"Move {turn.number}: {played_words}"
        made = remark(turn, label, text, f"−{points}", loss / worst[0].loss, is_before=True)
        made["played"], made["better"] = turn.action, better
        remarks.append(made)
    if not choices:
        summary = f"{name} had no choice to make."
    elif not worst:
        summary = f"The expert, knowing only what {whom(name)} knew, finds no costly move."
    else:
        summary = (
            f"By the expert bot's estimate, move {worst[0].turn.number} cost {whom(name)} most: "
            f"about {worst[0].loss:.{decimals}f} points of lead."
        )
    return {
        "title": "Where the expert disagrees most",
        "summary": summary,
        "caption": f"Points of lead lost, estimated from what {whom(name)} knew.",
        "remarks": remarks,
    }
