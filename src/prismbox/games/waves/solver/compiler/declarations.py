"""Marks the functions to compile, and checks each call from Python against its signature."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import DTypeLike

from prismbox.games.waves.solver.compiler import loading

F = TypeVar("F", bound=Callable[..., Any])

# An element of a structured array. Its arrays have fixed shapes, so indexing them costs little.
Record = Any

# Widens a table's entry, which may be unsigned, so that arithmetic on it is signed.
as_int64 = cast(Callable[[Any], int], np.int64)


class Array:
    """Declares a contiguous array parameter. Lengths that have the same name must be equal."""

    def __init__(self, dtype: DTypeLike, *shape: int | str) -> None:
        self.dtype, self.shape = np.dtype(dtype), shape

    def fits(self, given: object, lengths: dict[str, int]) -> bool:
        return (
            isinstance(given, np.ndarray)
            and (given.dtype is self.dtype or given.dtype == self.dtype)
            and given.flags.carray
            and given.ndim == len(self.shape)
            and all(
                length
                == (lengths.setdefault(expected, length) if isinstance(expected, str) else expected)
                for expected, length in zip(self.shape, given.shape, strict=True)
            )
        )


class OneRecord(Array):
    """Declares an array of one record. The kernel receives the record itself."""

    def __init__(self, dtype: DTypeLike) -> None:
        super().__init__(dtype, 1)


Parameter = Array | type[int]


@dataclass(frozen=True)
class Kernel:
    """A compiled function, which checks its arguments before each call.

    In C it is `int64_t name(int64_t *words)`. An array's words are its address and its shape.
    """

    function: Callable[..., int | None]
    parameters: tuple[Parameter, ...]

    @property
    def name(self) -> str:
        return self.function.__name__

    def __call__(self, *arguments: Any) -> int:
        words: list[int] = []
        lengths: dict[str, int] = {}
        if len(arguments) != len(self.parameters):
            raise TypeError(f"{self.name} takes {len(self.parameters)} arguments.")
        for at, (expected, given) in enumerate(zip(self.parameters, arguments, strict=True), 1):
            if isinstance(expected, Array) and expected.fits(given, lengths):
                words += given.ctypes.data, *given.shape
            elif expected is int and isinstance(given, int) and -(2**63) <= given < 2**63:
                words.append(given)
            else:
                raise TypeError(f"Argument {at} of {self.name} is not as its signature says.")
        return loading.call(self.name, words)


KERNELS: list[Kernel] = []
SUBROUTINES: list[Callable[..., Any]] = []
INLINED: list[Callable[..., Any]] = []


def kernel(*parameters: Parameter) -> Callable[[F], F]:
    """Marks a function that Python calls, and declares its parameters. It runs without the GIL."""

    def declare(function: F) -> F:
        KERNELS.append(Kernel(function, parameters))
        return cast(F, KERNELS[-1])

    return declare


def subroutine(function: F) -> F:
    """Marks a function that only kernels call."""
    SUBROUTINES.append(function)
    return function


def inlined(function: F) -> F:
    """Marks a small subroutine on a hot path, which is always inlined."""
    INLINED.append(function)
    return function
