"""The kernels for other processors. WebAssembly is run; the others are inspected."""

import struct

import numpy as np
import pytest
import wasmtime

from benchmarks.waves.games import masters, most_bits
from prismbox.games import waves
from prismbox.games.waves.solver.compiler import declarations
from prismbox.games.waves.solver.compiler.declarations import KERNELS
from prismbox.games.waves.solver.compiler.process import compile_for
from prismbox.games.waves.solver.compiler.targets import WEBASSEMBLY, Target
from prismbox.games.waves.solver.expert import expert_question
from prismbox.games.waves.solver.search.piece_set import piece_set_for
from tests.games.waves.enumeration import BASE, notes_of

pytestmark = pytest.mark.slow

PAGE = 65_536
STACK = 1_000_000
ELF, MACH_O = b"\x7fELF", b"\xcf\xfa\xed\xfe"
X86_64, AARCH64 = 62, 183
NATIVE = {
    Target("aarch64-unknown-linux-gnu"): AARCH64,
    Target("aarch64-pc-windows-msvc"): AARCH64,
    Target("x86_64-pc-windows-msvc", "x86-64"): X86_64,
    Target("x86_64-pc-windows-msvc", "skylake"): X86_64,
    Target("arm64-apple-darwin", "apple-m1"): None,
    Target("x86_64-apple-darwin", "haswell"): None,
}


class WebAssembly:
    """Calls a kernel as a browser would: arrays are copied into the module's memory and back."""

    def __init__(self, code):
        self.store = store = wasmtime.Store()
        module = wasmtime.Module(store.engine, code)
        self.memory = wasmtime.Memory(store, wasmtime.MemoryType(wasmtime.Limits(1500, None)))
        pointer = wasmtime.GlobalType(wasmtime.ValType.i32(), True)
        given = {
            "__linear_memory": self.memory,
            "__stack_pointer": wasmtime.Global(store, pointer, STACK),
        }
        imports = [given[each.name] for each in module.imports]
        self.exports = wasmtime.Instance(store, module, imports).exports(store)
        self.called = set()

    def call(self, kernel, *arguments):
        memory = np.frombuffer(self.memory.get_buffer_ptr(self.store), np.uint8)
        words, copies, top = [], [], STACK + PAGE
        for given in arguments:
            if isinstance(given, int):
                words.append(given)
                continue
            own = given.reshape(-1).view(np.uint8)
            copies.append((own, memory[top : top + len(own)]))
            memory[top : top + len(own)] = own
            words += top, *given.shape
            top += -(-len(own) // 64) * 64
        memory[STACK : STACK + 8 * len(words)] = np.array(words, "<i8").view(np.uint8)
        result = self.exports[kernel.name](self.store, STACK)
        for own, copy in copies:
            own[:] = copy
        self.called.add(kernel.name)
        return result


def symbols_of_elf(code):
    """Its machine, and each symbol's name with whether the file defines it."""
    machine, table = struct.unpack_from("<H", code, 18)[0], struct.unpack_from("<Q", code, 40)[0]
    number = struct.unpack_from("<H", code, 60)[0]
    sections = [struct.unpack_from("<IIQQQQI", code, table + 64 * at) for at in range(number)]
    _, _, _, _, start, size, strings = next(each for each in sections if each[1] == 2)
    names = code[sections[strings][4] :]
    entries = struct.iter_unpack("<IBBHQQ", code[start + 24 : start + size])
    return machine, {
        names[at:].split(b"\0")[0].decode(): bool(held) for at, _, _, held, *_ in entries
    }


def symbols_of_mach_o(code):
    at = 32
    while struct.unpack_from("<I", code, at)[0] != 2:
        at += struct.unpack_from("<I", code, at + 4)[0]
    start, number, strings = struct.unpack_from("<III", code, at + 8)
    entries = struct.iter_unpack("<IBBHQ", code[start : start + 16 * number])
    return None, {
        code[strings + name :].split(b"\0")[0].decode().removeprefix("_"): bool(held)
        for name, _, held, *_ in entries
    }


def outcomes():
    piece_set_for.cache_clear()
    expert_question.cache_clear()
    game = most_bits(next(masters(1)))
    return [
        waves.analyse(notes_of(game[:2])),
        waves.analyse("B absorbed\n1 absorbed\nC absorbed\n6 absorbed\nI absorbed", True, True),
        expert_question(BASE, tuple(game[:4])),
    ]


def test_one_source_gives_code_for_arm_windows_and_browsers(monkeypatch):
    web, *objects = compile_for(WEBASSEMBLY, *NATIVE)
    for (target, due), code in zip(NATIVE.items(), objects, strict=True):
        assert code[:4] == (ELF if due else MACH_O)
        machine, symbols = (symbols_of_elf if due else symbols_of_mach_o)(code)
        assert machine == due
        assert [name for name, is_defined in symbols.items() if not is_defined] == [], target
        assert {kernel.name for kernel in KERNELS} <= symbols.keys()

    here, browser = outcomes(), WebAssembly(web)
    monkeypatch.setenv("NUMBA_NUM_THREADS", "1")
    monkeypatch.setattr(declarations.Kernel, "__call__", lambda *given: browser.call(*given))
    assert outcomes() == here
    assert browser.called == {kernel.name for kernel in KERNELS}
