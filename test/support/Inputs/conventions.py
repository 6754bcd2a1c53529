"""Lists the support files that break the folder's conventions. Usage: conventions.py DATA"""

import re
import sys
from pathlib import Path

data = Path(sys.argv[1])
files = {path.name: path.read_text() for path in (data / "support").iterdir() if path.suffix != ".md"}
faults = []
for name, text in files.items():
    opening = re.match(r"((//|#)( .*)?\n)+", text)
    if not opening or "wrote this file. You may edit it." not in opening[0]:
        faults.append(f"{name} does not say what wrote it")
    if (
        name != "base.h"
        and re.search(r"HIPIFY_(HOST_)?DEVICE\b", text)
        and "HIPIFY_SUPPORT_VERSION" not in text
    ):
        faults.append(f"{name} does not check the version of base.h")

spelled = set(re.findall(r"\w+", "\n".join(files.values())))
tables = "\n".join(path.read_text() for path in data.rglob("*.tsv") if path.parent.name == "names")
targets = set(re.findall(r"^\S+\t(hipify_\w+)", tables, re.MULTILINE))
assert len(targets) > 300, len(targets)
faults += [f"{name} is spelled in no support header" for name in sorted(targets - spelled)]
sys.exit("\n".join(faults) or None)
