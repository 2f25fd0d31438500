"""What a process that thinks for bots needs, to start and stop cleanly."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager


def follow_parent() -> None:
    """Call it first in a new process."""
    # Ctrl-C reaches the whole process group, and the parent will stop us itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """After `kill -9`, nobody is left to stop us."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


@contextmanager
def ctrl_c_held() -> Iterator[None]:
    """A new process inherits this, so Ctrl-C cannot break it before it has learnt to ignore it."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
