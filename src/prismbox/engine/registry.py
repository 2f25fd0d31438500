"""The games: those of the entry point `prismbox.games`, and those in files that the user names.

`find` takes only an id, so it is safe for what a visitor or a record says. `find_named` and `load`
also take `file.py:Class`, and run that file.
"""

from __future__ import annotations

import copyreg
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, NamedTuple, cast

from prismbox.engine.checks.declaration import declaration_problem
from prismbox.engine.checks.sources import describe_error, digest_of, place_of
from prismbox.engine.errors import BadInput, BrokenGame, quoted, suggestion
from prismbox.engine.file_import import existing_file, import_file, is_python_file, split_name
from prismbox.engine.game import Game, is_built_in_module
from prismbox.engine.messages import Message, listed, sentences

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

GROUP = "prismbox.games"
HOW_TO_NAME = "Name a game of your own as file.py:Class."


class GameFile(NamedTuple):
    path: Path  # absolute
    class_name: str

    def __str__(self) -> str:
        return f"{self.path}:{self.class_name}"


# By id, the file that was named last. It takes the place of an installed game with that id.
_files: dict[str, GameFile] = {}
_file_games: dict[GameFile, type[Game]] = {}
_sources: dict[type[Game], tuple[GameFile, str]] = {}  # with the digest of the code that ran
_importing = RLock()


def game_ids() -> list[str]:
    """Returns each game's id, the built-in ones first. Some may fail to load."""
    return list({**_claims(), **_files})


def installed_games() -> list[type[Game]]:
    """Returns the games that load. `load_errors` explains the rest."""
    return [found for found in map(_found, game_ids()) if not isinstance(found, str)]


def load_errors() -> list[str]:
    """Returns a message for each entry point that gives no game."""
    broken = [found for found in map(_found, game_ids()) if isinstance(found, str)]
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


def no_such_game(game_id: str) -> Message:
    problem = Message("There is no game {game, label}.", game=quoted(game_id))
    return sentences(problem, suggestion(game_id, game_ids()))


def find(game_id: str) -> type[Game]:
    if game_id not in game_ids():
        raise BadInput(no_such_game(game_id))
    found = _found(game_id)
    if isinstance(found, str):
        raise BrokenGame(found)
    return found


def names_a_file(name: object) -> bool:
    """Tells `file.py:Class`, or an attempt at it, from an id."""
    return isinstance(name, str) and (":" in name or is_python_file(name.strip()))


def find_named(name: str, folder: Path = Path()) -> type[Game]:
    """Finds a game by its id, or as `file.py:Class`. After that, `find` knows the file's game.

    It runs the file, so never give it a name from a visitor or a record.
    """
    if not names_a_file(name):
        return find(name)
    where, class_name = split_name(name)
    if not (is_python_file(where) and name.isprintable()):
        raise BadInput(f"Name your own game as file.py:Class, not {quoted(name)}.")
    with _importing:
        try:
            declared = _import_game(where, class_name, folder)
        except BadInput as error:
            raise type(error)(f"The game {name} cannot be loaded. {error}") from error.__cause__
        _files[declared.id] = _sources[declared][0]
    return declared


def load(name: str, /, **options: object) -> Game:
    """Returns a game, named by its id or as `file.py:Class`, with its options chosen.

    A bad name or value raises ValueError.
    """
    return find_named(name)(options)


def file_of(game: type[Game]) -> GameFile | None:
    return _sources[game][0] if game in _sources else None


def name_of(game: type[Game]) -> str:
    """Returns the name by which `find_named` finds the game in another process."""
    return str(file_of(game) or game.id)


def source_digest(game: type[Game]) -> str:
    if game not in _sources:
        return digest_of([game.__module__])
    source, digest = _sources[game]
    # One file may hold two versions of a game, with one id.
    return f"{digest} {source.class_name}"


def named_files() -> dict[str, GameFile]:
    return _files.copy()


def add_named_files(files: Mapping[str, GameFile]) -> None:
    """Takes another process's `named_files`. Each is imported only when its game is needed."""
    _files.update(files)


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


def _found(game_id: str) -> type[Game] | str:
    """Returns the game's class, or a message that says why it cannot be loaded."""
    return _file_game(_files[game_id]) if game_id in _files else _loaded(game_id)


@cache
def _loaded(game_id: str) -> type[Game] | str:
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
        problem = describe_error(error)
    return _load_error(point, problem) if problem else declared


def _is_built_in(point: EntryPoint) -> bool:
    # Another package may list one of our games under a new name, and that entry is not ours.
    return is_built_in_module(point.module) and point.module.split(".")[2] == point.name


def _load_error(point: EntryPoint, problem: str) -> str:
    return f"The game {point.name!r} ({point.value}) cannot be loaded. {problem}"


def _import_game(where: str, class_name: str, folder: Path) -> type[Game]:
    """Runs a file's code, and returns its game. A BadInput says why there is none."""
    file = existing_file(where, folder).resolve()
    try:
        module, digest, _ = import_file(file)
        declared = _game_in(vars(module), class_name, where)
        game_id = getattr(declared, "id", "")
        if problem := declaration_problem(game_id, declared):
            raise BadInput(problem)
    except (Exception, SystemExit) as error:
        place = place_of(error) if isinstance(error, BadInput) else ""
        raise BrokenGame(describe_error(error) + place) from error
    if is_built_in(game_id):
        raise BrokenGame(f"A built-in game has the id {game_id!r}. Choose another.")
    source = GameFile(file, class_name)
    _file_games[source], _sources[declared] = declared, (source, digest)
    # Pickle would look for the class by its module, which another process cannot import.
    copyreg.pickle(declared, lambda game: (_unpickle, (source, game.options)))
    return declared


def _game_in(members: Mapping[str, object], class_name: str, where: str) -> type[Game]:
    games = {
        name: each
        for name, each in members.items()
        if isinstance(each, type) and issubclass(each, Game) and each is not Game
    }
    if class_name in games:
        return games[class_name]
    own = [name for name, each in games.items() if not is_built_in_module(each.__module__)]
    if not own:
        raise BadInput("The file has no subclass of prismbox.Game.")
    choices = listed((f"{where}:{name}" for name in own), "or")
    lack = f"The file has no game {class_name}" if class_name else "Name its class too"
    raise BadInput(f"{lack}. Try {choices}.")


def _file_game(source: GameFile) -> type[Game] | str:
    """Returns the game of a file that was named earlier, perhaps in another process, or why not."""
    with _importing:
        try:
            return _file_games.get(source) or _import_game(
                source.path.name, source.class_name, source.path.parent
            )
        except BadInput as error:
            return f"The game {source.path.name}:{source.class_name} cannot be loaded. {error}"


def _unpickle(source: GameFile, options: Mapping[str, object]) -> Game:
    declared = _file_game(source)
    if isinstance(declared, str):
        raise BrokenGame(declared)
    _files.setdefault(declared.id, source)
    return declared(options)
