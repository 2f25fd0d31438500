"""The installed games, found through the entry point `prismbox.games`, and checked."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from inspect import isabstract
from typing import TYPE_CHECKING, cast

from prismbox.engine.errors import BadInput, BrokenGame, listed, no_such, quoted
from prismbox.engine.game import Game, is_built_in_module
from prismbox.engine.options import Components, Idle, Number

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GROUP = "prismbox.games"
# An id is typed in commands, and is part of addresses and file names.
ID = re.compile(r"[a-z][a-z0-9_]{0,31}")
MAX_PLAYERS = 12


def game_ids() -> list[str]:
    """Returns each entry point's id, the built-in ones first. Some may fail to load."""
    return list(_claims())


def installed_games() -> list[type[Game]]:
    """Returns the games that load. `load_errors` explains the rest."""
    return [found for found in map(_loaded, _claims()) if not isinstance(found, str)]


def load_errors() -> list[str]:
    """Returns a message for each entry point that gives no game."""
    broken = [found for found in map(_loaded, _claims()) if isinstance(found, str)]
    return broken + [
        _load_error(point, "A built-in game has that id. Choose another.")
        for first, *others in _claims().values()
        if _is_built_in(first)
        for point in others
    ]


@cache
def is_built_in(game_id: str) -> bool:
    return any(map(_is_built_in, _claims().get(game_id, ())))


def built_in_ids() -> list[str]:
    return list(filter(is_built_in, game_ids()))


def find(game_id: str) -> type[Game]:
    if game_id not in game_ids():
        raise BadInput(no_such("game", game_id, game_ids()))
    found = _loaded(game_id)
    if isinstance(found, str):
        raise BrokenGame(found)
    return found


def load(game_id: str, /, **options: object) -> Game:
    """Returns a game with its options chosen. A bad name or value raises ValueError."""
    return find(game_id)(options)


def compile_ahead() -> None:
    """Starts compiling any solver. Call it only from a command that runs for a long time."""
    for game_id in built_in_ids():
        find(game_id).compile_ahead()


@cache
def _claims() -> dict[str, list[EntryPoint]]:
    """Returns the entry points that claim each id, with a built-in one first."""
    from importlib.metadata import entry_points

    points = {(point.name, point.value): point for point in entry_points(group=GROUP)}.values()
    claims: dict[str, list[EntryPoint]] = {}
    for point in sorted(points, key=lambda each: (not _is_built_in(each), each.name, each.value)):
        claims.setdefault(point.name, []).append(point)
    return claims


@cache
def _loaded(game_id: str) -> type[Game] | str:
    """Returns the game's class, or a message that says why it cannot be loaded."""
    point, *others = _claims()[game_id]
    if _is_built_in(point):
        return cast("type[Game]", point.load())
    if others:
        rivals = listed(other.value for other in others)
        return _load_error(point, f"Its id is also claimed by {rivals}. Uninstall or rename one.")
    try:
        declared: type[Game] = point.load()
        problem = declaration_problem(game_id, declared)
    except (Exception, SystemExit) as error:
        from prismbox.engine.checks.sources import describe_error

        problem = describe_error(error)
    return _load_error(point, problem) if problem else declared


def _is_built_in(point: EntryPoint) -> bool:
    # Another package may list one of our games under a new name, and that entry is not ours.
    return is_built_in_module(point.module) and point.module.split(".")[2] == point.name


def _load_error(point: EntryPoint, problem: str) -> str:
    return f"The game {point.name!r} ({point.value}) cannot be loaded. {problem}"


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
