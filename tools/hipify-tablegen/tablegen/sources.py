"""Gathers each library's declarations: CUDA's public ones, and ROCm's."""

import functools
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from .declarations import Declaration, Inventory, Reader
from .rules import Library, Rules

RUNTIME_HEADER = "hip/hip_runtime.h"
# The types that arguments keep under --roc, which the roc libraries do not include.
NUMBER_HEADERS = ("hip/hip_complex.h", "hip/hip_fp16.h")
C_LIBRARY_HEADERS = ("assert.h", "math.h", "stdio.h", "stdlib.h", "string.h", "time.h")


@dataclass(frozen=True)
class Source:
    library: Library
    # Each public name's declarations, newest toolkit first.
    cuda: dict[str, list[Declaration]]
    hip: Inventory
    roc: Inventory
    # For each of the library's feature macros: what HIP declares without it.
    hip_without: dict[str, Inventory]

    def overloads(self, name: str) -> list[Declaration]:
        return [d for d in self.cuda.get(name, ()) if d.kind == "function"]


def public_names(
    rules: Rules, reader: Reader, toolkits: Sequence[Path]
) -> dict[Library, dict[str, list[Declaration]]]:
    """CUDA's side of each library."""
    # glibc declares __expf and the like for its own use; they are CUDA's to users.
    c_library = reader.host(C_LIBRARY_HEADERS).by_name
    taken = {name for name in c_library if not name.startswith("__")}
    libraries = {}
    for library in rules.libraries:
        libraries[library] = {
            name: declarations
            for name, declarations in _declared(library, reader, toolkits).items()
            if name not in taken and _is_public(declarations[0], library, rules)
        }
        taken.update(libraries[library], rules.overrides[library.name])
    return libraries


def gather(
    libraries: Mapping[Library, dict[str, list[Declaration]]], rules: Rules, reader: Reader, rocm: Path
) -> list[Source]:
    """Pairs CUDA's side of each library with that of one release of ROCm."""

    @functools.cache
    def targets(*headers: str, without: str = "") -> Inventory:
        macros = [m.name for m in rules.feature_macros if m.name != without]
        return reader.rocm(rocm, [RUNTIME_HEADER, *headers], macros)

    sources = []
    for library, cuda in libraries.items():
        without = {
            macro.name: targets(library.hip, without=macro.name)
            for macro in rules.feature_macros
            if macro.library == library.name
        }
        roc = targets(*NUMBER_HEADERS, library.roc) if library.roc else Inventory([])
        sources.append(Source(library, cuda, targets(library.hip), roc, without))
    return sources


def _declared(library: Library, reader: Reader, toolkits: Sequence[Path]) -> dict[str, list[Declaration]]:
    own_file = re.compile(f".*/(?:{library.files})")
    headers = library.includes.split()
    declared = defaultdict(list)
    for toolkit in toolkits:
        inventory = reader.cuda(toolkit, headers, library.code != "host")
        for name, declarations in inventory.by_name.items():
            for declaration in declarations:
                if own_file.fullmatch(declaration.file):
                    declared[name].append(declaration)
    return declared


def _is_public(declaration: Declaration, library: Library, rules: Rules) -> bool:
    if declaration.name in rules.overrides[library.name]:
        return True
    is_guard = declaration.kind == "macro" and not declaration.body
    return not is_guard and rules.ignored.first(library.name, declaration.name) is None
