"""Compares the output of Record.cu with the recording, and prints what differs."""

import sys
from pathlib import Path


def agrees(recorded, got):
    if recorded[0] == "exact" or len(recorded) != len(got):
        return recorded == got
    tolerance = float(recorded[2])
    return recorded[:3] == got[:3] and all(
        abs(float(a) - float(b)) <= tolerance for a, b in zip(recorded[3:], got[3:], strict=True)
    )


recording, output = ([line.split() for line in Path(name).read_text().splitlines()] for name in sys.argv[1:])
if len(recording) != len(output):
    sys.exit(f"the recording has {len(recording)} cases, and the output {len(output)}")
wrong = [recorded[1] for recorded, got in zip(recording, output, strict=True) if not agrees(recorded, got)]
if wrong:
    sys.exit("differs: " + " ".join(wrong))
