"""Seeded random CUDA projects, and what the tests do with them."""

import os
import random
import subprocess

# Text between « and » must reach the output as it is. The marks are removed.
STATEMENTS = [
    "cudaMalloc«(&p,  n * sizeof(float)); »",
    "«if (»cudaFree«(p) != »cudaSuccess«) return;»",
    "kernel<<<«n >> 3», «32»>>>(«p,\tn»);",
    "typed«<float, 2>» << <«n», «64», «0», «q»>> >(\n«      p»);",
    '«puts("cudaMalloc k<<<1, 1>>>() caf\xe9");»',
    "«/* cudaFree(p); » «*/ n += 1'000;»",
    "«// don't cudaFree(p)»",
    "«n = n < 3 ? n : n >> 1;»",
    "«#ifdef EXTRA»\n  cudaDeviceSynchronize«();»\n«#else»\n  cudaStreamSynchronize«(q);»\n«#endif»",
    "«#if »CUDART_VERSION« >= 11000»\n  cudaMallocHost«(&p, 8»);\n«#endif»",
    "«cudaGraphConditionalHandle unknown;»",
    "cudaMemcpyToSymbol(«table»«, p, 4);»",
    "«n = max(n, 2);»",
    "«switch (»cudaGetLastError«()) { case »cudaSuccess«: break; »case cudaErrorTooManyPeers:« n = 0; }»",
]
DEVICE_STATEMENTS = [
    "«p[threadIdx.x] += »__shfl_down_sync«(0xffffffff, p[0], 1);»",
    "«n %= »warpSize«;»",
    "register «int local = n;»",
    "«#if »__CUDA_ARCH__« >= 600»\n«  atomicAdd(p, 1.f);»\n«#endif»",
    "«#ifdef »__CUDA_ARCH__\n«  n = »__dp4a«(n, n, 0);»\n«#endif»",
    'asm("mov.u32 %0, %%laneid;" : "=r"(n));',
    "«__syncthreads();»",
]
DECLARATIONS = [
    "#include <cuda_runtime.h>",
    "#include <cublas_v2.h>",
    "«#include <vector>»",
    '«#include "common.h"»',
    "«#define CHECK(call) \\»\n«  do { if ((call) != »cudaSuccess«) abort(); } while (0)»",
    "«#define GPU(name) »cuda«##name»",
    "«struct Timings { double cudaMemcpy; };»",
    "«// hipify: off»\n«cudaStream_t untouched;»\n«// hipify: on»",
    "«#ifdef __HIP_PLATFORM_NVIDIA__»\n«cudaEvent_t native;»\n«#endif»",
    "«inline __device__ float2 operator*(float2 a, float2 b) { return a; }»",
    "«»",
]


def marked_source(rng):
    parts = []
    for index in range(rng.randint(1, 6)):
        kind = rng.random()
        if kind < 0.45:
            part = rng.choice(DECLARATIONS)
        else:
            head, pool = ("void", STATEMENTS) if kind < 0.8 else ("__global__ void", DEVICE_STATEMENTS)
            body = "\n".join("  " + rng.choice(pool) for _ in range(rng.randint(1, 5)))
            part = f"«{head} f{index}(float *p, int n) {{»\n{body}\n«}}»"
        if rng.random() < 0.2:
            part = f"«#ifdef PART{index}»\n{part}\n«#endif»"
        parts.append(part)
    return "\n".join(parts) + rng.choice(["\n", "\n", ""])


def project(seed, count):
    """Each file's path, and its text with the marks."""
    rng = random.Random(seed)
    files = {"common.h": "«#pragma once»\n#include <cuda_runtime.h>\n"}
    for index in range(count):
        folder = rng.choice(["", "src/", "src/deep er/"])
        files[f"{folder}file{index}{rng.choice(['.cu', '.cu', '.cpp', '.cuh'])}"] = marked_source(rng)
    files["Makefile"] = "«all:»\n\tnvcc« -O2 -o main file0.cu»\n"
    return files


def unmarked(text):
    return text.replace("«", "").replace("»", "").encode("latin-1")


def write(root, files):
    for name, data in files.items():
        path = root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return root


def read(root):
    """Every file below root but the ledgers."""
    return {
        str(path.relative_to(root)): path.read_bytes()
        for path in root.rglob("*")
        if path.is_file() and path.name != ".hipify-state"
    }


def hipify(*arguments, expect=0, **environment):
    result = subprocess.run(
        ["hipify", *map(str, arguments)], capture_output=True, env={**os.environ, **environment}, check=False
    )
    assert expect is None or result.returncode == expect, result.stderr.decode("latin-1")
    return result
