"""Checks what must hold of any translation, on seeded random projects."""

import re
import sys
from pathlib import Path

from projects import hipify, project, read, unmarked, write

BOM = b"\xef\xbb\xbf"


def same(actual, expected, claim):
    assert actual.keys() == expected.keys(), f"{claim}: {actual.keys() ^ expected.keys()}"
    for name in expected:
        assert actual[name] == expected[name], f"{claim}: {name}\n{expected[name]!r}\n{actual[name]!r}"


def check(seed, work):
    marked = project(seed, 60)
    original = {name: unmarked(text) for name, text in marked.items()}
    source = write(work / "in", original)
    first = hipify(source, "-o", work / "out", "-j1", "--print-stats")
    output = read(work / "out")
    assert sum(output[name] != original[name] for name in original) > 30

    for name, text in marked.items():
        position = 0
        for kept in re.findall("«(.*?)»", text):
            position = output[name].find(unmarked(kept), position)
            assert position >= 0, f"bytes outside the edits stay: {name} lost {kept!r}"

    again = hipify(source, "-o", work / "threads", "-j7", "--print-stats")
    same(read(work / "threads"), output, "thread count changes nothing")
    assert again.stderr == first.stderr

    hipify(work / "out", "-o", work / "second")
    same(read(work / "second"), output, "a second run changes nothing")

    for label, convert in ("crlf", lambda b: b.replace(b"\n", b"\r\n")), ("bom", lambda b: BOM + b):
        # A file with no line end has none to follow.
        converted = {n for n in original if b"\n" in original[n]}
        write(work / label, {n: convert(b) if n in converted else b for n, b in original.items()})
        hipify(work / label, "-o", work / f"{label}-out")
        wanted = {n: convert(b) if n in converted else b for n, b in output.items()}
        same(read(work / f"{label}-out"), wanted, f"{label} changes nothing else")

    for _ in range(2):
        hipify("--inplace", source)
        sources = {n: b for n, b in read(source).items() if not n.endswith(".prehip")}
        same(sources, output, "in place gives the same")
    hipify("--restore", source)
    same(read(source), original, "--restore gives back the original")
    assert not list(source.rglob(".hipify-*"))


for seed in range(12):
    check(seed, Path(sys.argv[1], str(seed)))
