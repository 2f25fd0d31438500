"""A guided first game: a fixed deal, on which the learner in seat 0 is told each move and why."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from prismbox.engine.options import Value

if TYPE_CHECKING:
    from prismbox.engine.state import State

LEARNER = 0


class Cue(NamedTuple):
    rule: str  # one rule, as a headline
    text: str  # what it means here, and what to do
    actions: Sequence[str]
    nudge: str  # for a learner who tries anything else
    aid: Any = None  # JSON data for the game's page, such as pieces to lay out


def one_move(rule: str, why: str, how: str, action: str, aid: Any = None) -> Cue:
    """A cue whose last sentence, how to make the move, is also its nudge."""
    return Cue(rule, f"{why} {how}", [action], how, aid)


class Lesson(NamedTuple):
    options: Mapping[str, Value]
    seed: int
    # Plain actions are played for whoever is to act.
    moves: Sequence[Cue | str]
    ending: str
    given: Mapping[str, Any] = {}  # outcomes of the opening draws, by name
    # Plays on from the deal, where a whole game would take too long.
    lead_in: Callable[[State], None] = lambda state: None
