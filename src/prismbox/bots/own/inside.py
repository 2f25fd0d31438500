"""The program in a booth. It takes pickled requests, and answers each with a line of JSON."""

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

from prismbox.bots.own.failures import place_in
from prismbox.engine.errors import BadInput, listed, quoted
from prismbox.engine.game import Game, Player
from prismbox.engine.perspective import Perspective
from prismbox.engine.sources import digest_of
from prismbox.engine.streams import lossy, take_stdin

MAX_TRACE = 20_000


class Inside:
    def __init__(self) -> None:
        self._class: Callable[[Game, int], Player]
        self._bots: dict[int, Player] = {}

    def load(self, module_name: str, class_name: str, folders: Sequence[str]) -> dict[str, Any]:
        sys.path[:0] = folders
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

    def make(self, number: int, game: Game, seed: int, gone: Iterable[int]) -> None:
        for each in gone:
            self._bots.pop(each, None)
        # Or its first sample might spend its time on compiling.
        game.warm_up()
        random.seed(seed)
        self._bots[number] = self._class(game, seed)

    def choose(self, number: int, perspective: Perspective, luck: str) -> list[str | None]:
        """The action, and how it looks if it is not even text."""
        # So that a bot that calls the `random` module repeats too.
        random.seed(luck)
        action: object = self._bots[number].choose(perspective)
        return [action if isinstance(action, str) else None, quoted(action)]


def _imported_beside(module_name: str) -> list[str]:
    """The author's other modules, unless the bot is installed among everyone's."""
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


def _raised(error: BaseException) -> dict[str, Any]:
    told = traceback.TracebackException.from_exception(error)
    told.stack[:] = [
        frame
        for frame in told.stack
        if frame.filename != __file__ and "importlib" not in frame.filename
    ]
    name, words = type(error).__name__, str(told)
    place = place_in([(frame.filename, frame.lineno) for frame in reversed(told.stack)])
    return {
        "raised": f"{name}: {words}" if words else name,
        "place": place,
        "refusal": words if type(error) is BadInput else None,
        "trace": "".join(told.format())[-MAX_TRACE:],
    }


def _listen(requests: IO[bytes], queue: "SimpleQueue[tuple[float, bytes]]") -> None:
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            queue.put(pickle.load(requests))
    # The caller has gone, perhaps while the bot hangs.
    os._exit(0)


def main() -> None:
    # Whatever the bot prints goes to stderr, and it finds nothing to read.
    requests, replies = os.fdopen(take_stdin(), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    # A full disk must not make a bot that prints fail.
    sys.stdout, sys.stderr = lossy(1), lossy(2)
    faulthandler.enable(replies, all_threads=False)
    inside = Inside()
    queue: SimpleQueue[tuple[float, bytes]] = SimpleQueue()
    Thread(target=_listen, args=(requests, queue), daemon=True).start()
    while True:
        seconds, request = queue.get()
        # This watchdog needs no GIL, so it stops compiled code too, and says where it was.
        faulthandler.dump_traceback_later(seconds, exit=True, file=replies)
        try:
            method, arguments = pickle.loads(request)
            reply = {"value": getattr(inside, method)(*arguments)}
        except BaseException as error:
            reply = _raised(error)
        faulthandler.cancel_dump_traceback_later()
        replies.write(json.dumps(reply).encode() + b"\n")
        replies.flush()


if __name__ == "__main__":
    main()
