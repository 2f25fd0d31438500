"""Calls the kernels under Pyodide. `prismbox site` compiles them, and puts them beside this file.

They work in Python's own memory and on its stack, so they need no linker, and no array is copied.
"""

import ctypes
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import Any

FILE = "kernels.wasm"


def entry(name: str) -> Callable[[Any], int]:
    kernel = getattr(_exports(), name)
    return lambda words: int(kernel(ctypes.addressof(words)))


@cache
def _exports() -> Any:
    from js import WebAssembly
    from pyodide.ffi import to_js
    from pyodide_js import _module as emscripten

    code = WebAssembly.Module.new(to_js(files(__package__).joinpath(FILE).read_bytes()))
    given = {"__linear_memory": emscripten.memory, "__stack_pointer": emscripten.___stack_pointer}
    return WebAssembly.Instance.new(code, to_js({"env": given})).exports
