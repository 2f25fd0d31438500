"""Checks the class of someone else's game, before the registry offers it."""

import re
from collections.abc import Collection, Mapping, Sequence
from inspect import isabstract

from prismbox.engine.errors import BadInput, quoted
from prismbox.engine.game import Game
from prismbox.engine.messages import listed
from prismbox.engine.options import Components, Idle, Number

# An id is typed in commands, and is part of addresses and file names.
ID = re.compile(r"[a-z][a-z0-9_]{0,31}")
MAX_PLAYERS = 12


def declaration_problem(name: str, declared: object) -> str | None:
    """Returns the first thing wrong with the class, or None. The game's own code may also raise."""
    if not (isinstance(declared, type) and issubclass(declared, Game)):
        return f"{quoted(declared)} is not a subclass of prismbox.Game."
    options = declared.declared()
    if taken := [key for key in options if hasattr(Game, key) or key in ("id", "title", "blurb")]:
        return f"The option {taken[0]!r} has a name that the engine uses. Rename it."
    if capitalised := [key for key in options if key != key.lower()]:
        return f"The option {capitalised[0]!r} needs a name in lower case."
    missing = [key for key in ("id", "title", "blurb", "players") if not hasattr(declared, key)]
    if missing or isabstract(declared):
        return f"It lacks {listed(map(repr, missing + sorted(declared.__abstractmethods__)))}."
    for key in ("id", "title", "blurb", "credit", "rules_text"):
        if not isinstance(getattr(declared, key), str):
            return f"Its {key!r} must be a string."
    if declared.id != name:
        return f"Its id is {quoted(declared.id)}, and must be the entry point's name."
    if not ID.fullmatch(name):
        return "An id is up to 32 of a-z, 0-9 and _, and starts with a letter."
    players: object = declared.players
    if not (isinstance(players, Number) and 1 <= min(players.values) <= players.high):
        return "Its 'players' must be a prismbox.Number, from 1 up."
    if players.high > MAX_PLAYERS:
        return f"A table seats {MAX_PLAYERS} players at most."
    if not (isinstance(declared.bots, Mapping) and all(map(callable, declared.bots.values()))):
        return "Its 'bots' must map names to classes."
    # These raise if the default game, or the short one, cannot be dealt.
    declared({key: option.default for key, option in options.items()})
    declared(declared.short)
    try:
        _check_idle_options(declared)
    except BadInput as error:
        return f"In its 'idle_options': {error}"
    return None


def _check_idle_options(game: type[Game]) -> None:
    given: object = game.idle_options
    if not (isinstance(given, Sequence) and all(isinstance(each, Idle) for each in given)):
        raise BadInput("It must be a list of prismbox.Idle.")
    for idle in given:
        game.option(idle.option)
        if not (isinstance(idle.reason, str) and idle.reason.strip()):
            raise BadInput(f"{idle.option} needs a reason, in words.")
        for name, values in [*idle.when.items(), *idle.unless.items(), *idle.lacking.items()]:
            option = game.option(name)
            if isinstance(values, str) or not isinstance(values, Collection):
                raise BadInput(f"Give {name} a list of values, such as [{quoted(values)}].")
            if name in idle.lacking:
                if not isinstance(option, Components):
                    raise BadInput(f"{name} is not a list of components.")
            elif wrong := [value for value in values if option.check(value) != value]:
                raise BadInput(f"Write {quoted(wrong[0])} as {quoted(option.check(wrong[0]))}.")
