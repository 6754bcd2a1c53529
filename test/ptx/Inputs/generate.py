"""Writes the CUDA program for a list of PTX cases. instructions.txt gives the format.

Usage: generate.py CASES [--record], where --record picks the text that an NVIDIA GPU runs.
"""

import itertools
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

CASES_PER_KERNEL = 32
ADDRESSES = {"global": "l", "generic": "l", "uniform": "l", "shared": "r", "opposite": "r"}
CONSTRAINTS = {
    "h": "b16 u16 s16 f16 bf16 smallf16 smallbf16",
    "l": "b64 u64 s64",
    "f": "f32 smallf32 positive unused",
    "d": "f64 smallf64",
}
TYPES = {"h": "unsigned short", "r": "unsigned", "l": "unsigned long long", "f": "float", "d": "double"}


def constraint(kind: str) -> str:
    return next((letter for letter, kinds in CONSTRAINTS.items() if kind in kinds.split()), "r")


def expand(line: str) -> Iterator[str]:
    """Yields each choice of type and of `<a|b>`."""
    types = re.match(r"([\w,]+): ", line)
    for name in types[1].split(",") if types else [""]:
        text = re.sub(r"(?<![A-Z%])T(?![A-Z])", name, line[types.end() :]) if types else line
        text = re.sub(r"(\d)\*([^ ,;}]+)", lambda found: ", ".join([found[2]] * int(found[1])), text)
        parts = re.split(r"<([^<>]*\|[^<>]*)>", text)
        choices = [part.split("|") if index % 2 else [part] for index, part in enumerate(parts)]
        yield from map("".join, itertools.product(*choices))


def statement(number: int, text: str) -> str:
    """The C++ that runs one case and stores its result."""
    if re.search(r"\bp\b", text):
        text = "setp.lt.u32 p, $count, 35; " + text + "; selp.u32 =u32, 1, 0, p"
    if re.search(r"\bq\b", text):
        text = "setp.lt.u32 q, $bit, 1; " + text
    operands = list(re.finditer(r"([$=~])([a-z]\w*)", text))
    results = [found for found in operands if found[1] != "$"]
    inputs = [found for found in operands if found[1] == "$"]
    numbers = {found.start(): index for index, found in enumerate(results + inputs)}
    ptx = re.sub(r"[$=~][a-z]\w*", lambda found: f"%{numbers[found.start()]}", text)

    values, column = [], itertools.count()
    for kind in (found[2] for found in inputs):
        if kind in ADDRESSES:
            values.append(f'"{ADDRESSES[kind]}"(t.{kind}Address())')
        else:
            values.append(f'"{constraint(kind)}"(t.input<{TYPES[constraint(kind)]}>({kind}, {next(column)}))')
    outputs = ", ".join(f'"={constraint(found[2])}"(r{index})' for index, found in enumerate(results))
    lines = [f"{TYPES[constraint(found[2])]} r{index};" for index, found in enumerate(results)]
    has_memory = any(found[2] in ADDRESSES for found in inputs)
    lines += ["t.fillMemory();"] * has_memory
    ptx = "{ .reg .pred p, q; .reg .b32 a, b, c; .reg .b64 w; " + ptx + "; }"
    clobber = ' : "memory"' * has_memory
    lines.append(f"asm volatile({json.dumps(ptx)} : {outputs} : {', '.join(values)}{clobber});")
    lines += [f"t.add({found[2]}, r{index});" for index, found in enumerate(results)]
    lines += ["t.addMemory();"] * has_memory
    return "  {\n" + "".join(f"    {line}\n" for line in lines) + f"    t.store({number});\n  }}"


def main() -> None:
    names, texts = [], []
    for line in Path(sys.argv[1]).read_text().splitlines():
        if line and not line.startswith("#"):
            forms = line.split(" => ")
            names += expand(forms[0])
            texts += expand(forms[-1 if "--record" in sys.argv else 0])

    print('#include "Harness.h"')
    starts = range(0, len(texts), CASES_PER_KERNEL)
    for start in starts:
        print(f"__global__ void cases{start}(Buffers buffers) {{\n  Thread t(buffers);")
        for number in range(start, min(start + CASES_PER_KERNEL, len(texts))):
            print(statement(number, texts[number]))
        print("}")
    print("int main(int argc, char **) {")
    print("  Harness harness({" + ",\n    ".join(map(json.dumps, names)) + "});")
    for start in starts:
        print(f"  cases{start}<<<Blocks, BlockSize>>>(harness.buffers);")
    print("  return harness.print(argc > 1);\n}")


if __name__ == "__main__":
    main()
