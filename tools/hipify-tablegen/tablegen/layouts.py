"""Compares the size, alignment and member order of each mapped struct with its target's.

It also writes data/support/member_order.h, which carries a braced list from
CUDA's order of members over to ROCm's.
"""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from .declarations import Declaration
from .names import Row
from .sources import RUNTIME_HEADER, Source

HEADER = "member_order.h"
PROLOGUE = """\
// hipify: off
// HIP declares the members of some structs in another order than CUDA.
// HIPIFY_CUDA_ORDER(hipMemsetParams, {...}) is such a struct, filled from a list
// in CUDA's order. This header is C as well as C++.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
// In hipify's own repository, hipify-tablegen generates it.
#ifndef HIPIFY_SUPPORT_MEMBER_ORDER_H
#define HIPIFY_SUPPORT_MEMBER_ORDER_H

#include <hip/hip_runtime_api.h>

// clang-format off
#ifdef __cplusplus
#define HIPIFY_CUDA_ORDER(type, ...) hipify_reorder_##type(hipify_cuda_##type __VA_ARGS__)
#else
#define HIPIFY_CUDA_ORDER(type, ...) hipify_reorder_##type((hipify_cuda_##type)__VA_ARGS__)
#endif
#define HIPIFY_MEMBER(type, name) __typeof__(((type *)0)->name) name
"""
EPILOGUE = """\
// clang-format on

#endif
"""


@dataclass(frozen=True, order=True)
class Layout:
    """A row of layouts.tsv: a struct that lies otherwise in memory than its target."""

    cuda: str
    hip: str
    size: int
    hip_size: int
    alignment: int
    hip_alignment: int
    # If the values of a braced list go to other members: how many of the first do not.
    in_place: str = ""
    # The members that member_order.h takes for the target, in CUDA's order.
    reordered: str = ""


def derive(sources: Sequence[Source], rows: Mapping[str, Sequence[Row]]) -> list[Layout]:
    renamed = {row.cuda: row.hip for table in rows.values() for row in table if row.kind == "member"}
    layouts = []
    for source in sources:
        for row in rows[source.library.name]:
            ours, theirs = _defined(source.cuda.get(row.cuda, ())), _defined(source.hip[row.hip])
            if ours and theirs and (layout := compare(ours, theirs, renamed)):
                # member_order.h reads the runtime's header alone, of any release.
                is_at_hand = row.header == RUNTIME_HEADER and not row.rocm
                layouts.append(layout if is_at_hand else replace(layout, reordered=""))
    longest = _longest_orders(layouts)
    return sorted(
        layout
        if f"{longest.get(layout.hip)} ".startswith(f"{layout.reordered} ")
        else replace(layout, reordered="")
        for layout in layouts
    )


def compare(ours: Declaration, theirs: Declaration, renamed: Mapping[str, str]) -> Layout | None:
    """How two structs differ, if they do. `renamed` has the targets of members' names."""
    layout = Layout(ours.name, theirs.name, ours.size, theirs.size, ours.alignment, theirs.alignment)
    names = [renamed.get(member.name) or member.name for member in ours.members]
    hip_names = [member.name for member in theirs.members]
    moved = [index for index, (a, b) in enumerate(zip(names, hip_names, strict=False)) if a != b]
    if not moved:
        is_alike = (ours.size, ours.alignment) == (theirs.size, theirs.alignment)
        return None if is_alike else layout
    # C cannot assign an array.
    assignable = {m.name for m in theirs.members if "[" not in m.type and "." not in m.name}
    carried = list(itertools.takewhile(assignable.__contains__, names))
    return replace(layout, in_place=str(moved[0]), reordered=" ".join(carried) if carried[moved[0] :] else "")


def header(layouts: Sequence[Layout]) -> str:
    lines = []
    for target, order in sorted(_longest_orders(layouts).items()):
        members = order.split()
        lines += [
            "",
            "typedef struct {",
            *(f"  HIPIFY_MEMBER({target}, {member});" for member in members),
            f"}} hipify_cuda_{target};",
            f"static inline {target} hipify_reorder_{target}(hipify_cuda_{target} from) {{",
            f"  {target} to = {{}};",
            *(f"  to.{member} = from.{member};" for member in members),
            "  return to;",
            "}",
        ]
    return PROLOGUE + "\n".join(lines) + "\n" + EPILOGUE


def _defined(declarations: Sequence[Declaration]) -> Declaration | None:
    return next((d for d in declarations if d.size), None)


def _longest_orders(layouts: Sequence[Layout]) -> dict[str, str]:
    """Several of CUDA's structs may share a target, which has one function in the header."""
    by_length = sorted(layouts, key=lambda layout: len(layout.reordered.split()))
    return {layout.hip: layout.reordered for layout in by_length if layout.reordered}
