"""What many mines reply to every question, and what that says of each question and cell."""

from collections.abc import Callable
from functools import cache, reduce
from operator import iadd
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.components import ABSORBED, MIXES, NOTHING
from prismbox.games.waves.questions import QUESTIONS, Answer
from prismbox.games.waves.solver.kernels.tables import LABELS, RAYS
from prismbox.games.waves.solver.kernels.tracing import (
    REPLIES,
    SWALLOWED,
    Replies,
    count_replies,
    trace,
)
from prismbox.games.waves.solver.kit import Kit, Slots
from prismbox.games.waves.solver.threads import cores, in_threads

T = TypeVar("T")
Tally = NDArray[np.int64]  # [question, reply]: how many of the mines give it

FEW = 1_000


def replies_of(kit: Kit, mines: Slots, questions: int = len(QUESTIONS)) -> Replies:
    """To every question, or with `questions` LABELS to the waves alone."""
    replies = np.empty((len(mines), questions), np.uint16)
    _shared(lambda part: _trace(kit, mines[part], replies[part]), len(mines))
    return replies


def tally_for(kit: Kit, mines: Slots) -> Tally:
    """Of every question. It traces few mines at a time, whose replies stay in the cache."""

    def work(part: slice) -> Tally:
        tally = np.zeros((len(QUESTIONS), REPLIES), np.int64)
        replies = np.empty((FEW, len(QUESTIONS)), np.uint16)
        for first in range(0, len(mines[part]), FEW):
            some = mines[part][first : first + FEW]
            _trace(kit, some, replies[: len(some)])
            count_replies(replies[: len(some)], tally)
        return tally

    return reduce(iadd, _shared(work, len(mines)))


def _trace(kit: Kit, mines: Slots, replies: Replies) -> None:
    trace(kit.tables, mines, replies, np.empty(RAYS, np.uint16), np.empty(LABELS, np.uint32))


def _shared(work: Callable[[slice], T], mines: int) -> list[T]:
    if mines <= 2 * FEW:
        return [work(slice(None))]
    share = mines // cores() + 1
    return in_threads(work, [slice(at, at + share) for at in range(0, mines, share)])


@cache
def answer_for(question: int, reply: int) -> Answer:
    name = QUESTIONS[question]
    if question >= LABELS:
        return Answer(name, None, MIXES[reply - 1] if reply else NOTHING)
    if reply == SWALLOWED:
        return Answer(name, None, ABSORBED)
    exit_, mix = divmod(reply, 16)
    return Answer(name, name if exit_ == LABELS else QUESTIONS[exit_], MIXES[mix])


def tally_of(replies: Replies) -> Tally:
    tally = np.zeros((replies.shape[1], REPLIES), np.int64)
    count_replies(replies, tally)
    return tally


def bits_of(tally: Tally, worth: int | None) -> NDArray[np.float64]:
    """Each question's entropy. That of a sample of this worth gets Miller and Madow's term."""
    mines = int(tally[0].sum())
    given = np.flatnonzero(tally != 0)
    question, shares = given // REPLIES, tally.flat[given] / mines
    bits = np.bincount(question, shares * np.log2(1 / shares), len(tally)).astype(np.float64)
    if worth:
        bits += (np.bincount(question) - 1) / (2 * worth * np.log(2))
    # Equal questions must tie, in whatever order their terms were added.
    return bits.round(9)
