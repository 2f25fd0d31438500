"""Loads the machine code into this process, and calls it."""

import ctypes
import logging
import sys
import threading
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

ENTRY = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.POINTER(ctypes.c_int64))

logger = logging.getLogger("prismbox")
_loading = threading.Lock()


def call(name: str, words: Sequence[int]) -> int:
    return _entry(name)((ctypes.c_int64 * len(words))(*words))


@cache
def _entry(name: str) -> Callable[[Any], int]:
    if sys.platform == "emscripten":
        from prismbox.games.waves.solver.compiler.webassembly import entry

        return entry(name)
    with _loading:
        return ENTRY(_engine().get_function_address(name))


@cache
def _engine() -> Any:
    import llvmlite.binding as llvm

    from prismbox.games.waves.solver.compiler.cache import Cache
    from prismbox.games.waves.solver.compiler.targets import host

    code = Cache().code
    if code is None:
        from prismbox.games.waves.solver.compiler.process import compile_now

        logger.info("Compiling the Waves solver. This takes up to half a minute, and only once.")
        code = compile_now()
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), host().machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    return engine
