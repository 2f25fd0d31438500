"""The program that runs in a custom bot's process.

It reads pickled requests from stdin, and answers each with one line of JSON. The answers are not
pickled, so nothing that a bot returns can run code in the parent.
"""

import faulthandler
import json
import os
import pickle
import random
import sys
import traceback
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import IO, Any

from prismbox.bots.custom.failures import place_in
from prismbox.engine.checks.sources import digest_of
from prismbox.engine.errors import BadInput, quoted
from prismbox.engine.file_import import import_file, origin_of
from prismbox.engine.game import Game, Player
from prismbox.engine.messages import listed
from prismbox.engine.perspective import Perspective
from prismbox.system.streams import take_stdin, text_stream

MAX_TRACE = 20_000


class RequestHandler:
    """Has a method for each request that `BotProcess.request` can send."""

    def __init__(self) -> None:
        self._class: Callable[[Game, int], Player]
        self._bots: dict[int, Player] = {}

    def load(
        self, module_name: str, class_name: str, folders: Sequence[str], file: Path | None
    ) -> dict[str, Any]:
        """Imports the class, and returns the games that it plays and a digest of its source."""
        sys.path[:0] = folders
        # Its file may have a name that `import` cannot reach, as `random.py` has.
        if file and file.is_file() and origin_of(module_name) != file.resolve():
            module_name = import_file(file).module.__name__
        try:
            module = import_module(module_name)
        except ModuleNotFoundError as error:
            if not f"{module_name}.".startswith(f"{error.name}."):
                raise
            places = listed(folders, "or")
            raise BadInput(f"No module {module_name} is in {places}, or installed.") from None
        self._class = found = _class_in(module, class_name)
        games = getattr(found, "games", ())
        return {
            "games": [games] if isinstance(games, str) else [*map(str, games)],
            "digest": digest_of([module_name, *_imported_beside(module_name)]),
        }

    def make(self, number: int, game: Game, seed: int, unused: Iterable[int]) -> None:
        """Makes an instance to be known by this number, and drops the unused ones."""
        for each in unused:
            self._bots.pop(each, None)
        # Otherwise a compile might count against the first decision's time limit.
        game.warm_up()
        random.seed(seed)
        self._bots[number] = self._class(game, seed)

    def choose(self, number: int, perspective: Perspective, random_seed: str) -> list[str | None]:
        """Returns the action, or None if it is not a string, and how to show it in a message."""
        # This makes a bot repeatable even if it calls the `random` module.
        random.seed(random_seed)
        action: object = self._bots[number].choose(perspective)
        return [action if isinstance(action, str) else None, quoted(action)]


def _imported_beside(module_name: str) -> list[str]:
    """Returns the imported modules in the bot's folder, unless that folder is site-packages."""
    home = _folder_of(module_name.partition(".")[0])
    if home is None or home.name.endswith("-packages"):
        return []
    return [name for name in [*sys.modules] if "." not in name and _folder_of(name) == home]


def _folder_of(name: str) -> Path | None:
    spec = getattr(sys.modules[name], "__spec__", None)
    if not (spec and spec.has_location):
        return None
    return Path(spec.origin).parents[spec.submodule_search_locations is not None]


def _class_in(module: object, name: str) -> type[Any]:
    where = getattr(module, "__file__", None) or "Its module"
    found = getattr(module, name, None)
    if not isinstance(found, type):
        classes = (each for each in vars(module).values() if isinstance(each, type))
        bots = listed(each.__name__ for each in classes if hasattr(each, "choose"))
        raise BadInput(f"{where} has no class {name}." + (f" It has {bots}." if bots else ""))
    if not callable(getattr(found, "choose", None)):
        raise BadInput(f"{name}, in {where}, has no method choose(perspective).")
    return found


def _error_reply(error: BaseException) -> dict[str, Any]:
    summary = traceback.TracebackException.from_exception(error)
    summary.stack[:] = [
        frame
        for frame in summary.stack
        if frame.filename != __file__ and "importlib" not in frame.filename
    ]
    name, message = type(error).__name__, str(summary)
    place = place_in([(frame.filename, frame.lineno) for frame in reversed(summary.stack)])
    return {
        "raised": f"{name}: {message}" if message else name,
        "place": place,
        "refusal": message if type(error) is BadInput else None,
        "trace": "".join(summary.format())[-MAX_TRACE:],
    }


def _read_requests(requests: IO[bytes], queue: "SimpleQueue[tuple[float, bytes]]") -> None:
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            queue.put(pickle.load(requests))
    # The parent has ended. Exit at once, since the bot may be hanging.
    os._exit(0)


def main() -> None:
    # Whatever the bot prints goes to stderr, and its stdin is empty.
    requests, replies = os.fdopen(take_stdin(), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    # A full disk must not make a bot that prints fail.
    sys.stdout, sys.stderr = text_stream(1, lossy=True), text_stream(2, lossy=True)
    faulthandler.enable(replies, all_threads=False)
    handler = RequestHandler()
    queue: SimpleQueue[tuple[float, bytes]] = SimpleQueue()
    Thread(target=_read_requests, args=(requests, queue), daemon=True).start()
    while True:
        seconds, request = queue.get()
        # This watchdog needs no GIL, so it stops compiled code too. It writes a traceback first.
        faulthandler.dump_traceback_later(seconds, exit=True, file=replies)
        try:
            method, arguments = pickle.loads(request)
            reply = {"value": getattr(handler, method)(*arguments)}
        except BaseException as error:
            reply = _error_reply(error)
        faulthandler.cancel_dump_traceback_later()
        replies.write(json.dumps(reply).encode() + b"\n")
        replies.flush()


if __name__ == "__main__":
    main()
