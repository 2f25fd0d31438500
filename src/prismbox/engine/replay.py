"""Replays a record, and refuses one that could not have been played."""

from collections.abc import Iterator, Mapping
from typing import Any

from prismbox.engine.chance import Chance, seed_or_secret
from prismbox.engine.errors import BadInput, BadRecord, WithAdvice, quoted
from prismbox.engine.game import Game
from prismbox.engine.hooks.insight import Turn
from prismbox.engine.messages import Message, sentences
from prismbox.engine.record import EXPIRE, FORMAT, RESIGN, read_field, replay_step
from prismbox.engine.registry import find, game_ids, no_such_game
from prismbox.engine.state import State

MAX_ACTIONS = 100_000
NAME_THE_FILE = (
    "A game in a file must be named first: with --game file.py:Class, or in Python, with "
    "prismbox.load."
)


def replay(record: Mapping[str, Any], seed: int | None = None) -> State:
    """Returns the state that a record describes. Its later draws come from `seed`."""
    later = Chance(seed_or_secret(seed))
    *_, state = states_of(record)
    state.chance = later
    return state


def turns_of(record: Mapping[str, Any]) -> tuple[State, list[Turn]]:
    """Returns the opening position, and each move after it."""
    states = (state.copy() for state in states_of(record))
    opening = before = next(states)
    turns: list[Turn] = []
    for after, step in zip(states, record["actions"], strict=True):
        seat, action = step.get("seat"), step["action"]
        if action in (EXPIRE, RESIGN) or not before.is_private_step(seat, action):
            turns.append(Turn(len(turns) + 1, seat, action, before, after))
        before = after
    return opening, turns


def states_of(record: Mapping[str, Any]) -> Iterator[State]:
    """Yields the same state object at the opening, and again after each action."""
    try:
        yield from _replay(record)
    except BadInput as error:
        raise BadRecord(sentences(Message("The record cannot be replayed."), str(error))) from None


def _replay(record: Mapping[str, Any]) -> Iterator[State]:
    game = _game_of(record)
    actions = read_field(record, "actions", list)
    if len(actions) > MAX_ACTIONS:
        raise BadRecord(f"It has more than {MAX_ACTIONS:,} actions.")
    state = game.start(Chance(None, read_field(record, "chance", dict)))
    yield state
    for number, step in enumerate(actions, 1):
        try:
            replay_step(state, step)
        except BadInput as error:
            action = step.get("action") if isinstance(step, dict) else step
            problem = Message(
                "[in a record] Action {number}, {action, label}, fails.",
                number=number,
                action=quoted(action),
            )
            raise BadRecord(sentences(problem, str(error))) from None
        yield state


def game_class_of(record: Mapping[str, Any]) -> type[Game]:
    """A record names its game by id alone, so that opening one never runs a file."""
    game_id = read_field(record, "game", str)
    if game_id not in game_ids():
        raise BadRecord(WithAdvice(no_such_game(game_id), NAME_THE_FILE))
    return find(game_id)


def _game_of(record: Mapping[str, Any]) -> Game:
    _check_format(read_field(record, "format", int))
    declared = game_class_of(record)
    _check_rules(read_field(record, "rules", int), declared)
    options = read_field(record, "options", dict)
    game = declared(options)
    # Falling back on a default would silently replay a different game.
    for name in game.options:
        if name not in options and name not in declared.later_options:
            raise BadRecord(f"It is incomplete: the option {name!r} is missing.")
    return game


def _check_format(found: int) -> None:
    if found > FORMAT:
        raise BadRecord(
            Message(
                "[of a record] It has format version {found}, from a newer prismbox; "
                "this one reads version {known}. Upgrade to open it.",
                found=quoted(found),
                known=FORMAT,
            )
        )
    if found < FORMAT:
        raise BadRecord(
            Message(
                "[of a record] It has format version {found}, which this prismbox cannot read.",
                found=quoted(found),
            )
        )


def _check_rules(found: int, game: type[Game]) -> None:
    if found > game.rules_version:
        raise BadRecord(
            Message(
                "[of a record] It has {game} rules version {found}, from a newer prismbox; "
                "this one reads version {known}. Upgrade to open it.",
                game=game.title,
                found=quoted(found),
                known=game.rules_version,
            )
        )
    if found < game.rules_version:
        raise BadRecord(
            Message(
                "[of a record] It has {game} rules version {found}, "
                "which this prismbox cannot read.",
                game=game.title,
                found=quoted(found),
            )
        )
