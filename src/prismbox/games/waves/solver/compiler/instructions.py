"""Registers with Numba, when imported, the type and functions that `kernels.vectors` declares."""

import operator
from collections.abc import Callable
from functools import wraps
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable

from prismbox.games.waves.solver.kernels import vectors as declared
from prismbox.games.waves.solver.kernels.vectors import LANES, SLOTS, WORDS

Emit = Callable[..., Any]


class _PlacesType(types.Type):  # type: ignore[misc]
    pass


_PLACES = _PlacesType("Places")
_WORD = ir.IntType(64)
_VECTOR = ir.VectorType(_WORD, WORDS)
_BYTES = ir.VectorType(ir.IntType(8), 8 * WORDS)
_LANES = ir.VectorType(ir.IntType(16), LANES)
_WHOLE = ir.IntType(SLOTS)

register_model(_PlacesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))


def _operator(function: Any, operands: int, result: Any, emit: Emit) -> None:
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


def _instruction(function: Callable[..., Any], result: Any) -> Callable[[Emit], None]:
    """Registers the code of a declared function. The code receives an array as a pointer."""

    def register(emit: Emit) -> None:
        def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            values = list(arguments)
            for at, kind in enumerate(signature.args):
                if isinstance(kind, types.Array):
                    values[at] = context.make_array(kind)(context, builder, values[at]).data
                elif isinstance(kind, types.Integer):
                    values[at] = context.cast(builder, values[at], kind, types.int64)
            value = emit(builder, *values)
            return context.get_dummy_value() if result == types.none else value

        type_callable(function)(lambda context: wraps(function)(lambda *kinds: result))
        lower_builtin(function, types.VarArg(types.Any))(lower)

    return register


def _pointer(builder: Any, data: Any, to: Any) -> Any:
    return builder.bitcast(data, to.as_pointer())


def _call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    kind = ir.FunctionType(result, [value.type for value in values])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), values)


@_instruction(declared.load, _PLACES)
def _load(builder: Any, row: Any) -> Any:
    return builder.load(_pointer(builder, row, _VECTOR), align=8)


@_instruction(declared.store, types.none)
def _store(builder: Any, row: Any, places: Any) -> None:
    builder.store(places, _pointer(builder, row, _VECTOR), align=8)


@_instruction(declared.size, types.int64)
def _size(builder: Any, places: Any) -> Any:
    counts = _call(builder, "llvm.ctpop.v4i64", _VECTOR, places)
    return _call(builder, "llvm.vector.reduce.add.v4i64", _WORD, counts)


@_instruction(declared.add_sizes, _PLACES)
def _add_sizes(builder: Any, tally: Any, places: Any) -> Any:
    return builder.add(tally, _call(builder, "llvm.ctpop.v4i64", _VECTOR, places))


@_instruction(declared.sum_lanes, types.int64)
def _sum_lanes(builder: Any, tally: Any) -> Any:
    return _call(builder, "llvm.vector.reduce.add.v4i64", _WORD, tally)


@_instruction(declared.add_matches, _PLACES)
def _add_matches(builder: Any, *vectors: Any) -> Any:
    tally, one, other = (builder.bitcast(vector, _BYTES) for vector in vectors)
    minus_ones = builder.sext(builder.icmp_unsigned("==", one, other), _BYTES)
    return builder.bitcast(builder.sub(tally, minus_ones), _VECTOR)


@_instruction(declared.lane_minimum, _PLACES)
def _lane_minimum(builder: Any, *vectors: Any) -> Any:
    one, other = (builder.bitcast(vector, _LANES) for vector in vectors)
    return builder.bitcast(_call(builder, "llvm.umin.v16i16", _LANES, one, other), _VECTOR)


@_instruction(declared.word, types.int64)
def _word(builder: Any, places: Any, index: Any) -> Any:
    return builder.extract_element(places, index)


@_instruction(declared.bit_count, types.int64)
def _bit_count(builder: Any, bits: Any) -> Any:
    return builder.ctpop(bits)


@_instruction(declared.lowest_bit, types.int64)
def _lowest_bit(builder: Any, bits: Any) -> Any:
    return builder.cttz(bits, cgutils.true_bit)


@_instruction(declared.fetch_add, types.int64)
def _fetch_add(builder: Any, counter: Any, amount: Any) -> Any:
    return builder.atomic_rmw("add", counter, amount, "monotonic")


@_instruction(declared.write_word, types.none)
def _write_word(builder: Any, into: Any, at: Any, word: Any) -> None:
    builder.store(word, _pointer(builder, builder.gep(into, [at]), _WORD), align=1)
