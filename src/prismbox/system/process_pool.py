"""The pool of worker processes that the server and the lab both use.

It is the standard library's pool, since that starts a process only when a job needs one. Pebble and
loky start them all at once, and would need the same additions. These use the pool's internals, so
run `tests/system` on each new Python.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, InvalidStateError, ProcessPoolExecutor
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import ParamSpec, TypeVar

from prismbox.engine.registry import GameFile, add_named_files, named_files
from prismbox.system.garbage import collect_rarely

# A fork would copy the parent's threads and sockets, and every table's secrets.
SPAWN = multiprocessing.get_context("spawn")

P = ParamSpec("P")
T = TypeVar("T")


class ProcessPool(ProcessPoolExecutor):
    """A pool whose processes ignore Ctrl-C, exit with their parent, and can be killed mid-job."""

    def __init__(self, size: int, initializer: Callable[[], None]) -> None:
        super().__init__(size, SPAWN, _start_worker, (initializer, named_files()))
        # `shutdown` forgets these two, even while jobs are still running.
        self._children = self._processes
        self._reply_writer: Connection = self._result_queue._writer  # type: ignore[attr-defined]
        self._watched: set[BaseProcess] = set()

    if sys.version_info < (3, 12, 1):

        def __setattr__(self, name: str, value: object) -> None:
            """Marks the pool as broken only between two submissions, as later Pythons do.

            Otherwise it is taken apart under a job that is starting a process, and fails or hangs.
            """
            with self._shutdown_lock if name == "_broken" and value else nullcontext():
                super().__setattr__(name, value)

    def submit(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        with _ctrl_c_blocked():
            future = super().submit(job, *args, **kwargs)
            for child in {*self._children.values()} - self._watched:
                self._watched.add(child)
                threading.Thread(target=self._watch, args=[child], daemon=True).start()
        # When a process dies, Python 3.11 fails even the cancelled futures, and prints a traceback.
        fail = partial(_fail_unless_cancelled, future)
        future.set_exception = fail  # type: ignore[method-assign]
        return future

    def kill(self) -> None:
        """Kills the processes, since compiled code cannot be asked to stop."""
        for child in [*self._children.values()]:
            child.kill()

    def _watch(self, child: BaseProcess) -> None:
        """If it dies in mid-reply, the pool waits for the rest until nobody can write any more."""
        wait([child.sentinel])
        self._broken = "A worker process has ended."  # type: ignore[assignment]
        with self._shutdown_lock:
            if self._pending_work_items:
                self.kill()
                self._reply_writer.close()


def _fail_unless_cancelled(future: Future[T], exception: BaseException | None) -> None:
    with suppress(InvalidStateError):
        Future.set_exception(future, exception)


def _start_worker(initializer: Callable[[], None], games: Mapping[str, GameFile]) -> None:
    collect_rarely()
    add_named_files(games)
    initializer()
    # Ctrl-C reaches the whole process group, and the parent stops its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """Waits for the parent to end. After `kill -9`, it cannot stop its workers itself."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """Blocks Ctrl-C. A new process inherits the block, which protects it while it starts."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
