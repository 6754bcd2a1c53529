#!/usr/bin/env python3
"""Measures hipify's speed and memory on a tree, beside `cp -a` and hipify-perl 7.2.4.

Only the tree's C, C++ and CUDA sources take part. All tools run in one call, on
one machine, so read the ratios and not the times.
"""

import argparse
import os
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCES = {".cu", ".cuh", ".c", ".cc", ".cpp", ".cxx", ".h", ".hh", ".hpp", ".hxx", ".inl"}
Command = Sequence[str | Path]


@dataclass
class Cost:
    wall: float
    cpu: float
    megabytes: float


def run_once(command: Command) -> Cost:
    """Spawns directly: subprocess would add a good part of a small file's time."""
    words = [shutil.which(command[0]) or str(command[0]), *map(str, command[1:])]
    quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
    environment = dict(os.environ)
    start = time.perf_counter()
    _, status, usage = os.wait4(os.posix_spawn(words[0], words, environment, file_actions=quiet), 0)
    wall = time.perf_counter() - start
    if status:
        raise SystemExit(f"{command[0]} exited with {os.waitstatus_to_exitcode(status)}")
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def measure(runs: int, *commands: Callable[[int], Command]) -> list[Cost]:
    """The median cost of each command. They take turns, so that all meet the same noise."""
    rounds = [[run_once(command(turn)) for command in commands] for turn in range(runs)]
    return [
        Cost(
            statistics.median(cost.wall for cost in costs),
            statistics.median(cost.cpu for cost in costs),
            max(cost.megabytes for cost in costs),
        )
        for costs in zip(*rounds, strict=True)
    ]


def gather(tree: Path, folders: str, copy: Path) -> list[Path]:
    found = []
    for folder in sorted(tree.glob(folders)) if folders else [tree]:
        for path in sorted(folder.rglob("*")):
            if path.suffix in SOURCES and path.is_file():
                found.append(copy / path.relative_to(tree))
                found[-1].parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, found[-1])
    if not found:
        raise SystemExit(f"{tree}: no sources")
    return found


def many_launches() -> str:
    line = "  step<float, {0}><<<(n + 255) / 256, 256, 0, queue>>>(input + {0}, output, n); /* {1} */\n"
    body = "".join(line.format(i, "one of many launches " * 8) for i in range(40_000))
    return f"void run(cudaStream_t queue) {{\n{body}}}\n"


def compare_with_perl(perl: str, hipify: Path, files: list[Path], ours: Cost) -> None:
    saxpy = ROOT / "test/samples/saxpy.cu"
    small, small_perl = measure(
        31, lambda _: [hipify, saxpy], lambda _: ["perl", perl, "-quiet-warnings", saxpy]
    )
    theirs = run_once(["perl", perl, "-quiet-warnings", *files])
    print(
        f"hipify-perl on the tree: {theirs.wall:.1f} s; hipify is {theirs.wall / ours.wall:.0f} times as fast",
        end="",
    )
    print(f" ({theirs.cpu / ours.cpu:.0f} times by CPU time)")
    print(
        f"saxpy alone: {small.wall * 1000:.1f} ms, {small_perl.wall / small.wall:.0f} times as fast as hipify-perl"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tree", type=Path)
    parser.add_argument("--folders", default="", help="a glob that picks folders of the tree")
    parser.add_argument("--hipify", type=Path, default=ROOT / "build/bin/hipify")
    parser.add_argument(
        "--hipify-perl",
        default=shutil.which("hipify-perl", path=ROOT / "build/rocm/7.2/usr/bin")
        or shutil.which("hipify-perl"),
        help="the peer; by default the one that `tools/dev rocm` unpacks, and left out if there is none",
    )
    parser.add_argument("--runs", type=int, default=15)
    args = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        work = Path(scratch)
        tree, tenfold, launches = work / "tree", work / "tenfold", work / "launches.cu"
        files = gather(args.tree, args.folders, tree)
        size = sum(path.stat().st_size for path in files)
        print(f"{len(files)} files, {size / 1e6:.1f} MB, {os.cpu_count()} cores")

        ours, copy = measure(
            args.runs,
            lambda turn: [args.hipify, tree, "-o", work / f"ours{turn}"],
            lambda turn: ["cp", "-a", tree, work / f"copy{turn}"],
        )
        print(
            f"the tree: {ours.wall:.2f} s, {ours.wall / copy.wall:.2f} times cp -a, {ours.megabytes:.0f} MB"
            f" ({ours.cpu / copy.cpu:.1f} times by CPU time)"
        )
        if args.hipify_perl:
            compare_with_perl(args.hipify_perl, args.hipify, files, ours)

        for index in range(10):
            shutil.copytree(tree, tenfold / str(index), copy_function=os.link)
        once, ten = measure(
            3,
            lambda turn: [args.hipify, tree, "-o", work / f"once{turn}"],
            lambda turn: [args.hipify, tenfold, "-o", work / f"ten{turn}"],
        )
        print(f"ten times the tree: {ten.wall / once.wall:.1f} times the time, {ten.megabytes:.0f} MB")

        launches.write_text(many_launches())
        usual, dense = measure(
            args.runs,
            lambda turn: [args.hipify, "-j1", tree, "-o", work / f"usual{turn}"],
            lambda turn: [args.hipify, launches, "-o", work / "launches.hip"],
        )
        length = launches.stat().st_size
        ratio = (dense.wall / length) / (usual.wall / size)
        print(
            f"40,000 launches in {length / 1e6:.1f} MB: {ratio:.2f} times the tree's time for each byte, on one thread"
        )


if __name__ == "__main__":
    main()
