"""Starts the compiler's process. It imports little, so that a server can start one."""

import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from prismbox.games.waves.solver.compiler.targets import Target

BACKGROUND = "--background"
NICENESS = 10
# If Numba optimised the code, it would suit only this processor's pointers and vectors.
SETTINGS = {"NUMBA_OPT": "0", "NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}


def _environment() -> dict[str, str]:
    """Returns the child's environment: the same import path, without the user's Numba settings."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("NUMBA_") or name == "NUMBA_CACHE_DIR"
    }
    return kept | SETTINGS | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}


def compile_now() -> bytes:
    """Returns this processor's code. If another process is already compiling it, this waits."""
    return _output()[0]


def compile_for(*targets: "Target") -> list[bytes]:
    """Returns an object file for each target, such as `targets.WEBASSEMBLY`, without caching."""
    return _output(*map(json.dumps, targets))


def _output(*arguments: str) -> list[bytes]:
    # `communicate` would close the child's input, which tells it to exit.
    with _start(*arguments) as child:
        assert child.stdout
        output, status = child.stdout.read(), child.wait()
    if status:
        raise RuntimeError(f"Compiling the Waves solver failed, with status {status}.")
    return [bytes.fromhex(line) for line in output.decode().split()]


@cache
def compile_in_background() -> None:
    """Starts filling an empty cache. It fails silently, since a later use compiles again."""
    with suppress(OSError):
        child = _start(BACKGROUND)
        threading.Thread(target=_reap, args=[child], daemon=True).start()


def _start(*arguments: str) -> "subprocess.Popen[bytes]":
    """Starts the compiler in its own process group, so that Ctrl-C reaches only the parent."""
    flags, is_background = 0, BACKGROUND in arguments
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP
        flags |= subprocess.BELOW_NORMAL_PRIORITY_CLASS if is_background else 0
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __package__, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL if is_background else subprocess.PIPE,
        stderr=subprocess.DEVNULL if is_background else None,
        env=_environment(),
        process_group=None if sys.platform == "win32" else 0,
        creationflags=flags,
    )


def _reap(child: "subprocess.Popen[bytes]") -> None:
    with child:
        child.wait()
