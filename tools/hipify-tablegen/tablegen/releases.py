"""ROCm's releases, and the ranges of them that the tables' `rocm` columns hold."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from .tsv import TableError

Item = TypeVar("Item", bound=Hashable)


@dataclass(frozen=True, order=True)
class Version:
    major: int
    minor: int

    def __str__(self) -> str:
        return f"{self.major}.{self.minor}"


@dataclass(frozen=True)
class Release:
    """A row of releases.tsv."""

    version: str


def parse(text: str) -> Version:
    major, minor = text.split(".")
    return Version(int(major), int(minor))


def identify(prefixes: Iterable[Path]) -> dict[Version, Path]:
    """The release under each prefix, oldest first."""
    found: dict[Version, Path] = {}
    for prefix in prefixes:
        header = (prefix / "include/hip/hip_version.h").read_text()
        version = Version(*map(int, re.findall(r"#define HIP_VERSION_M(?:AJOR|INOR) (\d+)", header)))
        if version in found:
            raise TableError(f"{found[version]} and {prefix} both hold ROCm {version}")
        found[version] = prefix
    return dict(sorted(found.items()))


def span(having: Sequence[Version], known: Sequence[Version]) -> str:
    """Spells the last unbroken run of `known` that lies in `having`.

    That is `7.2..` or `..6.4`, or nothing for all of them. An open end also stands
    for the releases that were not read.
    """
    first = last = known.index(max(having))
    while first and known[first - 1] in having:
        first -= 1
    text = f"{known[first] if first else ''}..{known[last] if last < len(known) - 1 else ''}"
    return "" if text == ".." else text


def includes(text: str, version: Version) -> bool:
    """Whether `version` lies in a range as `span` spells it."""
    first, _, last = text.partition("..")
    return not (first and version < parse(first)) and not (last and version > parse(last))


def spans(by_release: Mapping[Version, Iterable[Item]]) -> dict[Item, str]:
    """Each item of any release, with the range of those that have it."""
    having = defaultdict(list)
    for version, items in by_release.items():
        for item in items:
            having[item].append(version)
    return {item: span(versions, list(by_release)) for item, versions in having.items()}
