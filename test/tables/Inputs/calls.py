"""Calls every mapped function with arguments of CUDA's declared types.

calls.py write DATA [LIBRARY...]
    Prints a CUDA file with one call on each line.
calls.py judge FINDINGS ERRORS TRANSLATION
    Lists the calls that do not compile although hipify reported nothing of them.
"""

import re
import sys
from pathlib import Path

from tablegen import tsv
from tablegen.headers import Header
from tablegen.names import Row
from tablegen.paths import INPUTS
from tablegen.rules import Library
from tablegen.shapes import KERNEL
from tablegen.signatures import Signature

# The last four names are those of CUDA's template parameters.
PROLOGUE = """\
template <class Type> using Is = Type;
__global__ void kernel(int) {}
using T = float;
using UnaryFunction = size_t (*)(int);
constexpr int dim = 1;
constexpr cudaTextureReadMode readMode = cudaReadModeElementType;"""
# The first two are templates throughout, and slow to read. ROCm's header for the last collides with fp4's.
ONLY_IF_NAMED = ("cub", "thrust", "fp6")
CALL = re.compile(r"\bcall_\d+\b")


def mapped_headers(data):
    return {row.cuda for row in tsv.read(Path(data, "generated/headers.tsv"), Header) if row.hip}


def write(data, *libraries):
    chosen = set()
    left_out = "cuda_fp4.h" if "fp6" in libraries else "cuda_fp6.h"
    for library in tsv.read(INPUTS / "libraries.tsv", Library):
        if library.name in libraries or not (libraries or library.name in ONLY_IF_NAMED):
            chosen.update(
                row.cuda for row in tsv.read(Path(data, f"generated/names/{library.name}.tsv"), Row)
            )
            for header in library.includes.split():
                if header in mapped_headers(data) and header != left_out:
                    print(f"#include <{header}>")
    signatures = tsv.read(Path(__file__).with_name("signatures.tsv"), Signature)
    print(PROLOGUE)
    for number, call in enumerate(signatures):
        if call.cuda not in chosen or "..." in call.types:
            continue
        # Its one template argument cannot be deduced.
        name = "cudaCreateChannelDesc<T>" if call == Signature("cudaCreateChannelDesc", "host") else call.cuda
        types = dict(enumerate(call.types.split(";") if call.types else []))
        parameters = ", ".join(f"Is<{t}> a{i}" for i, t in types.items() if t != KERNEL)
        arguments = ", ".join("kernel" if t == KERNEL else f"a{i}" for i, t in types.items())
        print(f"__{call.side}__ void call_{number}({parameters}) {{ {name}({arguments}); }}")


def judge(findings, errors, translation):
    source, output = Path(translation + ".prehip"), Path(translation)
    reported = calls_at(source, findings, "warning")
    failed = calls_at(output, errors, "error")
    unreported = {call: why for call, why in failed.items() if call not in reported}
    for why in unreported.values():
        print(why)
    total = len(CALL.findall(source.read_text()))
    print(f"{total} calls: {total - len(failed)} compile, {len(unreported)} fail unreported")


def calls_at(file, log, level):
    """Each call of `file` that `log` has a message about. Other messages go by their text."""
    lines = file.read_text().splitlines()
    name = file.name.removesuffix(".prehip")
    found = {}
    for path, line, text in re.findall(
        rf"^(.+?):(\d+):\d+: (?:fatal )?{level}: (.*)", Path(log).read_text(), re.MULTILINE
    ):
        source = lines[int(line) - 1] if Path(path).name == name else path
        call = CALL.search(source)
        found.setdefault(call[0] if call else f"{level}: {text}", f"{source}\n  {text}")
    return found


{"write": write, "judge": judge}[sys.argv[1]](*sys.argv[2:])
