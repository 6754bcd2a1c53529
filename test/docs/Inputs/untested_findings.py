"""Fails, and lists them, if findings of data/findings appear in no test."""

import re
import sys
from pathlib import Path

root = Path(sys.argv[1])
declared = {
    name
    for path in root.glob("data/findings/*.txt")
    for name in re.findall(r"(?m)^\[(.*)\]", path.read_text())
}
expected = {
    name
    for pattern in ("*.cu", "*.test")
    for path in (root / "test").rglob(pattern)
    for line in path.read_text(errors="replace").splitlines()
    if "-NOT:" not in line
    for name in re.findall(r"\[([a-z0-9-]+)\\?\]", line)
}
assert declared
sys.exit(" ".join(sorted(declared - expected)) or None)
