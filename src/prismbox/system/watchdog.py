"""Runs another program, and sees to it that the program never outlives this process.

After `kill -9` a process can stop nothing, and no system call ties a child to its parent
everywhere. So this file also runs as a small process between the two. Its input is a pipe that only
the parent holds, and when that closes, it kills the program. It imports nothing of prismbox's.
"""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress

PR_SET_PDEATHSIG = 1


def start(command: Sequence[str], env: Mapping[str, str]) -> subprocess.Popen[bytes]:
    """Starts the program. The result's `stdout` has both of its outputs, and ends when it does."""
    # Ctrl-C must not reach it: the parent may need it while finishing.
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW
    return subprocess.Popen(
        [sys.executable, "-I", "-S", __file__, *command],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=env,
        start_new_session=True,
        creationflags=flags,
    )


def stop(watchdog: subprocess.Popen[bytes]) -> None:
    """Kills the program, with any processes that it has started."""
    assert watchdog.stdin
    watchdog.stdin.close()
    if sys.platform != "win32":
        # Someone may have killed the watchdog alone.
        with suppress(OSError):
            os.killpg(watchdog.pid, signal.SIGKILL)
    watchdog.wait()


def _watch(command: Sequence[str]) -> None:
    try:
        before = _die_with_parent if sys.platform == "linux" else None
        program = subprocess.Popen(command, stdin=subprocess.DEVNULL, preexec_fn=before)
    except OSError as error:
        sys.exit(f"Cannot run {command[0]}: {error.strerror}.")

    def kill_when_input_ends() -> None:
        os.read(0, 1)
        _kill(program)

    signal.signal(signal.SIGTERM, lambda *_: _kill(program))
    threading.Thread(target=kill_when_input_ends, daemon=True).start()
    try:
        status = program.wait()
        print(
            f"Killed by signal {-status}." if status < 0 else f"Exit status {status}.", flush=True
        )
    finally:
        _kill(program)


def _kill(program: subprocess.Popen[bytes]) -> None:
    """Kills its children too, since a package manager may put a launcher in a program's place."""
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)
    elif program.returncode is None:
        with suppress(OSError):
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(program.pid)], capture_output=True)
        program.kill()


def _die_with_parent() -> None:
    """Covers a `kill -9` of every Python, which takes the watchdog too. Only Linux has this."""
    with suppress(ImportError):
        import ctypes

        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, 9)


if __name__ == "__main__":
    _watch(sys.argv[1:])
