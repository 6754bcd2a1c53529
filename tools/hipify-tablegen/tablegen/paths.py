"""Where the generator reads and writes."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
INPUTS = ROOT / "tools/hipify-tablegen/inputs"
GENERATED = ROOT / "data/generated"
RULES = ROOT / "data/rules"
SUPPORT = ROOT / "data/support"
PAGES = ROOT / "docs/api"
