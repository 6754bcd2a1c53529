"""Runs inputs that invite quadratic work at two sizes, and compares their costs."""

import os
import subprocess
import sys
from pathlib import Path

from projects import write


def shared_header(count):
    header = "".join(f"__host__ __device__ int f{i}(int);\n" for i in range(count))
    return {"h.h": header, **{f"{i}.cu": '#include "h.h"\nvoid f() { cudaFree(0); }\n' for i in range(count)}}


def long_switch(count):
    cases = "case cudaErrorInvalidValue: case CUDA_ERROR_INVALID_VALUE: break;\n" * 8 * count
    return {"a.cu": f"void f(int e) {{ switch (e) {{\n{cases}}} }}\n"}


def shared_makefile(count):
    lines = "FLAGS += -DA{0}\nPATH{0} = -Idir{0}\nt{0}.o: t{0}.cu\n\t$(NVCC) $(FLAGS) -c t{0}.cu\n"
    common = "NVCC = nvcc\n" + "".join(lines.format(i) for i in range(count))
    own = "include ../common.mk\napp: a.cu\n\t$(NVCC) -arch=sm_70 a.cu\n"
    return {"common.mk": common, **{f"{i}/Makefile": own for i in range(count)}}


def cost(make, count):
    folder = Path(sys.argv[1], f"{make.__name__}{count}")
    write(folder, {name: text.encode() for name, text in make(count).items()})
    run = subprocess.Popen(["hipify", "-j1", "--examine", folder], stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(run.pid, 0)
    assert status == 0
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss


for make in shared_header, long_switch, shared_makefile:
    (time, memory), (tenfold_time, tenfold_memory) = cost(make, 150), cost(make, 1500)
    print(make.__name__, time, tenfold_time, memory, tenfold_memory)
    assert tenfold_time < 30 * time + 0.2 and tenfold_memory < 4 * memory, make.__name__
