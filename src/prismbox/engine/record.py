"""A game written down as JSON data. `docs/records.md` gives the format."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from prismbox.engine.data import Seat, plain

if TYPE_CHECKING:
    from prismbox.engine.game import Game

FORMAT = 1
EXPIRE = "expire"
RESIGN = "resign"

Record = dict[str, Any]
Step = tuple[Seat | None, str]  # who acted, and the action


class Draw(NamedTuple):
    name: str
    outcome: Any


def write(game: Game, history: Iterable[Step | Draw]) -> Record:
    """Each draw is filed under the action that caused it, so any prefix is a record too."""
    heading = {"format": FORMAT, "game": game.id, "rules": game.rules_version}
    return {**heading, "options": game.options, **written(history)}


def written(history: Iterable[Step | Draw]) -> Record:
    record: Record = {"chance": {}, "actions": []}
    cause = record
    for entry in history:
        if isinstance(entry, Draw):
            cause.setdefault("chance", {})[entry.name] = plain(entry.outcome)
        else:
            cause = {"seat": entry[0], "action": entry[1]}
            record["actions"].append(cause)
    return record
