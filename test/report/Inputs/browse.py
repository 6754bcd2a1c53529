"""browse.py PAGE SCRIPT: runs SCRIPT in PAGE under headless Chromium, and prints what it shows.

The script has `show(label, selector)`, which prints the text of each element that matches, and
`click(selector)`. An error in any script is printed too.
"""

import base64
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

HELPERS = """<script>
const shown = [];
const all = (selector) => [...document.querySelectorAll(selector)];
const textOf = (node) => node.innerText.replace(/\\s+/g, " ").trim();
const print = (line) => shown.push(line);
const show = (label, selector) => all(selector).forEach((n) => print(`${label}: ${textOf(n)}`));
const click = (selector) => document.querySelector(selector).click();
onerror = (message) => print(`ERROR: ${message}`);
onload = () => {
  const bytes = new TextEncoder().encode(shown.join("\\n"));
  document.documentElement.textContent = `[${btoa(String.fromCharCode(...bytes))}]`;
};
</script>"""
FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--window-size=1280,800",
    "--dump-dom",
]

page, script = (Path(path).read_text(encoding="utf-8") for path in sys.argv[1:])
with tempfile.TemporaryDirectory() as folder:
    driven = Path(folder, "page.html")
    page = page.replace("<body>", "<body>" + HELPERS, 1)
    driven.write_text(f"{page}<script>{script}</script>", encoding="utf-8")
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    command = ["chromium", *FLAGS, *as_root, f"--user-data-dir={folder}/profile", driven.as_uri()]
    environment = {**os.environ, "HOME": folder}
    dom = subprocess.run(command, stdout=subprocess.PIPE, env=environment, check=True, timeout=300)
_, shown, _ = re.split(rb"[\[\]]", dom.stdout)
sys.stdout.buffer.write(base64.b64decode(shown) + b"\n")
