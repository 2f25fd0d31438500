"""Numba, wrapped so that functions keep their types and a first compile is never silent."""

import hashlib
import logging
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event

F = TypeVar("F", bound=Callable[..., Any])

# An element of a structured array. Its arrays have fixed shapes, so indexing them costs little.
Record = Any

# Widens an entry of a table, which may be unsigned, so that arithmetic on it is signed.
wide = cast(Callable[[Any], int], np.int64)

logger = logging.getLogger("prismbox")

# Compiled code makes no array, so it need not count references.
_FLAGS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_SOURCES = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
_EDITION = hashlib.sha256(_SOURCES).hexdigest()[:8]


def compiled(function: F) -> F:
    """For a function that Python calls."""
    # Numba's cache watches only the function's own file, and is named after the function.
    function.__qualname__ += f"_{_EDITION}"
    try:
        return cast(F, numba.njit(cache=True, **_FLAGS)(function))
    except RuntimeError:
        # Numba found no folder that it may write its cache to.
        return cast(F, numba.njit(**_FLAGS)(function))


def step(function: F) -> F:
    """For a part of a compiled function."""
    return cast(F, numba.njit(no_cpython_wrapper=True, **_FLAGS)(function))


def inlined(function: F) -> F:
    """For a small step on a hot path."""
    return cast(F, numba.njit(no_cpython_wrapper=True, forceinline=True, **_FLAGS)(function))


@cache
def _announce() -> None:
    logger.info("Compiling the Waves solver. This takes up to half a minute, and only once.")


class _Announcer(event.Listener):  # type: ignore[misc]
    def on_start(self, started: Any) -> None:
        if started.data["dispatcher"].py_func.__module__.startswith(__package__):
            _announce()

    def on_end(self, ended: Any) -> None:
        pass


event.register("numba:compile", _Announcer())
