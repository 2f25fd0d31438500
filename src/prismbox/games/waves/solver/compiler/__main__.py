"""The compiler's process, which prints an object file in hex for each target that it is given.

With no target, it compiles for this processor and fills the cache.
"""

import json
import os
import sys
import threading
from collections.abc import Sequence
from contextlib import ExitStack, suppress

from prismbox.games.waves.solver.compiler.process import BACKGROUND, NICENESS
from prismbox.system.streams import take_stdin

# Seconds to wait for another process's compile, which may be at low priority on a busy machine.
LOCK_TIMEOUT = 60


def _exit_with_parent(pipe: int) -> None:
    os.read(pipe, 1)
    os._exit(1)


def _host_code(is_background: bool) -> bytes:
    from prismbox.games.waves.solver.compiler.cache import Cache

    cache = Cache()
    if cache.code or (is_background and not cache.path):
        return cache.code or b""
    from filelock import FileLock

    with ExitStack() as held:
        # Without the lock, the worst is that two processes do the same work.
        with suppress(OSError, NotImplementedError):
            if cache.path:
                held.enter_context(FileLock(cache.path.with_suffix(".lock"), LOCK_TIMEOUT))
        if code := Cache().code:
            return code
        from prismbox.games.waves.solver.compiler.targets import host

        [code] = _compiled(host())
        cache.write(code)
        return code


def _compiled(*targets: Sequence[str]) -> list[bytes]:
    from prismbox.games.waves.solver.compiler.lowering import lowered
    from prismbox.games.waves.solver.compiler.targets import Target, emit

    module = lowered()
    return [emit(module, Target(*target)) for target in targets]


def _main(arguments: list[str]) -> None:
    is_background = arguments == [BACKGROUND]
    # This comes first, since only threads that start afterwards inherit the priority.
    if is_background and sys.platform != "win32":
        os.nice(NICENESS)
    # On Windows, loading NumPy's libraries can hang while a thread waits on standard input.
    threading.Thread(target=_exit_with_parent, args=[take_stdin()], daemon=True).start()
    if is_background or not arguments:
        codes = [_host_code(is_background)]
    else:
        codes = _compiled(*map(json.loads, arguments))
    print(*(code.hex() for code in codes), flush=True)
    # A normal exit would free Numba's objects, and keep the parent waiting for another second.
    os._exit(0)


if __name__ == "__main__":
    _main(sys.argv[1:])
