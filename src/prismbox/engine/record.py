"""A game written down as JSON data. `docs/researchers/api.md` gives the format."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from prismbox.engine.chance import Chance
from prismbox.engine.data import Seat, copy_json
from prismbox.engine.errors import BadRecord, quoted
from prismbox.engine.messages import Message

if TYPE_CHECKING:
    from prismbox.engine.state import State

FORMAT = 1
EXPIRE = "expire"
RESIGN = "resign"
_TYPE_WORDS = {int: "a whole number", str: "text", dict: "an object", list: "a list"}

T = TypeVar("T")
Record = dict[str, Any]
Step = tuple[Seat | None, str]  # who acted, and the action


class Draw(NamedTuple):
    name: str
    outcome: Any


def write_history(history: Iterable[Step | Draw]) -> Record:
    """Files each draw under the action that caused it, so that any prefix is a record too."""
    record: Record = {"chance": {}, "actions": []}
    cause = record
    for entry in history:
        if isinstance(entry, Draw):
            cause.setdefault("chance", {})[entry.name] = copy_json(entry.outcome)
        else:
            cause = {"seat": entry[0], "action": entry[1]}
            record["actions"].append(cause)
    return record


def draws_in(record: Record) -> dict[str, dict[str, Any]]:
    """Returns, by the name of each draw in order, the `chance` object of the record that has it."""
    chances = (cause.get("chance", {}) for cause in (record, *record["actions"]))
    return {name: chance for chance in chances for name in chance}


def steps_after_draw(record: Record, name: str) -> list[dict[str, Any]]:
    """Returns the entries of `actions` that follow the one which caused this draw."""
    causes = [record, *record["actions"]]
    at = next(at for at, cause in enumerate(causes) if name in cause.get("chance", {}))
    return causes[at + 1 :]


def replay_step(state: State, step: Any) -> None:
    """Plays one entry of a record's `actions`, with the draws that it holds."""
    action = read_field(step, "action", str)
    state.chance = Chance(None, read_field(step, "chance", dict) if "chance" in step else {})
    if action == EXPIRE:
        state.expire()
    elif action == RESIGN:
        state.resign(read_field(step, "seat", int))
    else:
        state.apply(read_field(step, "seat", int), action)


def read_field(data: object, name: str, kind: type[T]) -> T:
    if not isinstance(data, Mapping):
        raise BadRecord(
            Message(
                "[of a record] It should be a JSON object, not {data, label}.", data=quoted(data)
            )
        )
    if name not in data:
        raise BadRecord(
            Message("[of a record] It is incomplete: {field, label} is missing.", field=repr(name))
        )
    value = data[name]
    if not isinstance(value, kind) or isinstance(value, bool):
        raise BadRecord(f"Its {name!r} should be {_TYPE_WORDS[kind]}, not {quoted(value)}.")
    return value
