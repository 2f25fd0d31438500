"""The compiler's process. It prints the code for the targets given, or else this processor's.

The latter goes into the cache too.
"""

import json
import os
import sys
import threading
from collections.abc import Sequence
from contextlib import ExitStack, suppress

from prismbox.engine.streams import take_stdin
from prismbox.games.waves.solver.compiler.process import BACKGROUND, NICENESS

# For another process's compile, which may be at low priority on a busy machine.
PATIENCE_SECONDS = 60


def _exit_with_parent(pipe: int) -> None:
    os.read(pipe, 1)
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
        from prismbox.games.waves.solver.compiler.targets import host

        [code] = _compiled(host())
        cache.write(code)
        return code


def _compiled(*targets: Sequence[str]) -> list[bytes]:
    from prismbox.games.waves.solver.compiler.emitting import emit
    from prismbox.games.waves.solver.compiler.lowering import lowered
    from prismbox.games.waves.solver.compiler.targets import Target

    module = lowered()
    return [emit(module, Target(*target)) for target in targets]


def _main(arguments: list[str]) -> None:
    is_background = arguments == [BACKGROUND]
    # First, since only threads that start afterwards inherit it.
    if is_background and sys.platform != "win32":
        os.nice(NICENESS)
    # On Windows, loading NumPy's libraries can hang while a thread waits on standard input.
    threading.Thread(target=_exit_with_parent, args=[take_stdin()], daemon=True).start()
    if is_background or not arguments:
        codes = [_code(is_background)]
    else:
        codes = _compiled(*map(json.loads, arguments))
    print(*(code.hex() for code in codes), flush=True)
    # Taking Numba's objects apart would keep the parent waiting for another second.
    os._exit(0)


if __name__ == "__main__":
    _main(sys.argv[1:])
