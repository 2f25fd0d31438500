"""A guided first game: a fixed deal, on which the learner in seat 0 is told each move and why."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from prismbox.engine.messages import sentences
from prismbox.engine.options import Value
from prismbox.engine.state import State

LEARNER = 0


class Cue(NamedTuple):
    """The instruction for one of the learner's moves. The page is sent it as `cue`."""

    rule: str  # one rule, as a headline
    text: str  # what it means here, and what to do
    actions: Sequence[str]  # the move that the learner must make
    nudge: str  # shown when the learner tries anything else
    aid: Any = None  # JSON data for the game's page, such as pieces to lay out


def one_move(rule: str, why: str, how: str, action: str, aid: Any = None) -> Cue:
    """Makes a cue for one action. `how` ends its text, and is repeated after a wrong move."""
    return Cue(rule, sentences(why, how), [action], how, aid)


class Lesson(NamedTuple):
    options: Mapping[str, Value]
    seed: int
    # A cue is the learner's move. A string is an action that is played for whoever is to act.
    moves: Sequence[Cue | str]
    ending: str  # the closing text
    given: Mapping[str, Any] = {}  # outcomes of the opening draws, by name
    # Plays the first moves unseen, where a whole game would take too long.
    lead_in: Callable[[State], None] = lambda state: None
