"""What many mines reply to every question, and what that says of each question and cell."""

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

FEW = 2_000


def replies_of(kit: Kit, mines: Slots, questions: int = len(QUESTIONS)) -> Replies:
    """To every question, or with `questions` LABELS to the waves alone."""
    replies = np.empty((len(mines), questions), np.uint16)

    def work(part: slice) -> None:
        scratch = np.empty(RAYS, np.uint16), np.empty(LABELS, np.uint32)
        trace(kit.tables, mines[part], replies[part], *scratch)

    if len(mines) <= FEW:
        work(slice(None))
    else:
        share = len(mines) // cores() + 1
        in_threads(work, [slice(at, at + share) for at in range(0, len(mines), share)])
    return replies


def answer_for(question: int, reply: int) -> Answer:
    name = QUESTIONS[question]
    if question >= LABELS:
        return Answer(name, None, MIXES[reply - 1] if reply else NOTHING)
    if reply == SWALLOWED:
        return Answer(name, None, ABSORBED)
    exit_, mix = divmod(reply, 16)
    return Answer(name, name if exit_ == LABELS else QUESTIONS[exit_], MIXES[mix])


def tally_of(replies: Replies) -> NDArray[np.int64]:
    """[question, reply]: how many of the mines give it."""
    tally = np.zeros((replies.shape[1], REPLIES), np.int64)
    count_replies(replies, tally)
    return tally


def bits_of(tally: NDArray[np.int64], is_sample: bool) -> NDArray[np.float64]:
    """Each question's entropy. A sample's falls short, by about Miller and Madow's term."""
    mines = int(tally[0].sum())
    question, reply = np.nonzero(tally)
    shares = tally[question, reply] / mines
    bits = np.bincount(question, shares * np.log2(1 / shares), len(tally)).astype(np.float64)
    if is_sample and mines:
        bits += (np.bincount(question) - 1) / (2 * mines * np.log(2))
    # Equal questions must tie, in whatever order their terms were added.
    return bits.round(9)
