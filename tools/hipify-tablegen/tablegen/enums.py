"""Finds the enumerations whose numbers mean something else in ROCm."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from . import ctype
from .names import Row
from .sources import Source

# What a flag, a bool or an index turns into. Error codes drift apart only higher up.
SMALL_VALUES = (0, 1)


@dataclass(frozen=True, order=True)
class Renumbered:
    """A row of data/generated/renumbered-enums.tsv."""

    cuda: str
    example: str


def derive(sources: Sequence[Source], rows: Mapping[str, Sequence[Row]]) -> list[Renumbered]:
    return sorted(r for s in sources for r in _renumbered(s, rows[s.library.name]))


def _renumbered(source: Source, rows: Sequence[Row]) -> Iterator[Renumbered]:
    mapped = [row for row in rows if row.cuda in source.cuda and source.hip[row.hip]]
    examples: dict[str, str] = {}
    for row in mapped:
        ours, theirs = source.cuda[row.cuda][0], source.hip[row.hip][0]
        differs = ours.kind == theirs.kind == "enumerator" and ours.value != theirs.value
        if differs and ours.value in SMALL_VALUES:
            example = f"{row.cuda} is {ours.value} and {row.hip} is {theirs.value}"
            examples.setdefault(ours.type, example)
    for row in mapped:
        if row.kind == "type":
            meaning = ctype.parse(source.cuda[row.cuda][-1].type or row.cuda)
            if meaning.base in examples and not meaning.depth:
                yield Renumbered(row.cuda, examples[meaning.base])
