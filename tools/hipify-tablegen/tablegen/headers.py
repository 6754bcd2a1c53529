"""Makes data/generated/headers.tsv from the files that the toolkits and ROCm really have."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from . import releases, tsv
from .paths import RULES
from .releases import Version


@dataclass(frozen=True)
class Header:
    """A row of data/generated/headers.tsv. In tools/hipify-tablegen/inputs, `cuda` is a pattern."""

    cuda: str
    hip: str
    status: str
    category: str = "include"
    roc: str = ""
    note: str = ""
    rocm: str = ""


@dataclass(frozen=True)
class ForeignLibrary:
    """A row of data/rules/foreign-libraries.tsv."""

    name: str
    headers: str
    prefixes: str
    route: str


def derive(folder: Path, toolkits: Sequence[Path], rocm: Mapping[Version, Path]) -> list[Header]:
    """Applies to each header the first of the rules whose targets the most releases have.

    A rule whose `cuda` is a plain name applies whether a toolkit has it or not.
    """
    rules = tsv.read(folder / "headers.tsv", Header) + [
        Header(header, "", "missing", note=library.route)
        for library in tsv.read(RULES / "foreign-libraries.tsv", ForeignLibrary)
        for header in library.headers.split()
    ]
    names = {name for rule in rules for name in _plain_names(rule)}
    for root in (top for toolkit in toolkits for top in (toolkit, toolkit / "cccl")):
        names.update(str(path.relative_to(root)) for path in root.rglob("*.*"))

    def having(row: Header) -> list[Version]:
        targets = row.hip.split() + row.roc.split()
        return [v for v, prefix in rocm.items() if all((prefix / "include" / t).exists() for t in targets)]

    rows = []
    for name in sorted(names):
        candidates = [row for rule in rules if (row := _apply(rule, name)) and having(row)]
        mapped = [row for row in candidates if row.hip]
        if candidates:
            row = max(mapped, key=lambda r: len(having(r))) if candidates[0].hip else candidates[0]
            rows.append(replace(row, rocm=releases.span(having(row), list(rocm))))
    if unmapped := {n for r in rules for n in _plain_names(r)} - {r.cuda for r in rows}:
        raise tsv.TableError(f"ROCm lacks the targets of {', '.join(sorted(unmapped))}")
    return rows


def _plain_names(rule: Header) -> list[str]:
    return [] if "(" in rule.cuda else tsv.expand(rule.cuda)


def _apply(rule: Header, name: str) -> Header | None:
    if name in _plain_names(rule):
        return replace(rule, cuda=name)
    match = "(" in rule.cuda and re.fullmatch(rule.cuda, name)
    return replace(rule, cuda=name, hip=match.expand(rule.hip)) if match else None
