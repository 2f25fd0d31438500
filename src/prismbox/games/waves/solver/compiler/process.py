"""Starts the compiler's process. It imports little, so that a server can start one."""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache

BACKGROUND = "--background"
NICENESS = 10
# Optimised by Numba, the code would suit only this processor's pointers and vectors.
SETTINGS = {"NUMBA_OPT": "0", "NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}


def environment() -> dict[str, str]:
    """With the same modules as here, and none of the user's settings for their own Numba code."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("NUMBA_") or name == "NUMBA_CACHE_DIR"
    }
    return kept | SETTINGS | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}


def compile_now() -> bytes:
    """The machine code. If another process is already compiling it, this waits for that one."""
    # Not `communicate`: the child ends when its input is closed.
    with _start(is_background=False) as child:
        assert child.stdout
        code = child.stdout.read()
        if status := child.wait():
            raise RuntimeError(f"Compiling the Waves solver failed, with status {status}.")
    return code


@cache
def compile_in_background() -> None:
    """Fills the cache, if it is empty. It says nothing: whoever needs the code will try again."""
    with suppress(OSError):
        child = _start(is_background=True)
        threading.Thread(target=_reap, args=[child], daemon=True).start()


def _start(is_background: bool) -> "subprocess.Popen[bytes]":
    """In a process group of its own, since Ctrl-C is for the parent."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP
        flags |= subprocess.BELOW_NORMAL_PRIORITY_CLASS if is_background else 0
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __package__, *[BACKGROUND] * is_background],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL if is_background else subprocess.PIPE,
        stderr=subprocess.DEVNULL if is_background else None,
        env=environment(),
        process_group=None if sys.platform == "win32" else 0,
        creationflags=flags,
    )


def _reap(child: "subprocess.Popen[bytes]") -> None:
    with child:
        child.wait()
