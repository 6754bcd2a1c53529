"""Calls each row of functions.tsv with seeded edge values, and compares with CUDA's results.

sweep.py source > sweep.cu          a CUDA program that turns operands into results
sweep.py operands > operands.bin    its input
sweep.py record < results.bin       the text of cuda.txt, from a run on an NVIDIA GPU
sweep.py compare < results.bin      the rows whose results differ from cuda.txt
sweep.py missing                    the functions of the tables that functions.tsv should have
"""

import functools
import hashlib
import math
import random
import re
import struct
import sys
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
SAMPLES = 256
# Of a function that may be inexact, the recording has this many results in full.
SAMPLES_IN_FULL = 48
# A sample is four operands of 16 bytes. Its results overwrite three, and a code for the type the last.
SLOT, SLOTS = 16, 4

FLOATS = {"f16": (5, 10), "bf16": (8, 7), "f32": (8, 23), "f64": (11, 52)}  # bits of exponent and fraction
# name: C++ type, the type of an element, the number of elements
TYPES = {
    "void": ("void", "u8", 0),
    "bool": ("bool", "u8", 1),
    "i8": ("signed char", "i8", 1),
    "u8": ("unsigned char", "u8", 1),
    "i16": ("short", "i16", 1),
    "u16": ("unsigned short", "u16", 1),
    "i32": ("int", "i32", 1),
    "u32": ("unsigned", "u32", 1),
    "i64": ("long long", "i64", 1),
    "u64": ("unsigned long long", "u64", 1),
    "long": ("long", "i64", 1),
    "ulong": ("unsigned long", "u64", 1),
    "f32": ("float", "f32", 1),
    "f64": ("double", "f64", 1),
    "f32x2": ("float2", "f32", 2),
    "f32x4": ("float4", "f32", 4),
    "f64x2": ("double2", "f64", 2),
    "f16": ("__half", "f16", 1),
    "f16x2": ("__half2", "f16", 2),
    "f16raw": ("__half_raw", "f16", 1),
    "f16x2raw": ("__half2_raw", "f16", 2),
    "bf16": ("__nv_bfloat16", "bf16", 1),
    "bf16x2": ("__nv_bfloat162", "bf16", 2),
    "bf16raw": ("__nv_bfloat16_raw", "bf16", 1),
    "bf16x2raw": ("__nv_bfloat162_raw", "bf16", 2),
    **{
        f"{kind}{suffix}": (f"__nv_fp8{suffix}_{kind}", "byte", count)
        for kind in ("e4m3", "e5m2")
        for suffix, count in (("", 1), ("x2", 2), ("x4", 4))
    },
    # Operands from a narrower range, where CUDA promises nothing outside it.
    "small": ("float", "small", 1),
    "dsmall": ("double", "dsmall", 1),
    "smallx2": ("float2", "small", 2),
    "dsmallx2": ("double2", "dsmall", 2),
    "order": ("int", "order", 1),
    "bit": ("unsigned", "bit", 1),
    "step": ("int", "step", 1),
    "count": ("unsigned", "count", 1),
    "saturation": ("__nv_saturation_t", "flag", 1),
    "fp8kind": ("__nv_fp8_interpretation_t", "flag", 1),
}
RANGES = {"order": (0, 6), "bit": (0, 32), "step": (-33, 34), "count": (0, 70), "flag": (0, 2)}
EDGES = [0, 0.5, 1, 1.5, 2.5, 127.5, 256, 448, 464, 57344, 61440, 65504, 65520, math.inf, math.nan]
EDGES += [2.0**power for power in (15, 16, 24, 31, 32, 63, 64)]

# Functions of lanes, memory, clocks and textures; constructors; and names that CUDA 13 no longer has.
ELSEWHERE = re.compile(
    r"shfl|sync|ballot|^__a(ll|ny|ctivemask)$|atomic|^__(ld|st)|fence|clock|^tex|^surf|^make_|^__(trap|brkpt)$"
    r"|^u?mul(24|hi|64hi)$|^(float|u?int)_as_"
)

PROLOGUE = """#include <cstdio>
#include <cstring>
#include <cuComplex.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>
#include <type_traits>

struct Sample {
  alignas(16) unsigned char slots[4][16];
  template <class T> __host__ __device__ T get(int slot) const {
    return *(const T *)slots[slot];
  }
  template <class T> __host__ __device__ void put(int slot, T value) {
    *(T *)slots[slot] = value;
    if (slot == 0)
      slots[3][0] = 2 * sizeof value + std::is_signed<T>::value;
  }
};

static void run(void (*kernel)(Sample *), void (*onHost)(Sample *)) {
  static Sample samples[SAMPLES], *onDevice;
  if (std::fread(samples, sizeof samples, 1, stdin) != 1 ||
      (!onDevice && cudaMalloc(&onDevice, sizeof samples) != cudaSuccess))
    std::abort();
  if (onHost) {
    for (Sample &sample : samples)
      onHost(&sample);
  } else {
    cudaMemcpy(onDevice, samples, sizeof samples, cudaMemcpyHostToDevice);
    kernel<<<1, SAMPLES>>>(onDevice);
    if (cudaMemcpy(samples, onDevice, sizeof samples, cudaMemcpyDeviceToHost) != cudaSuccess)
      std::abort();
  }
  std::fwrite(samples, sizeof samples, 1, stdout);
}
""".replace("SAMPLES", str(SAMPLES))


class Case(NamedTuple):
    call: str
    operands: tuple[str, ...]
    result: str
    on_host: bool
    error: str

    @property
    def title(self):
        return f"{'host' if self.on_host else 'device'} {self.call} [{' '.join(self.operands)}]"

    @property
    def results(self):
        return [self.result] * (self.result != "void") + [t[:-1] for t in self.operands if t.endswith("*")]


def rows(name):
    return [line.split("\t") for line in (HERE / name).read_text().splitlines() if not line.startswith("#")]


def cases():
    for call, operands, result, sides, *error in rows("functions.tsv"):
        for on_host in (False, True) if sides == "both" else (False,):
            yield Case(call, tuple(operands.split()), result, on_host, "".join(error))


def bytes_of(element):
    return 1 if element == "byte" else int(element.lstrip("bfiu")) // 8


def float_bits(kind, value):
    if kind == "bf16":
        return float_bits("f32", value) >> 16
    if kind == "f16" and value >= 65520:
        return 0x7C00
    return int.from_bytes(struct.pack({"f16": "<e", "f32": "<f", "f64": "<d"}[kind], value), "little")


def float_value(kind, bits):
    if kind == "bf16":
        return float_value("f32", bits << 16)
    return struct.unpack(
        {"f16": "<e", "f32": "<f", "f64": "<d"}[kind], bits.to_bytes(bytes_of(kind), "little")
    )[0]


def draw(element, source):
    """The bytes of one value: often zero, a limit, a tie, subnormal, infinite or NaN."""

    def below(limit):
        return source.getrandbits(80) % limit

    if element in RANGES:
        low, high = RANGES[element]
        return struct.pack("<i", low + below(high - low))
    if element.endswith("small"):
        return struct.pack("<f" if element == "small" else "<d", (below(1 << 40) / 2**39 - 1) * math.pi)
    width = 8 * bytes_of(element)
    if element == "byte":
        bits = below(256)
    elif element in FLOATS:
        exponent_bits, fraction_bits = FLOATS[element]
        top = (1 << exponent_bits) - 1
        exponent = [0, 1, top - 1, below(top), top // 2 + below(15), top // 2 - below(15), top // 2][below(7)]
        zeros = below(fraction_bits) * below(2)
        bits = exponent << fraction_bits | below(1 << fraction_bits) >> zeros << zeros
        if below(3) == 0:
            bits = float_bits(element, EDGES[below(len(EDGES))])
        bits |= below(2) << width - 1
    else:
        bits = [below(1 << width), below(1 << width) >> below(width), (1 << below(width)) - 2 + below(4)][
            below(3)
        ]
        bits = (-bits if below(3) == 0 else bits) % (1 << width)
    return bits.to_bytes(width // 8, "little")


@functools.cache
def operands_of(types):
    source, samples = random.Random(1), []
    for _ in range(SAMPLES):
        slots = []
        for name in types:
            _, element, count = TYPES["void" if name.endswith("*") else name]
            slots.append(b"".join(draw(element, source) for _ in range(count)))
        if types[1:2] == types[:1] and source.getrandbits(3) == 0:
            slots[1] = slots[0]
        samples.append(b"".join(slot.ljust(SLOT, b"\0") for slot in slots).ljust(SLOT * SLOTS, b"\0"))
    return b"".join(samples)


def function_of(number, case):
    statements, arguments, outputs = [], [], []
    for slot, (name, kind) in enumerate(zip("abcd", case.operands, strict=False)):
        spelled = TYPES[kind.rstrip("*")][0]
        is_output = kind.endswith("*")
        statements.append(f"{spelled} {name} = {0 if is_output else f's->get<{spelled}>({slot})'};")
        arguments.append("&" * is_output + name)
        outputs += [name] * is_output
    call = f"{case.call}({', '.join(arguments)})" if case.call.isidentifier() else f"({case.call})"
    if case.result == "void":
        statements.append(call + ";")
    else:
        outputs.insert(0, call)
    statements += [f"s->put({slot}, {output});" for slot, output in enumerate(outputs)]
    head = (
        "void case{}(Sample *s) {{"
        if case.on_host
        else "__global__ void case{}(Sample *s) {{ s += threadIdx.x;"
    )
    return f"{head.format(number)} {' '.join(statements)} }}"


def source():
    functions = [function_of(number, case) for number, case in enumerate(cases())]
    runs = [
        f"  run(0, case{n});" if case.on_host else f"  run(case{n}, 0);" for n, case in enumerate(cases())
    ]
    return "\n".join([PROLOGUE, *functions, "int main() {", *runs, "}"])


def elements(case, sample):
    """The type and bits of each number in a sample's results. All NaNs count as one."""
    for slot, name in enumerate(case.results):
        _, element, count = TYPES[name]
        size = bytes_of(element)
        for start in range(slot * SLOT, slot * SLOT + count * size, size):
            bits = int.from_bytes(sample[start : start + size], "little")
            is_nan = element in FLOATS and math.isnan(float_value(element, bits))
            yield element, float_bits(element, math.nan) if is_nan else bits


def results(stream):
    """Each case, the code of its result's type, and the numbers of each sample."""
    for case in cases():
        samples = [stream.read(SLOT * SLOTS) for _ in range(SAMPLES)]
        if len(samples[-1]) < SLOT * SLOTS:
            sys.exit(f"the results end in {case.title}")
        yield case, str(samples[0][3 * SLOT]), [list(elements(case, sample)) for sample in samples]


def recorded(case, samples):
    if case.error:
        return " ".join(f"{bits:x}" for sample in samples[:SAMPLES_IN_FULL] for _, bits in sample)
    return hashlib.sha256(repr(samples).encode()).hexdigest()[:12]


def is_close(error, element, ours, theirs):
    """Both may be off by the allowed error, in opposite directions."""
    ulps, _, absolute = error.partition(",")
    a, b = float_value(element, ours), float_value(element, theirs)
    if math.isnan(a) or math.isnan(b):
        return ours == theirs
    sign = 1 << 8 * bytes_of(element) - 1
    steps = abs((sign - ours if ours & sign else ours) - (sign - theirs if theirs & sign else theirs))
    return steps <= 2 * int(ulps) or abs(a - b) <= 2 * float(absolute or 0)


def differences(stream):
    truth = {title: rest for title, *rest in rows("cuda.txt")}
    for case, type_code, samples in results(stream):
        their_type, theirs = truth[case.title]
        numbers = [number for sample in samples for number in sample]
        if type_code != their_type:
            yield f"{case.title}: another type"
        elif not (
            all(is_close(case.error, *n, int(t, 16)) for n, t in zip(numbers, theirs.split(), strict=False))
            if case.error
            else recorded(case, samples) == theirs
        ):
            yield f"{case.title}: other values"


def missing():
    """The tables' functions for numbers that have no row here."""
    root = HERE.parents[2]
    called = {case.call for case in cases()}
    for library in "device", "fp16", "bf16", "fp8", "complex":
        for name, _, status, kind, *_ in rows(root / f"data/generated/names/{library}.tsv"):
            if (
                kind == "function"
                and status != "missing"
                and name not in called
                and not ELSEWHERE.search(name)
            ):
                yield name


def main(command):
    if command == "source":
        print(source())
    elif command == "operands":
        sys.stdout.buffer.writelines(operands_of(case.operands) for case in cases())
    elif command == "record":
        for case, type_code, samples in results(sys.stdin.buffer):
            print(case.title, type_code, recorded(case, samples), sep="\t")
    elif command == "missing":
        sys.stdout.writelines(name + "\n" for name in missing())
    else:
        sys.stdout.writelines(line + "\n" for line in differences(sys.stdin.buffer))


if __name__ == "__main__":
    main(sys.argv[1])
