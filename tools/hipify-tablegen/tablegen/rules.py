"""The reviewed inputs under tools/hipify-tablegen/inputs. Each file's heading explains its columns."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from . import tsv
from .paths import RULES


@dataclass(frozen=True)
class Library:
    name: str
    title: str
    code: str
    includes: str
    files: str
    hip: str
    roc: str
    category: str


@dataclass(frozen=True)
class Pattern:
    """A row that gives the names which `pattern` matches a value."""

    libraries: str
    pattern: str
    value: str = ""

    def __post_init__(self) -> None:
        re.compile(self.pattern)


class PatternTable:
    def __init__(self, path: Path) -> None:
        self._rows = [
            (row.libraries.split(), re.compile(row.pattern), row.value) for row in tsv.read(path, Pattern)
        ]

    def values(self, library: str, name: str) -> Iterator[str]:
        """The value of each matching row, in order, with `\\1` and so on filled in."""
        for libraries, pattern, value in self._rows:
            applies = library in libraries or libraries == ["*"]
            if applies and (match := pattern.fullmatch(name)):
                yield match.expand(value)

    def first(self, library: str, name: str) -> str | None:
        return next(self.values(library, name), None)


@dataclass(frozen=True)
class Override:
    """A reviewed exception to the rules, or a name that no toolkit at hand has."""

    cuda: str
    hip: str = ""
    status: str = ""
    note: str = ""
    kind: str = ""


@dataclass(frozen=True)
class FeatureMacro:
    """A row of data/rules/feature-macros.tsv."""

    name: str
    library: str
    rocm: str
    headers: str


@dataclass(frozen=True)
class Rules:
    folder: Path
    libraries: list[Library]
    feature_macros: list[FeatureMacro]
    ignored: PatternTable
    hip_spellings: PatternTable
    roc_spellings: PatternTable
    categories: PatternTable
    advice: PatternTable
    # By library, then by CUDA name.
    overrides: dict[str, dict[str, Override]]


def load(folder: Path) -> Rules:
    libraries = tsv.read(folder / "libraries.tsv", Library)
    return Rules(
        folder=folder,
        libraries=libraries,
        feature_macros=tsv.read(RULES / "feature-macros.tsv", FeatureMacro),
        ignored=PatternTable(folder / "ignored.tsv"),
        hip_spellings=PatternTable(folder / "hip-spellings.tsv"),
        roc_spellings=PatternTable(folder / "roc-spellings.tsv"),
        categories=PatternTable(folder / "categories.tsv"),
        advice=PatternTable(folder / "advice.tsv"),
        overrides={
            library.name: _overrides(folder / "exceptions" / f"{library.name}.tsv") for library in libraries
        },
    )


def _overrides(path: Path) -> dict[str, Override]:
    overrides: dict[str, Override] = {}
    for row in tsv.read(path, Override) if path.exists() else []:
        names, targets = tsv.expand(row.cuda), tsv.expand(row.hip)
        if len(targets) == 1:
            targets *= len(names)
        if len(targets) != len(names):
            raise tsv.TableError(f"{path}: {row.cuda} and {row.hip} do not pair up")
        for name, target in zip(names, targets, strict=True):
            if name in overrides:
                raise tsv.TableError(f"{path}: {name} is listed twice")
            overrides[name] = replace(row, cuda=name, hip=target)
    return overrides
