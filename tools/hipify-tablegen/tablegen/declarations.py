"""What a set of headers declares, as hipify-declarations reports it."""

import hashlib
import json
import re
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from .tsv import TableError


class Parameter(NamedTuple):
    name: str
    type: str
    has_default: bool


class Member(NamedTuple):
    # With dots, for a member of a member whose type has no name.
    name: str
    type: str


@dataclass(frozen=True)
class Declaration:
    name: str
    kind: str
    file: str
    # A function's result, a typedef's canonical type or an enumerator's enumeration.
    type: str = ""
    parameters: tuple[Parameter, ...] = ()
    fields: tuple[str, ...] = ()
    # Of a complete struct or union, in bytes.
    size: int = 0
    alignment: int = 0
    # Of an aggregate: what the values of a braced list initialise, in order.
    members: tuple[Member, ...] = ()
    value: int = 0
    # A macro's replacement, without spaces.
    body: str = ""
    template: bool = False
    deprecated: bool = False
    device_only: bool = False


def loose(name: str) -> str:
    """The spelling by which CU_STREAM_DEFAULT and cuStreamDefault are one name."""
    return name[0].lower() + name[1:].replace("_", "").lower()


class Inventory:
    """Declarations by name. A macro that only names a declaration counts as one."""

    def __init__(self, declarations: Iterable[Declaration]) -> None:
        self.by_name: dict[str, list[Declaration]] = defaultdict(list)
        for declaration in dict.fromkeys(declarations):
            self.by_name[declaration.name].append(declaration)
        aliases = {name: self._through_macros(name) for name in self.by_name}
        self.by_name = dict(aliases)
        self._by_loose_name: dict[str, list[str]] = defaultdict(list)
        for name in self.by_name:
            self._by_loose_name[loose(name)].append(name)

    def _through_macros(self, name: str, seen: Sequence[str] = ()) -> list[Declaration]:
        own = self.by_name[name]
        for macro in own:
            # The driver's headers pass a name through a macro that may add a suffix.
            body = re.sub(r"^__CUDA_API_PT..\((\w+)\)$", r"\1", macro.body)
            if body in self.by_name and body not in (*seen, name):
                named = self._through_macros(body, (*seen, name))
                if named[0].kind != "macro":
                    return [replace(d, name=name, file=macro.file) for d in named]
        return own

    def __contains__(self, name: str) -> bool:
        return name in self.by_name

    def __getitem__(self, name: str) -> list[Declaration]:
        return self.by_name.get(name, [])

    def spelled_like(self, name: str) -> list[str]:
        """The names that differ from `name` in case and underscores at most."""
        return [name] if name in self else self._by_loose_name.get(loose(name), [])


@dataclass(frozen=True)
class Reader:
    """Runs hipify-declarations. Results are kept in `cache`, by command."""

    program: Path
    resource_dir: Path
    cache: Path

    def cuda(self, toolkit: Path, headers: Sequence[str], device: bool) -> Inventory:
        """Reads those of `headers` that a toolkit has.

        Device code is read as nvcc's own front end sees it. Clang rejects parts of
        that, such as second declarations of libm, so errors are expected.
        """
        flags = [f"-I{toolkit}", f"-I{toolkit}/cccl", "-ferror-limit=0"]
        if device:
            flags += ["-xcuda", "--cuda-host-only", "-nocudainc", "-nocudalib"]
            flags += ["-D__CUDACC__", "-D__CUDA_ARCH__=900"]
        source = "".join(
            f"#if __has_include(<{header}>)\n#include <{header}>\n#endif\n" for header in headers
        )
        listing = self._list(source, flags, strict=False)
        return Inventory(_parse(line) for line in listing if f'"{toolkit}/' in line)

    def rocm(self, prefix: Path, headers: Sequence[str], macros: Sequence[str]) -> Inventory:
        """Reads `headers`. A release that lacks one of them declares nothing."""
        if not all((prefix / "include" / header).exists() for header in headers):
            return Inventory([])
        flags = ["-xhip", "--cuda-host-only", "-nogpulib", f"--rocm-path={prefix}", f"-I{prefix}/include"]
        flags += [f"-D{macro}" for macro in (*ROCM_MACROS, *macros)]
        # Clang's own headers declare the device's mathematical functions. Of the
        # system's, only types such as int64_t matter.
        wanted = [str(prefix), str(self.resource_dir), '"kind":"type"']
        listing = self._list(_includes(headers), flags, strict=True)
        return Inventory(_parse(n) for n in listing if any(w in n for w in wanted))

    def host(self, headers: Sequence[str]) -> Inventory:
        return Inventory(map(_parse, self._list(_includes(headers), [], strict=True)))

    def _list(self, source: str, flags: list[str], strict: bool) -> list[str]:
        flags = ["-std=c++17", "-w", f"-resource-dir={self.resource_dir}", *flags]
        key = hashlib.sha256(repr((source, flags)).encode()).hexdigest()
        listing = self.cache / f"{key}.jsonl"
        if not listing.exists():
            self.cache.mkdir(parents=True, exist_ok=True)
            listing.write_text(self._run(source, flags, strict))
        return listing.read_text().splitlines()

    def _run(self, source: str, flags: list[str], strict: bool) -> str:
        with tempfile.NamedTemporaryFile("w", suffix=".cpp") as file:
            file.write(source)
            file.flush()
            command = [str(self.program), file.name, "--", *flags]
            result = subprocess.run(command, capture_output=True, text=True, check=False)
        if result.returncode and (strict or not result.stdout):
            raise TableError(f"cannot read these headers:\n{source}{result.stderr}")
        return result.stdout


# ROCm 6.4's own compiler defines the first; the second is ROCm 7's default.
ROCM_MACROS = ("__AMDGCN_WAVEFRONT_SIZE=64", "HIP_ENABLE_WARP_SYNC_BUILTINS")


def _includes(headers: Sequence[str]) -> str:
    return "".join(f"#include <{header}>\n" for header in headers)


def _parse(line: str) -> Declaration:
    row = json.loads(line)
    row["parameters"] = tuple(Parameter(*p) for p in row.get("parameters", ()))
    row["fields"] = tuple(row.get("fields", ()))
    row["members"] = tuple(Member(*m) for m in row.get("members", ()))
    return Declaration(**row)
