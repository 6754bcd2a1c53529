"""Compares a run's output with a recording. Usage: compare.py RECORDING < OUTPUT.

A line is a case, a tab and its results. Those of a case with `~f32` are numbers that may differ a little.
"""

import math
import sys
from pathlib import Path


def agree(case: str, recorded: str, got: str) -> bool:
    if "~f32" not in case:
        return recorded == got
    # Halves and bfloat16 have that few digits.
    tolerance = 1e-2 if ".reg .b16" in case else 1e-5
    return all(
        math.isclose(float(one), float(other), rel_tol=tolerance, abs_tol=2e-6)
        for one, other in zip(recorded.split(), got.split(), strict=True)
    )


def main() -> int:
    recorded = [line.split("\t") for line in Path(sys.argv[1]).read_text().splitlines()]
    got = [line.split("\t") for line in sys.stdin.read().splitlines()]
    if [line[0] for line in recorded] != [line[0] for line in got]:
        print("the run stopped early, or its cases are not those of the recording")
        return 1
    wrong = [one[0] for one, other in zip(recorded, got, strict=True) if not agree(one[0], one[1], other[1])]
    print("".join(f"differs: {case}\n" for case in wrong) + f"{len(got) - len(wrong)} of {len(got)} agree")
    return bool(wrong)


if __name__ == "__main__":
    sys.exit(main())
