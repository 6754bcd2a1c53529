"""Kills in-place runs, or fills their disk, at random calls to the file system."""

import random
import shutil
import signal
import sys
from pathlib import Path

from projects import hipify, project, read, unmarked, write

work, injector = Path(sys.argv[1]), sys.argv[2]
tree = work / "tree"
original = {name: unmarked(text) for name, text in project(1, 12).items()}
edited = {name: data + b"\ncudaEvent_t added;\n" for name, data in original.items() if name.endswith(".cu")}


def sources():
    return {name: data for name, data in read(tree).items() if name in original}


def fresh():
    shutil.rmtree(tree, ignore_errors=True)
    write(tree, original)


def translated():
    fresh()
    hipify("--inplace", tree)


def backups_edited():
    translated()
    write(
        tree, {name + ".prehip": data for name, data in edited.items() if (tree / f"{name}.prehip").exists()}
    )


def run(arguments, fault, call):
    return hipify(*arguments, tree, expect=None, LD_PRELOAD=injector, FAULT=fault, FAULT_AT_CALL=str(call))


def try_faults(prepare, arguments, fault, rounds, rng):
    prepare()
    before, kept = sources(), {n: d for n, d in read(tree).items() if n.endswith(".prehip")}
    calls = int(run(arguments, "count", 0).stderr.split()[-1])
    after, whole = sources(), read(tree)
    assert calls > 10 and after != before

    struck = 0
    for _ in range(2 * rounds):
        call = rng.randint(1, calls)
        where = f"{arguments}, {fault} at call {call}"
        prepare()
        result = run(arguments, fault, call)
        if fault == "kill" and result.returncode == 0:
            continue  # The order of the threads changes the number of calls a little.
        if fault == "kill":
            assert result.returncode == -signal.SIGKILL, where
        else:
            assert result.returncode == 0 or (result.returncode == 1 and b"No space left" in result.stderr), (
                where
            )
        now = read(tree)
        for name, data in original.items():
            assert now[name] in (before[name], after[name]), f"{where}: {name} is torn"
            source = kept.get(f"{name}.prehip", data)
            if "--no-backup" not in arguments:
                assert source in (now[name], now.get(f"{name}.prehip")), f"{where}: {name} is lost"
        hipify(*arguments, tree)
        assert sources() == after, f"{where}: the rerun differs"
        assert read(tree) == whole, f"{where}: {read(tree).keys() ^ whole.keys()} differ after the rerun"
        struck += 1
        if struck == rounds:
            return
    raise AssertionError(f"{arguments}: only {struck} runs were killed")


rng = random.Random(7)
for fault, scale in ("kill", 2), ("full", 1):
    try_faults(fresh, ["--inplace"], fault, 40 * scale, rng)
    try_faults(fresh, ["--inplace", "--no-backup"], fault, 25 * scale, rng)
    try_faults(backups_edited, ["--inplace"], fault, 20 * scale, rng)
    try_faults(translated, ["--restore"], fault, 15 * scale, rng)
