"""Prints a HIP file that compiles only if ROCm declares every target of some tables.

Usage: targets.py DATA ROCM hip|roc [LIBRARY...]
"""

import sys
from pathlib import Path

from tablegen import ctype, releases, tsv
from tablegen.headers import Header
from tablegen.names import Row
from tablegen.paths import INPUTS
from tablegen.rules import FeatureMacro, Library


def check(row, target):
    if row.kind == "namespace":
        return f"namespace check {{ using namespace ::{target}; }}"
    scope = "check_" + row.cuda.replace(":", "_")
    return f"#ifndef {target.split('::')[-1]}\nnamespace {scope} {{ using ::{target}; }}\n#endif"


def main(data, prefix, column, *chosen):
    (version,) = releases.identify([Path(prefix)])
    data = Path(data)
    for macro in tsv.read(data / "rules/feature-macros.tsv", FeatureMacro):
        print(f"#define {macro.name} 1")
    print("#define HIP_ENABLE_WARP_SYNC_BUILTINS")
    if column == "hip":
        for row in tsv.read(data / "generated/headers.tsv", Header):
            for header in row.hip.split() if releases.includes(row.rocm, version) else ():
                print(f"#if !__has_include(<{header}>)\n#error no {header}\n#endif")
    print("#include <hip/hip_runtime.h>")
    for library in tsv.read(INPUTS / "libraries.tsv", Library):
        # ROCm's header for fp6 collides with that for fp4.
        if library.name not in chosen if chosen else library.name == "fp6":
            continue
        header = getattr(library, column)
        print(f"#if __has_include(<{header}>)\n#include <{header}>\n#endif")
        for row in tsv.read(data / "generated/names" / f"{library.name}.tsv", Row):
            target = getattr(row, column)
            # A member cannot be named alone; test/calls/members.cu has those.
            is_global = row.kind != "member" and not ctype.parse(target).is_number
            if target and is_global and (column == "roc" or releases.includes(row.rocm, version)):
                print(check(row, target))


main(*sys.argv[1:])
