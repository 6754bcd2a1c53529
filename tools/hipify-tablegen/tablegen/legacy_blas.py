"""Writes data/support/blas_legacy.h: cuBLAS's first API in terms of hipBLAS.

That API has the same names as today's. It takes no handle, takes letters for
enumerations and scalars by value, and returns results in place of a status.
"""

import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import replace

from . import ctype
from .declarations import Declaration, Inventory
from .names import Row
from .shapes import CallEdit

CUDA_HEADER = "cublas.h"
HEADER = "blas_legacy.h"
PROLOGUE = """\
// hipify: off
// The functions of cuBLAS's legacy API (cublas.h), on hipBLAS.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
// In hipify's own repository, hipify-tablegen generates it.
#ifndef HIPIFY_SUPPORT_BLAS_LEGACY_H
#define HIPIFY_SUPPORT_BLAS_LEGACY_H

#include "blas_state.h"

// clang-format off
"""
EPILOGUE = """\
// clang-format on

#endif
"""
# The functions of blas_state.h that read a letter as each enumeration.
LETTER_READERS = {
    "hipblasOperation_t": "hipify_blasOperation",
    "hipblasFillMode_t": "hipify_blasFillMode",
    "hipblasDiagType_t": "hipify_blasDiagType",
    "hipblasSideMode_t": "hipify_blasSideMode",
}


def derive(
    legacy: Inventory, hip: Inventory, rows: Mapping[str, Row], macros: Sequence[str]
) -> tuple[str, list[Declaration], set[CallEdit]]:
    """The header's text, the functions in it, and the edits that lead calls there.

    The header has functions for every type, so it needs all of hipBLAS's feature `macros`.
    """
    functions = [
        function
        for name in sorted(legacy.by_name)
        for function in legacy[name][:1]
        if function.file.endswith(f"/{CUDA_HEADER}") and function.kind == "function"
        if name in rows and rows[name].hip
    ]
    definitions, edits = [], set()
    for function in functions:
        row, count = rows[function.name], str(len(function.parameters))
        definitions.append(_definition(function, hip[row.hip][0], rows))
        name = f"hipify_{row.cuda}"
        edits.add(CallEdit(row.cuda, row.hip, count, "rename", text=name, header=HEADER))
        edits.update(CallEdit(row.cuda, row.hip, count, "define", text=macro) for macro in macros)
        if row.roc:
            reason = "the legacy cuBLAS API is supplied on hipBLAS only; leave out --roc"
            edits.add(CallEdit(row.cuda, row.roc, count, "refuse", text=reason))
    return PROLOGUE + "".join(definitions) + EPILOGUE, functions, edits


def _definition(function: Declaration, target: Declaration, rows: Mapping[str, Row]) -> str:
    def spell(type_: str, name: str) -> str:
        parsed = ctype.parse(type_)
        base = rows[parsed.base].hip if parsed.base in rows else parsed.base
        return f"{replace(parsed, base=base)} {name}".replace("* ", "*")

    parameters = ", ".join(spell(p.type, p.name) for p in function.parameters)
    head = spell(function.type, f"hipify_{function.name}({parameters})")
    arguments = ", ".join(_arguments(function, target))
    body = [f"HIPIFY_BLAS_CALL({target.name}, {arguments});"]
    if function.type != "void":
        body = [f"{spell(function.type, 'result')} = HIPIFY_BLAS_ZERO;", *body, "return result;"]
    lines = [f"static inline {head} {{", *(f"  {line}" for line in body), "}"]
    return "".join(textwrap.fill(line, 100, subsequent_indent=" " * 6) + "\n" for line in lines)


def _arguments(function: Declaration, target: Declaration) -> Sequence[str]:
    arguments = []
    for given, wanted in zip(function.parameters, target.parameters[1:], strict=False):
        if given.type == "char":
            arguments.append(f"{LETTER_READERS[wanted.type]}({given.name})")
        elif ctype.parse(wanted.type).depth > ctype.parse(given.type).depth:
            arguments.append(f"&{given.name}")
        else:
            arguments.append(given.name)
    if function.type != "void":
        return [*arguments, "&result"]
    # trmm works in place when its output is its input again.
    lacking = len(target.parameters) - 1 - len(arguments)
    return arguments + arguments[len(arguments) - lacking :]
