"""Writes docs/api from the tables under data/."""

import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from . import tsv
from .headers import ForeignLibrary, Header
from .layouts import Layout
from .names import Row
from .paths import GENERATED, INPUTS, RULES
from .rules import Library
from .shapes import CallEdit

NOTICE = "Generated from the tables under `data/`; [tables.md](../tables.md) says how."
STATUSES = ("renamed", "same", "caveat", "support", "missing")


def pages() -> dict[str, str]:
    """Each page's text, by its file name."""
    libraries = tsv.read(INPUTS / "libraries.tsv", Library)
    supported = {
        row.cuda: row for path in sorted((RULES / "names").glob("*.tsv")) for row in tsv.read(path, Row)
    }
    tables = {
        library: [
            supported.get(row.cuda, row) for row in tsv.read(GENERATED / "names" / f"{library.name}.tsv", Row)
        ]
        for library in libraries
    }
    result = {f"{lib.name}.md": _library(lib, rows) for lib, rows in tables.items()}
    result["README.md"] = _index(tables)
    result["headers.md"] = _headers()
    result["calls.md"] = _calls()
    result["layouts.md"] = _layouts()
    return {name: "\n".join(lines) + "\n" for name, lines in result.items()}


def _page(title: str, *sections: Iterable[str]) -> list[str]:
    return [f"# {title}", "", NOTICE, *itertools.chain(*sections)]


def _table(heading: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    yield ""
    for cells in (heading, ["---"] * len(heading), *rows):
        yield "|" + "|".join(map(str, cells)) + "|"


def _code(*names: str) -> str:
    return " ".join(f"`{name}`" for name in names if name)


def _prose(text: str) -> str:
    return re.sub(r"([<>*_|\\])", r"\\\1", text)


def _index(tables: dict[Library, list[Row]]) -> list[str]:
    counts = {lib: Counter(row.status for row in rows) for lib, rows in tables.items()}
    foreign = tsv.read(RULES / "foreign-libraries.tsv", ForeignLibrary)
    return _page(
        "Supported APIs",
        [
            "",
            "See also [headers](headers.md), and the [calls](calls.md) and [structs](layouts.md) that differ.",
        ],
        _table(
            ["Library", "Renamed", "Same name", "With a caveat", "Support header", "Missing"],
            (
                [f"[{lib.title}]({lib.name}.md)", *(count[s] for s in STATUSES)]
                for lib, count in counts.items()
            ),
        ),
        ["", "## Libraries that ROCm lacks"],
        _table(["Library", "Route"], ([f.name, _prose(f.route)] for f in foreign)),
    )


def _library(library: Library, rows: Sequence[Row]) -> list[str]:
    sections: list[Iterable[str]] = [["", f"ROCm's header is `<{library.hip}>`."]]
    if changed := [row for row in rows if row.status not in ("same", "missing")]:
        heading = ["CUDA", "HIP", *(["`--roc`"] if library.roc else []), "Note"]
        cells = (
            [_code(r.cuda), _code(r.hip), *([_code(r.roc)] if library.roc else []), _note(r)] for r in changed
        )
        sections += [["", "## Translated"], _table(heading, cells)]
    if same := [row for row in rows if row.status == "same"]:
        sections.append(["", "## Spelled alike"])
    for span in sorted({row.rocm for row in same}):
        alike = _code(*(row.cuda for row in same if row.rocm == span))
        sections.append(["", f"{_releases(span)} {alike}".strip()])
    missing = defaultdict(list)
    for row in rows:
        if row.status == "missing":
            missing[row.note].append(row.cuda)
    if missing:
        advice = ([_prose(note), _code(*names)] for note, names in missing.items())
        sections += [["", "## Missing"], _table(["What to use", "CUDA"], advice)]
    return _page(library.title, *sections)


def _note(row: Row) -> str:
    if row.status == "support":
        return f"From `hipify_support/{row.header}`."
    # Of a name that some release lacks, the note says what to use there.
    note = _prose(row.note) if row.status == "caveat" else ""
    return " ".join(filter(None, [_releases(row.rocm), note]))


def _releases(span: str) -> str:
    first, _, last = span.partition("..")
    return " ".join(filter(None, [first and f"From ROCm {first}.", last and f"Up to ROCm {last}."]))


def _headers() -> list[str]:
    paths = [GENERATED / "headers.tsv", *RULES.glob("support-headers*.tsv")]
    rows = {row.cuda: row for path in paths for row in tsv.read(path, Header)}
    cells = (
        [_code(r.cuda), _code(*r.hip.split()), _code(r.roc), _prose(r.note) or _releases(r.rocm)]
        for r in rows.values()
    )
    return _page("Headers", _table(["CUDA", "HIP", "`--roc`", "Note"], cells))


def _layouts() -> list[str]:
    def both(ours: int, theirs: int) -> str:
        return str(ours) if ours == theirs else f"{ours} in CUDA, {theirs} in HIP"

    names = defaultdict(list)
    for row in tsv.read(GENERATED / "layouts.tsv", Layout):
        order = "differs" if row.in_place else "same"
        names[both(row.size, row.hip_size), both(row.alignment, row.hip_alignment), order].append(row.cuda)
    return _page(
        "Structs whose layout differs",
        [
            "",
            "Sizes are in bytes, from the newest CUDA toolkit and ROCm release that have the struct. Where the order",
            "of members differs, a braced list is put in HIP's order, or gets the finding `member-order`.",
        ],
        _table(["CUDA", "Size", "Alignment", "Order"], ([_code(*n), *cells] for cells, n in names.items())),
    )


def _calls() -> list[str]:
    """Lists together the functions that get the same edits."""

    def read(*fields: str) -> CallEdit:
        cuda, target, arguments, action, position, *rest = fields
        return CallEdit(cuda, target, arguments, action, int(position), *rest)

    edits = [e for e in tsv.read(GENERATED / "calls.tsv", read) if not e.target.startswith("roc")]
    names = defaultdict(list)
    for (name, _), group in itertools.groupby(edits, lambda e: (e.cuda, e.arguments)):
        names[_describe(list(group))].append(name)
    cells = ([_code(*names), *change] for change, names in names.items())
    return _page("Calls whose shape differs", _table(["CUDA", "Arguments", "Change"], cells))


def _describe(edits: Sequence[CallEdit]) -> tuple[str, str]:
    changes = (replace(edit, text=edit.text.replace(edit.cuda, "NAME")) for edit in edits)
    return edits[0].arguments, "; ".join(map(_change, changes))


def _change(edit: CallEdit) -> str:
    if edit.action in ("refuse", "caveat"):
        return f"a finding: {_prose(edit.text)}"
    argument = f"argument {edit.position}"
    change = {
        "cast": f"{argument} is cast to `{edit.text}`",
        "wrap": f"{argument} goes through `{edit.text}`",
        "symbol": f"{argument} is marked with `HIP_SYMBOL`",
        "insert": f"`{edit.text}` is added as {argument}",
        "borrow": f"the last argument of `{edit.text}` is added as {argument}",
        "drop": f"{argument} is dropped if it is null",
        "rename": f"becomes `{edit.text}`",
        "define": f"`{edit.text}` is defined before the header",
        "untag": "loses a `struct`, `union` or `enum` before it",
        "erase": "is removed",
    }[edit.action]
    return f"{change}, if {argument} shows {_code(*edit.when.split())}" if edit.when else change
