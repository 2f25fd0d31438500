"""The processors that the kernels are compiled for."""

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
