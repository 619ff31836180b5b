"""Compile the search's kernels for browsers: `python -m scripts.make_wasm`.

Run it after any change in `kernels/`, or in `games/barbu/scoring.py`. It needs LLVM's linker
`wasm-ld`, which Debian has in the package `lld`.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

TRIPLE, FEATURES = "wasm32-unknown-unknown", "+simd128,+bulk-memory,+nontrapping-fptoint,+sign-ext"


def compiled_kernels() -> list:
    from tablee.bots import warmup
    from tablee.kernels.barbu import ratings, search

    warmup.wait()
    return [search.prepare, search.try_moves, ratings.fit]


def with_entry(kernel, machine):
    """A kernel's LLVM module, where only a function of its name can be seen from outside."""
    from llvmlite import binding

    (signature,) = kernel.signatures
    inner = kernel.overloads[signature].fndesc.mangled_name
    text = kernel.inspect_llvm(signature)
    text = re.sub('target triple = ".*"', f'target triple = "{TRIPLE}"', text)
    text = re.sub('target datalayout = ".*"', f'target datalayout = "{machine.target_data}"', text)
    _result, _exception, *arguments = binding.parse_assembly(text).get_function(inner).arguments
    types = [str(argument.type) for argument in arguments]

    module = binding.parse_assembly(text + entry(kernel.__name__, inner, types))
    for value in [*module.functions, *module.global_variables]:
        if not value.is_declaration and value.name != kernel.__name__:
            value.linkage = "internal"
    return module


def entry(name: str, inner: str, types: list[str]) -> str:
    """It reads its arguments from memory, as `kernels/webassembly.py` lays them out."""
    lines = [f"define i32 @{name}(ptr %words) {{", "%exception = alloca ptr"]
    for place, kind in enumerate(types, 1):
        lines.append(f"%at{place} = getelementptr i64, ptr %words, i32 {place}")
        lines.append(f"%word{place} = load {kind}, ptr %at{place}")
    words = ", ".join(f"{kind} %word{place}" for place, kind in enumerate(types, 1))
    lines.append(f'%status = call i32 @"{inner}"(ptr %words, ptr %exception, {words})')
    # Numba's status is 0 for a result, -2 for None, and positive for an exception.
    lines += ["%failed = icmp sgt i32 %status, 0", "%code = zext i1 %failed to i32"]
    return "\n".join(["", *lines, "ret i32 %code", "}"])


def optimised(module, machine) -> bytes:
    from llvmlite import binding

    builder = binding.create_pass_builder(machine, binding.create_pipeline_tuning_options(3))
    builder.getModulePassManager().run(module, builder)
    return machine.emit_object(module)


def custom_section(name: str, text: str) -> bytes:
    content = bytes([len(name)]) + name.encode() + text.encode()
    return bytes([0, len(content)]) + content


def make(folder: Path, linker: str) -> None:
    # Nothing of this processor may get in. And code that comes from a cache cannot be inspected.
    os.environ.update(NUMBA_CPU_NAME="generic", NUMBA_CPU_FEATURES="", NUMBA_CACHE_DIR=str(folder))
    from llvmlite import binding

    from tablee.kernels.compiler import sources_fingerprint
    from tablee.kernels.webassembly import MODULE

    kernels = [kernel.__wrapped__ for kernel in compiled_kernels()]
    binding.initialize_all_targets()
    binding.initialize_all_asmprinters()
    target = binding.Target.from_triple(TRIPLE)
    machine = target.create_target_machine(features=FEATURES, opt=3, codemodel="default")

    command = [linker, "--no-entry", "--strip-all", "--allow-undefined", "-o", folder / "linked"]
    for kernel in kernels:
        part = folder / f"{kernel.__name__}.o"
        part.write_bytes(optimised(with_entry(kernel, machine), machine))
        command += [part, f"--export={kernel.__name__}"]
    subprocess.run(command, check=True)
    source = custom_section("source", sources_fingerprint())
    MODULE.write_bytes((folder / "linked").read_bytes() + source)
    print(f"{MODULE.name}: {MODULE.stat().st_size:,} bytes")


if __name__ == "__main__":
    linker = shutil.which("wasm-ld") or sys.exit("wasm-ld was not found: install LLVM's lld.")
    with tempfile.TemporaryDirectory() as folder:
        make(Path(folder), linker)
