"""The compiler's process. It puts the machine code in the cache, and writes it to its output."""

import os
import sys
import threading
from contextlib import ExitStack, suppress

from prismbox.games.waves.solver.compiler.process import BACKGROUND, NICENESS

# For another process's compile, which may be at low priority on a busy machine.
PATIENCE_SECONDS = 60


def _exit_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def _code(is_background: bool) -> bytes:
    from prismbox.games.waves.solver.compiler.cache import Cache

    cache = Cache()
    if cache.code or (is_background and not cache.path):
        return cache.code or b""
    from filelock import FileLock

    with ExitStack() as held:
        # Without the lock, the worst is that two processes do the same work.
        with suppress(OSError, NotImplementedError):
            if cache.path:
                held.enter_context(FileLock(cache.path.with_suffix(".lock"), PATIENCE_SECONDS))
        if code := Cache().code:
            return code
        from prismbox.games.waves.solver.compiler.emitting import emit
        from prismbox.games.waves.solver.compiler.lowering import lowered
        from prismbox.games.waves.solver.compiler.targets import host

        code = emit(lowered(), host())
        cache.write(code)
        return code


if __name__ == "__main__":
    # First, since only threads that start afterwards inherit it.
    if BACKGROUND in sys.argv and sys.platform != "win32":
        os.nice(NICENESS)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    sys.stdout.buffer.write(_code(BACKGROUND in sys.argv))
    sys.stdout.flush()
    # Taking Numba's objects apart would keep the parent waiting for another second.
    os._exit(0)
