"""Numba, wrapped so that the search keeps its types and a first compile is never silent."""

import logging
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event
from numba.extending import intrinsic

F = TypeVar("F", bound=Callable[..., Any])

logger = logging.getLogger("prismbox")


def compiled(function: F) -> F:
    try:
        return cast(F, numba.njit(cache=True, nogil=True)(function))
    except RuntimeError:
        # Numba found no folder that it may write its cache to.
        return cast(F, numba.njit(nogil=True)(function))


def step(function: F) -> F:
    """For a part of a compiled function. It makes no array, so it need not count references."""
    return cast(F, numba.njit(nogil=True, _nrt=False)(function))


def _bit_count(context: Any, word: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return numba.int64(numba.uint64), emit


bit_count = cast(Callable[[np.uint64], int], intrinsic(_bit_count))


class _Announcer(event.Listener):  # type: ignore[misc]
    def on_start(self, started: Any) -> None:
        function = started.data["dispatcher"].py_func
        if function.__module__.startswith(__package__) and function.__name__ == "search":
            logger.info("Compiling the Waves solver. This takes a few seconds, and only once.")

    def on_end(self, ended: Any) -> None:
        pass


event.register("numba:compile", _Announcer())
