"""Joins the tables that were derived for each release of ROCm into one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from . import releases
from .names import Row, Tables
from .releases import Version
from .shapes import CallEdit
from .tsv import TableError

# Where a release does not need such an edit, the call still compiles with it.
HARMLESS_ACTIONS = ("cast", "define")


def tables(by_release: Mapping[Version, Tables]) -> Tables:
    newest = by_release[max(by_release)]
    rows = {
        library: [
            _row({version: tables.rows[library][index] for version, tables in by_release.items()})
            for index in range(len(newest.rows[library]))
        ]
        for library in newest.rows
    }
    return Tables(rows, _edits(by_release, [row for table in rows.values() for row in table]))


def _row(by_release: Mapping[Version, Row]) -> Row:
    """Takes the latest target. Where a release lacks it, the note says what to use there."""
    mapped = [row for row in by_release.values() if row.hip]
    if not mapped:
        return replace(by_release[max(by_release)], roc="")
    row = mapped[-1]
    having = [version for version, other in by_release.items() if other.hip == row.hip]
    advice = next((other.note for other in by_release.values() if not other.hip), "")
    # --roc has no range of its own, so its target must be in every release.
    has_roc = all(other.roc == row.roc for other in by_release.values())
    return replace(
        row,
        roc=row.roc if has_roc else "",
        rocm=releases.span(having, list(by_release)),
        note=row.note or advice,
    )


def _edits(by_release: Mapping[Version, Tables], rows: Sequence[Row]) -> set[CallEdit]:
    """The edits of every release. One that only some of them need must suit the others."""
    ranges = {(row.cuda, row.roc): "" for row in rows if row.roc}
    ranges |= {(row.cuda, row.hip): row.rocm for row in rows}
    edits = set()
    for edit, span in releases.spans({v: tables.edits for v, tables in by_release.items()}).items():
        if (edit.cuda, edit.target) not in ranges:
            continue
        if span != ranges[edit.cuda, edit.target] and edit.action not in HARMLESS_ACTIONS:
            raise TableError(f"calls of {edit.cuda} need '{edit.action}' only in ROCm {span}")
        edits.add(edit)
    return edits
