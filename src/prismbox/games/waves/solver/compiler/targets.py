"""The processors that the kernels are compiled for, and making an object file for one."""

import re
from typing import Any, NamedTuple

import llvmlite.binding as llvm


class Target(NamedTuple):
    triple: str
    cpu: str = ""
    features: str = ""

    def machine(self) -> Any:
        llvm.initialize_all_targets()
        llvm.initialize_all_asmprinters()
        # LLVM loads code into a running process on Windows only from ELF.
        triple = f"{self.triple}-elf" if "windows" in self.triple else self.triple
        return llvm.Target.from_triple(triple).create_target_machine(
            self.cpu, self.features, opt=3, reloc="pic", codemodel="small"
        )


WEBASSEMBLY = Target(
    "wasm32-unknown-unknown", features="+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint"
)


def host() -> Target:
    try:
        features = llvm.get_host_cpu_features().flatten()
    except RuntimeError:
        # On some systems LLVM knows only the processor's name.
        features = ""
    return Target(llvm.get_process_triple(), llvm.get_host_cpu_name(), features)


def emit(lowered: str, target: Target) -> bytes:
    """Optimises the IR for a target, and returns an object file that needs no linker or library.

    WebAssembly's is a module that imports only its memory and its stack pointer.
    """
    machine = target.machine()
    # llvmlite cannot set attributes that have a value, so they go into the text.
    text = re.sub(
        r"(?m)^define .*?@(\S+?)\(.*(?= \{$)", lambda head: _with_attributes(head, target), lowered
    )
    module = llvm.parse_assembly(re.sub(r"(?m)^target .*$", "", text))
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    for value in [*module.functions, *module.global_variables]:
        if value.is_declaration and not value.name.startswith("llvm."):
            raise RuntimeError(f"A kernel can raise, or uses a library: it needs {value.name}.")
    return bytes(machine.emit_object(module))


def _with_attributes(head: re.Match[str], target: Target) -> str:
    """Forbids a function to call the C library or use jump tables, which would need a linker."""
    exported = target == WEBASSEMBLY and " internal " not in head[0]
    export = f' "wasm-export-name"="{head[1]}"' if exported else ""
    return f'{head[0]} nounwind "no-builtins" "no-jump-tables"="true"{export}'
