"""A set of one gem's places as a 256-bit vector, and the other instructions that Numba lacks.

LLVM keeps such a set in one register where the processor has one so wide, and splits it elsewhere.
"""

import operator
from collections.abc import Callable
from typing import Any, Protocol, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

WORDS = 4
SLOTS = 64 * WORDS

Row = NDArray[np.uint64]  # a set in memory


class Places(Protocol):
    def __and__(self, other: "Places") -> "Places": ...
    def __or__(self, other: "Places") -> "Places": ...
    def __invert__(self) -> "Places": ...
    def __bool__(self) -> bool: ...


class _PlacesType(types.Type):  # type: ignore[misc]
    pass


_PLACES = _PlacesType("Places")
_WORD = ir.IntType(64)
_VECTOR = ir.VectorType(_WORD, WORDS)
_WHOLE = ir.IntType(SLOTS)

register_model(_PlacesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _operator(function: Any, operands: int, result: Any, emit: Callable[..., Any]) -> None:
    def typer(context: Any) -> Any:
        if operands == 1:
            return lambda one: result if one == _PLACES else None
        return lambda one, other: result if one == other == _PLACES else None

    type_callable(function)(typer)
    lower_builtin(function, *[_PLACES] * operands)(
        lambda context, builder, signature, values: emit(builder, *values)
    )


def _is_any(builder: Any, places: Any) -> Any:
    return builder.icmp_unsigned("!=", builder.bitcast(places, _WHOLE), _WHOLE(0))


_operator(operator.and_, 2, _PLACES, ir.IRBuilder.and_)
_operator(operator.or_, 2, _PLACES, ir.IRBuilder.or_)
_operator(operator.invert, 1, _PLACES, ir.IRBuilder.not_)
_operator(bool, 1, types.boolean, _is_any)


def _instruction(result: Any) -> Callable[[Callable[..., Any]], Any]:
    """Makes a Numba function of one that emits LLVM. An array reaches it as a pointer."""

    def wrap(emit: Callable[..., Any]) -> Any:
        def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            values = cgutils.unpack_tuple(builder, arguments[0])
            for at, kind in enumerate(signature.args[0]):
                if isinstance(kind, types.Array):
                    values[at] = context.make_array(kind)(context, builder, values[at]).data
                elif isinstance(kind, types.Integer):
                    values[at] = context.cast(builder, values[at], kind, types.int64)
            value = emit(builder, *values)
            return context.get_dummy_value() if result == types.none else value

        def typer(context: Any, *kinds: Any) -> Any:
            return result(types.StarArgTuple.from_types(kinds)), lower

        return intrinsic(typer)

    return wrap


def _pointer(builder: Any, data: Any, to: Any) -> Any:
    return builder.bitcast(data, to.as_pointer())


def _call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    kind = ir.FunctionType(result, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), values)


@_instruction(_PLACES)
def _load(builder: Any, row: Any) -> Any:
    return builder.load(_pointer(builder, row, _VECTOR), align=8)


@_instruction(types.none)
def _store(builder: Any, row: Any, places: Any) -> None:
    builder.store(places, _pointer(builder, row, _VECTOR), align=8)


@_instruction(types.int64)
def _size(builder: Any, places: Any) -> Any:
    counts = _call(builder, "llvm.ctpop.v4i64", _VECTOR, places)
    return _call(builder, "llvm.vector.reduce.add.v4i64", _WORD, counts)


@_instruction(_PLACES)
def _tallied(builder: Any, tally: Any, places: Any) -> Any:
    return builder.add(tally, _call(builder, "llvm.ctpop.v4i64", _VECTOR, places))


@_instruction(types.int64)
def _total(builder: Any, tally: Any) -> Any:
    return _call(builder, "llvm.vector.reduce.add.v4i64", _WORD, tally)


@_instruction(types.int64)
def _word(builder: Any, places: Any, index: Any) -> Any:
    return builder.extract_element(places, index)


@_instruction(types.int64)
def _bit_count(builder: Any, bits: Any) -> Any:
    return builder.ctpop(bits)


@_instruction(types.int64)
def _lowest(builder: Any, bits: Any) -> Any:
    return builder.cttz(bits, cgutils.true_bit)


@_instruction(types.int64)
def _fetch_add(builder: Any, counter: Any, amount: Any) -> Any:
    return builder.atomic_rmw("add", counter, amount, "monotonic")


@_instruction(types.none)
def _write_word(builder: Any, into: Any, at: Any, word: Any) -> None:
    builder.store(word, _pointer(builder, builder.gep(into, [at]), _WORD), align=1)


load = cast(Callable[[Row], Places], _load)
store = cast(Callable[[Row, Places], None], _store)
size = cast(Callable[[Places], int], _size)
# Adding up sizes lane by lane, and across the lanes only at the end, is twice as fast.
tallied = cast(Callable[[Places, Places], Places], _tallied)
total = cast(Callable[[Places], int], _total)
word = cast(Callable[[Places, int], int], _word)
bit_count = cast(Callable[[int], int], _bit_count)
lowest = cast(Callable[[int], int], _lowest)  # of bits that are not all 0
# Adds to an array's first element, safely among threads, and returns what it was.
fetch_add = cast(Callable[[NDArray[np.int64], int], int], _fetch_add)
write_word = cast(Callable[[NDArray[np.uint8], int, int], None], _write_word)
