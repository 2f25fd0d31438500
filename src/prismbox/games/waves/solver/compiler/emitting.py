"""Optimises the lowered kernels for one target, and gives its object file.

The file needs no linker and no library. WebAssembly's is a module that imports only its memory and
its stack pointer.
"""

import re

import llvmlite.binding as llvm

from prismbox.games.waves.solver.compiler.targets import WEBASSEMBLY, Target


def emit(lowered: str, target: Target) -> bytes:
    machine = target.machine()
    # llvmlite cannot set attributes that have a value, so they go into the text.
    text = re.sub(
        r"(?m)^define .*?@(\S+?)\(.*(?= \{$)", lambda head: _marked(head, target), lowered
    )
    module = llvm.parse_assembly(re.sub(r"(?m)^target .*$", "", text))
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    for value in [*module.functions, *module.global_variables]:
        if value.is_declaration and not value.name.startswith("llvm."):
            raise RuntimeError(f"A kernel can raise, or uses a library: it needs {value.name}.")
    return bytes(machine.emit_object(module))


def _marked(head: re.Match[str], target: Target) -> str:
    """Loops must not become calls of the C library; and jump tables would need a linker."""
    exported = target == WEBASSEMBLY and " internal " not in head[0]
    export = f' "wasm-export-name"="{head[1]}"' if exported else ""
    return f'{head[0]} nounwind "no-builtins" "no-jump-tables"="true"{export}'
