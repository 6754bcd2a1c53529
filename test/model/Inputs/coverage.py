"""Lists the support functions that no model case calls, and the rows that name no function.

Usage: coverage.py PREPROCESSED ROOT, where PREPROCESSED is Cases.cu after the preprocessor.
"""

import re
import sys
from pathlib import Path

LINE_MARKER = re.compile(r'^# \d+ "([^"]*)".*$', re.MULTILINE)
DEFINITION = re.compile(r"\binline\b[^;{}()]*?(?:\((\w+)\) *\(|(\w+) *\((?!\w+\) *\())")


def without_helpers(code: str) -> str:
    """Removes each `namespace hipify_detail`, whose contents users do not call."""
    while (start := code.find("namespace hipify_detail {")) >= 0:
        depth = 0
        for brace in re.compile("[{}]").finditer(code, start):
            depth += 1 if brace[0] == "{" else -1
            if depth == 0:
                code = code[:start] + code[brace.end() :]
                break
    return code


def main() -> int:
    parts = LINE_MARKER.split(Path(sys.argv[1]).read_text())[1:]
    pieces = [(Path(path), code) for path, code in zip(parts[::2], parts[1::2], strict=True)]
    data = Path(sys.argv[2], "data")

    support = "".join(code for path, code in pieces if path.parent.name == "support")
    cases = "".join(code for path, code in pieces if path.name.endswith("Cases.h"))
    defined = {bracketed or plain for bracketed, plain in DEFINITION.findall(without_helpers(support))}
    called = set(re.findall(r"(\w+) *[(<]", re.sub(r'"[^"\n]*"', "", cases)))
    problems = [f"no case calls {name}" for name in sorted(defined - called)]

    # The headers that the cases leave out have tests of their own, such as test/numbers.
    included = {path.name for path, _ in pieces}
    for row in (data / "rules/names/support.tsv").read_text().splitlines():
        fields = row.split("\t")
        is_ours = fields[2:4] == ["support", "function"] and fields[5] in included
        if is_ours and fields[1].split("::")[-1] not in defined:
            problems.append(f"no header defines {fields[1]}")

    print("\n".join(problems) or f"{len(defined)} functions have cases")
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())
