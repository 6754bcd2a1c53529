"""Starts seeded groups of runs at once on one tree. Each must see it and leave it whole."""

import random
import shutil
import subprocess
import sys
from pathlib import Path

from projects import hipify, read, write

work = Path(sys.argv[1])
original = {f"{'sub/' * (i % 2)}{i}.cu": f"cudaStream_t q{i};\n".encode() for i in range(120)}
hipify(write(work / "original", original), "-o", work / "want")
translated = read(work / "want")
CALLS = [
    "--inplace tree",
    "--inplace tree",
    "--inplace tree/sub",
    "--inplace tree/2.cu tree/sub/3.cu",
    "--restore tree",
    "--restore tree/sub",
    "tree -o out",
    "tree -o out",
    "tree/2.cu -o one.cu --report=report.json",
    "--examine tree --report=report.json",
]

for seed in range(15):
    for folder in "tree", "out":
        shutil.rmtree(work / folder, ignore_errors=True)
    write(work / "tree", original)
    calls = random.Random(seed).sample(CALLS, 5)
    runs = [subprocess.Popen(["hipify", *call.split()], cwd=work, stderr=subprocess.PIPE) for call in calls]
    for call, run in zip(calls, runs, strict=True):
        messages = run.communicate()[1]
        assert run.returncode == 0, f"{call} among {calls}: {messages}"
    if "tree -o out" in calls:
        assert read(work / "out") == translated, calls
    hipify("--Werror", "--restore", work / "tree")
    assert read(work / "tree") == original, calls
    assert not list(work.rglob(".hipify-tmp-*")), calls
