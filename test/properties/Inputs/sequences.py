"""Plays seeded sequences of runs, edits and git commands in two clones of a project.

Each edit adds a line with a name of its own. No run may take such a name out of a
clone, and a run that succeeds leaves all that it was given translated and complete.
"""

import os
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

from projects import hipify, read, write

SOURCES = ["main.cu", "src/warp.cu", "src/deep/user.cu"]
PROJECT = {
    "main.cu": b"cudaStream_t q;\n",
    "src/warp.cu": b"__device__ int f(int v) { return __shfl_sync(~0u, v, 0); }\n",
    "src/deep/user.cu": b'#include "own.h"\ncudaExtent own;\ncudaEvent_t e;\n',
    "src/own.h": b"struct cudaExtent { int cells; };\n",
}
IGNORED = ["*.prehip*\n", "*.prehip*\n.hipify-state\n", "*.prehip*\nhipify_support\n", ""]


def git(*arguments):
    settings = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "maintenance.auto=false"]
    subprocess.run(["git", *settings, *arguments], capture_output=True, check=arguments[0] != "checkout")


def files():
    return {name: data for name, data in read(Path()).items() if not name.startswith(".git")}


def edits():
    return {name for data in files().values() for name in re.findall(rb"edit\d+_", data)}


def run(*arguments):
    before = edits()
    result = hipify(*arguments, expect=None)
    assert result.returncode in (0, 1), result.stderr
    assert before <= edits(), f"{before - edits()} is lost: {result.stderr}"
    assert b"cudaExtent own" in Path("src/deep/user.cu").read_bytes(), "the project's own type was renamed"
    assert not list(Path().rglob(".hipify-tmp-*"))
    return result


def translate(*paths):
    result = run("--inplace", *paths)
    if result.returncode != 0:
        assert b"were edited since the last run" in result.stderr, result.stderr
        return
    for name in SOURCES:
        if not any(Path(name).is_relative_to(path) for path in paths):
            continue
        text = Path(name).read_text()
        assert "cudaEvent_t" not in text, f"{name} is not translated"
        for header in re.findall(r'#include "(.*hipify_support/.*)"', text):
            assert (Path(name).parent / header).exists() or b"missing-support" in result.stderr
    sources = {name: Path(name).read_bytes() for name in SOURCES}
    run("--inplace", *paths)
    assert sources == {name: Path(name).read_bytes() for name in SOURCES}, "a second run changed a file"


def edit(name, step):
    if Path(name).exists():
        with open(name, "a") as file:
            file.write(f"cudaEvent_t edit{step}_;\n")


def commit():
    git("add", "-A")
    git("commit", "--allow-empty", "-m", "work")


def take_changes_of(other):
    commit()
    git("fetch", other, "HEAD")
    git("reset", "--hard", "FETCH_HEAD")


def play(seed, work):
    rng = random.Random(seed)
    clones = [work / "one", work / "two"]
    os.chdir(write(clones[0], {**PROJECT, ".gitignore": IGNORED[seed % len(IGNORED)].encode()}))
    git("init")
    commit()
    translate(".")
    commit()
    shutil.copytree(clones[0], clones[1])
    actions = [
        lambda: translate("."),
        lambda: translate("."),
        lambda: translate(rng.choice([*SOURCES, "src"])),
        lambda: translate(*sorted(map(str, Path().glob("[!.]*")))),
        lambda: run("--restore", rng.choice([".", "src"])),
        lambda: edit(rng.choice(SOURCES), step),
        lambda: edit(rng.choice(SOURCES) + ".prehip", step),
        lambda: (edit(rng.choice(SOURCES) + ".prehip", step), translate("."), commit()),
        lambda: take_changes_of(clones[1]),
        lambda: take_changes_of(clones[1]),
        lambda: git("clean", "-fdx"),
        lambda: git("checkout", "-f", "HEAD~"),
    ]
    for step in range(30):
        rng.shuffle(clones)
        os.chdir(clones[0])
        print(f"seed {seed}, step {step}")
        rng.choice(actions)()


for seed in range(int(sys.argv[2]) if sys.argv[2:] else 16):
    play(seed, Path(sys.argv[1], str(seed)).absolute())
