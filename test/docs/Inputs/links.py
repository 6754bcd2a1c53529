import re
import sys
from pathlib import Path

root = Path(sys.argv[1])
checked = 0
for page in [root / "README.md", *root.glob("docs/**/*.md")]:
    for target in re.findall(r"\]\(([^)\s:]+)\)", re.sub(r"(?s)```.*?```|`[^`\]]*`", "", page.read_text())):
        name, _, anchor = target.partition("#")
        file = page.parent / name if name else page
        assert file.exists(), f"{page}: {target}"
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", file.read_text())
            anchors = [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
            assert anchor in anchors, f"{page}: {target}"
        checked += 1
assert checked > 30
