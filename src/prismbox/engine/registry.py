"""The installed games, found through the entry point `prismbox.games`."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, cast

from prismbox.engine.declaration import flaw
from prismbox.engine.errors import BadInput, BrokenGame, listed, no_such
from prismbox.engine.game import Game

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GROUP = "prismbox.games"


def game_ids() -> list[str]:
    """Every id that is claimed, the built-in ones first. It imports nothing, so some may fail."""
    return list(_claims())


def installed_games() -> list[type[Game]]:
    """The games that load. `faults` tells of the rest."""
    return [found for found in map(_loaded, _claims()) if not isinstance(found, str)]


def faults() -> list[str]:
    """A message for each entry point that gives no game."""
    broken = [found for found in map(_loaded, _claims()) if isinstance(found, str)]
    return broken + [
        _refusal(point, "A built-in game has that id. Choose another.")
        for first, *others in _claims().values()
        if _is_built_in(first)
        for point in others
    ]


@cache
def is_built_in(game_id: str) -> bool:
    return any(map(_is_built_in, _claims().get(game_id, ())))


def find(game_id: str) -> type[Game]:
    if game_id not in game_ids():
        raise BadInput(no_such("game", game_id, game_ids()))
    found = _loaded(game_id)
    if isinstance(found, str):
        raise BrokenGame(found)
    return found


def load(game_id: str, /, **options: object) -> Game:
    """A game with its options chosen. A bad name or value raises ValueError."""
    return find(game_id)(options)


def compile_ahead() -> None:
    """For a command that runs long enough to finish a compile before anyone needs it."""
    for game_id in filter(is_built_in, game_ids()):
        find(game_id).compile_ahead()


@cache
def _claims() -> dict[str, list[EntryPoint]]:
    from importlib.metadata import entry_points

    points = {(point.name, point.value): point for point in entry_points(group=GROUP)}.values()
    claims: dict[str, list[EntryPoint]] = {}
    for point in sorted(points, key=lambda each: (not _is_built_in(each), each.name, each.value)):
        claims.setdefault(point.name, []).append(point)
    return claims


@cache
def _loaded(game_id: str) -> type[Game] | str:
    """The game, or why there is none."""
    point, *others = _claims()[game_id]
    if _is_built_in(point):
        return cast("type[Game]", point.load())
    if others:
        rivals = listed(other.value for other in others)
        return _refusal(point, f"Its id is also claimed by {rivals}. Uninstall or rename one.")
    try:
        declared: type[Game] = point.load()
        problem = flaw(game_id, declared)
    except (Exception, SystemExit) as error:
        from prismbox.engine.sources import described

        problem = described(error)
    return _refusal(point, problem) if problem else declared


def _is_built_in(point: EntryPoint) -> bool:
    return point.value.startswith(f"prismbox.games.{point.name}.")


def _refusal(point: EntryPoint, problem: str) -> str:
    return f"The game {point.name!r} ({point.value}) cannot be loaded. {problem}"
