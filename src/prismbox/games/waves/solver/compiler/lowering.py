"""Has Numba turn the kernels into unoptimised LLVM IR, which suits any target.

It needs the environment variables that `process` sets.
"""

import gc
import re
from collections.abc import Callable
from importlib import import_module
from itertools import count
from pkgutil import iter_modules
from typing import Any

import llvmlite.binding as llvm
import numba
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.codegen import JITCodeLibrary, JITCPUCodegen
from numba.core.itanium_mangler import mangle_identifier
from numba.extending import intrinsic, register_jitable
from numba.np.arrayobj import populate_array

from prismbox.games.waves.solver import kernels
from prismbox.games.waves.solver.compiler import instructions  # noqa: F401
from prismbox.games.waves.solver.compiler.declarations import (
    INLINED,
    KERNELS,
    SUBROUTINES,
    Array,
    Kernel,
    OneRecord,
    Parameter,
)

# Kernels make no array, so they need not count references; and they raise nothing.
FLAGS = {"_nrt": False, "error_model": "numpy"}
WORD = ir.IntType(64)


def lowered() -> str:
    """Returns one module, in which only the kernels are public. Call it only once in a process."""
    # Numba makes a great many objects and keeps them all, so collecting only wastes time.
    gc.disable()
    # Stop Numba from making machine code for every function, which nothing would run.
    JITCodeLibrary._finalize_specific = lambda library: None
    JITCodeLibrary.get_pointer_to_function = lambda library, name: library._ensure_finalized() or 1
    JITCPUCodegen.set_env = lambda codegen, name, environment: None
    for each in iter_modules(kernels.__path__):
        import_module(f"{kernels.__name__}.{each.name}")
    for function in [*SUBROUTINES, *INLINED, *(kernel.function for kernel in KERNELS)]:
        register_jitable(no_cfunc_wrapper=True, no_rewrites=True, **FLAGS)(function)
    module = llvm.parse_assembly("")
    for kernel in KERNELS:
        entry = _entry(kernel)
        module.link_in(llvm.parse_assembly(entry.inspect_llvm()))
        module.get_function(entry.native_name).name = kernel.name
    public = {kernel.name for kernel in KERNELS}
    for value in [*module.functions, *module.global_variables]:
        if not value.is_declaration and value.name not in public:
            value.linkage = "internal"
    # LLVM does the inlining, since Numba would compile an inlined function's callees twice.
    inlined = "|".join(map(_start_of_symbol, INLINED))
    # The IR is edited as text, since llvmlite 0.45 would give the attribute to the result.
    return re.sub(rf"(?m)^define .*?@(?:{inlined}).*(?= \{{$)", r"\g<0> alwaysinline", str(module))


def _start_of_symbol(function: Callable[..., Any]) -> str:
    return f"_Z{mangle_identifier(f'{function.__module__}.{function.__name__}')[:-1]}B"


def _entry(kernel: Kernel) -> Any:
    function, unpack = kernel.function, _unpacker(kernel.parameters)

    def with_result(words: Any) -> int | None:
        return function(*unpack(words))

    def without(words: Any) -> int:
        function(*unpack(words))
        return 0

    entry = without if function.__annotations__["return"] is None else with_result
    return numba.cfunc(types.int64(types.CPointer(types.int64)), **FLAGS)(entry)


def _unpacker(parameters: tuple[Parameter, ...]) -> Any:
    """Returns a Numba intrinsic that builds a kernel's arguments from their words."""
    kinds = types.Tuple([_kind_of(each) for each in parameters])

    def unpack(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        words = (builder.load(builder.gep(arguments[0], [WORD(at)])) for at in count())
        values = []
        for parameter, kind in zip(parameters, kinds, strict=True):
            value = next(words)
            if isinstance(parameter, Array):
                shape = [next(words) for _ in parameter.shape]
                if isinstance(parameter, OneRecord):
                    value = builder.inttoptr(value, context.get_value_type(kind))
                else:
                    value = _array(context, builder, parameter, value, shape)
            values.append(value)
        return cgutils.pack_struct(builder, values)

    return intrinsic(lambda context, words: (kinds(words), unpack))


def _kind_of(parameter: Parameter) -> Any:
    if not isinstance(parameter, Array):
        return types.int64
    element = numba.from_dtype(parameter.dtype)
    return (
        element
        if isinstance(parameter, OneRecord)
        else types.Array(element, len(parameter.shape), "C")
    )


def _array(context: Any, builder: Any, parameter: Array, address: Any, given: list[Any]) -> Any:
    array = context.make_array(_kind_of(parameter))(context, builder)
    lengths = zip(parameter.shape, given, strict=True)
    shape = [
        length if isinstance(expected, str) else WORD(expected) for expected, length in lengths
    ]
    strides = [WORD(parameter.dtype.itemsize)]
    for length in reversed(shape[1:]):
        strides.insert(0, builder.mul(strides[0], length))
    data = builder.inttoptr(address, array.data.type)
    populate_array(array, data, shape, strides, strides[-1], meminfo=None)
    return array._getvalue()
