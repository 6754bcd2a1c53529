"""Chooses a target for every CUDA name, and so makes the rows of data/generated/names."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from . import ctype
from .declarations import Declaration, Inventory
from .rules import Override, PatternTable, Rules
from .shapes import ANY_USE, CallEdit, Comparer, reviewed_edits
from .sources import Source
from .tsv import TableError

# What can stand in for a name of each kind.
CONSTANTS = ("enumerator", "macro", "variable")
TARGET_KINDS = {
    "function": ("function", "macro"),
    "type": ("type",),
    "namespace": ("namespace",),
    "enumerator": CONSTANTS,
    "variable": CONSTANTS,
    "macro": (*CONSTANTS, "function", "type"),
}
CATEGORY_OF_KIND = {
    "type": "type",
    "member": "type",
    "enumerator": "numeric_literal",
    "macro": "define",
    "variable": "literal",
}


@dataclass
class Row:
    """A row of data/generated/names/LIBRARY.tsv."""

    cuda: str
    hip: str = ""
    status: str = "missing"
    kind: str = ""
    category: str = ""
    header: str = ""
    roc: str = ""
    rocm: str = ""
    note: str = ""


@dataclass
class Tables:
    rows: dict[str, list[Row]] = field(default_factory=dict)
    edits: set[CallEdit] = field(default_factory=set)


def derive(sources: Sequence[Source], rules: Rules, earlier: Tables | None) -> Tables:
    """The tables for one release. A name keeps its target of the `earlier` one if it can.

    Types are mapped first, because a function's target must accept their targets.
    """
    tables = Tables({s.library.name: _first_rows(s, rules) for s in sources})
    kept = {row.cuda: row.hip for rows in earlier.rows.values() for row in rows} if earlier else {}
    pairs = [(s, row) for s in sources for row in tables.rows[s.library.name]]
    for source, row in pairs:
        if row.kind != "function":
            _map_by_spelling(row, _hip_candidates(row, source, rules, kept), source, rules)
    for source in sources:
        _share_targets_of_aliases(tables.rows[source.library.name], source, rules)

    types = [row for _, row in pairs if row.kind == "type" and row.hip]
    casts = rules.folder / "casts.tsv"
    hip = Comparer(casts, {row.cuda: row.hip for row in types})
    roc = Comparer(casts, {row.cuda: row.roc or row.hip for row in types})
    reviewed = reviewed_edits(rules.folder / "calls.tsv")
    for source, row in pairs:
        edits = reviewed.pop(row.cuda, [])
        if row.kind == "function":
            settled = {edit.arguments for edit in edits} - {ANY_USE}
            tables.edits |= _map_function(
                row, _hip_candidates(row, source, rules, kept), source, hip, settled
            )
            tables.edits |= _map_roc_function(row, source, rules, roc)
            tables.edits |= _feature_macros(row, source)
        elif row.kind == "type":
            tables.edits |= _lost_tags(row, source)
        tables.edits |= {replace(edit, target=row.hip) for edit in edits}
        _finish(row, source, rules)
    if reviewed:
        raise TableError(f"calls.tsv has unknown names: {', '.join(reviewed)}")
    return tables


def check_exceptions(tables: Tables, rules: Rules) -> None:
    """An exception's target must be declared by some release, and fit."""
    for library, rows in tables.rows.items():
        for row in rows:
            override = rules.overrides[library].get(row.cuda)
            if override and override.hip and not row.hip:
                raise TableError(
                    f"exceptions/{library}.tsv: no release has a {override.hip} that fits {row.cuda}"
                )


def _override(row: Row, source: Source, rules: Rules) -> Override:
    return rules.overrides[source.library.name].get(row.cuda, Override(row.cuda))


def _first_rows(source: Source, rules: Rules) -> list[Row]:
    names = {*source.cuda, *rules.overrides[source.library.name]}
    rows = [Row(name) for name in sorted(names)]
    for row in rows:
        override = _override(row, source, rules)
        declared = source.cuda.get(row.cuda) or source.hip[override.hip]
        row.kind = override.kind or (declared[0].kind if declared else "function")
        row.note = override.note
    return rows


def _spellings(row: Row, library: str, spellings: PatternTable, rocm: Inventory) -> Iterator[str]:
    """The names in `rocm` that the rules propose for `row`, best first."""
    for spelling in spellings.values(library, row.cuda):
        for name in rocm.spelled_like(spelling):
            if rocm[name][0].kind in TARGET_KINDS.get(row.kind, ()):
                yield name


def _hip_candidates(row: Row, source: Source, rules: Rules, kept: Mapping[str, str]) -> list[str]:
    override = _override(row, source, rules)
    if override.status == "missing":
        return []
    if override.hip:
        exists = override.hip in source.hip or ctype.parse(override.hip).is_number
        return [override.hip] if exists or row.kind == "member" else []
    proposed = _spellings(row, source.library.name, rules.hip_spellings, source.hip)
    return [name for name in (kept.get(row.cuda, ""), *proposed, row.cuda) if name in source.hip]


def _roc_candidates(row: Row, source: Source, rules: Rules) -> Iterator[str]:
    return _spellings(row, source.library.name, rules.roc_spellings, source.roc)


def _map_by_spelling(row: Row, candidates: Sequence[str], source: Source, rules: Rules) -> None:
    row.hip = next(iter(candidates), "")
    row.roc = next(_roc_candidates(row, source, rules), "")


def _share_targets_of_aliases(rows: list[Row], source: Source, rules: Rules) -> None:
    """Gives a tag, and any further typedef of it, the target of its typedef."""

    def meaning(row: Row) -> ctype.Type:
        typedefs = (d.type for d in source.cuda.get(row.cuda, ()) if d.type)
        return ctype.parse(next(typedefs, row.cuda))

    types = [row for row in rows if row.kind == "type"]
    for row in types:
        ours = meaning(row)
        if row.hip or _override(row, source, rules).status or ours.base not in source.cuda:
            continue
        for other in types:
            if other.hip and meaning(other).base == ours.base:
                depth = meaning(other).depth - ours.depth
                is_tag = ours.base == row.cuda
                row.hip = _alias_target(other.hip, depth, is_tag, source.hip)
                row.roc = _alias_target(other.roc, depth, is_tag, source.roc)
                if row.hip:
                    break


def _alias_target(typedef: str, depth: int, is_tag: bool, rocm: Inventory) -> str:
    """The name of what `typedef` points to through `depth` pointers, if it has one."""
    meaning = ctype.canonical(ctype.Type(typedef), rocm)
    if is_tag and meaning.depth == depth and meaning.base in rocm:
        # A versioned tag, such as hipDeviceProp_tR0600, is reached by its macro.
        return typedef if meaning.base.startswith(typedef) and not depth else meaning.base
    return "" if depth else typedef


def _is_comparable(row: Row, source: Source, targets: Sequence[Declaration]) -> bool:
    """Device code is too full of overloads and templates to be compared."""
    is_function = bool(targets) and targets[0].kind == "function"
    is_declared = bool(source.overloads(row.cuda))
    return is_function and is_declared and source.library.code != "device"


def _map_function(
    row: Row, candidates: Sequence[str], source: Source, comparer: Comparer, settled: set[str]
) -> set[CallEdit]:
    """Takes the first candidate that fits. One that only looks alike is no target."""
    objection = ""
    for name in candidates:
        if not _is_comparable(row, source, source.hip[name]):
            row.hip = name
            return set()
        result = comparer.compare(source.overloads(row.cuda), name, source.hip, settled)
        if result.fits:
            row.hip = name
            return result.edits | {
                CallEdit(row.cuda, name, str(count), "refuse", text=reason)
                for count, reason in result.misfits.items()
            }
        objection = objection or next(iter(result.misfits.values()))
    if objection and not row.note:
        row.note = f"{objection}; call it by hand"
    return set()


def _map_roc_function(row: Row, source: Source, rules: Rules, comparer: Comparer) -> set[CallEdit]:
    """Takes a target only if it was compared, or is device code, and all calls fit."""
    overloads = source.overloads(row.cuda)
    for name in _roc_candidates(row, source, rules) if overloads else ():
        if source.library.code == "device":
            row.roc = name
            break
        result = comparer.compare(overloads, name, source.roc)
        if result.fits and not result.misfits:
            row.roc = name
            return result.edits
    return set()


def _feature_macros(row: Row, source: Source) -> set[CallEdit]:
    """Asks for each macro without which the target has other parameters."""

    def signatures(rocm: Inventory) -> list[list[ctype.Type]]:
        return [
            [ctype.canonical(ctype.parse(p.type), rocm) for p in function.parameters]
            for function in rocm[row.hip]
        ]

    return {
        CallEdit(row.cuda, row.hip, ANY_USE, "define", text=macro)
        for macro, rocm in source.hip_without.items()
        if signatures(rocm) != signatures(source.hip)
    }


def _lost_tags(row: Row, source: Source) -> set[CallEdit]:
    """Marks a name that may follow `struct` or `enum` in CUDA, and not in ROCm."""

    def is_tag(declarations: Sequence[Declaration]) -> bool:
        return any(d.kind == "type" and not d.type for d in declarations)

    edits = set()
    for target, rocm in (row.hip, source.hip), (row.roc, source.roc):
        if is_tag(source.cuda.get(row.cuda, ())) and rocm[target] and not is_tag(rocm[target]):
            meaning = ctype.canonical(ctype.Type(target), rocm)
            tag = meaning.base if is_tag(rocm[meaning.base]) and not meaning.depth else ""
            edits.add(CallEdit(row.cuda, target, ANY_USE, "untag", text=tag))
    return edits


def _finish(row: Row, source: Source, rules: Rules) -> None:
    library = source.library
    row.category = (
        CATEGORY_OF_KIND.get(row.kind) or rules.categories.first(library.name, row.cuda) or library.category
    )
    if row.hip:
        row.status = "same" if row.hip == row.cuda else "renamed"
        row.status = "caveat" if row.note else row.status
        # Using a namespace that keeps its name says nothing about which header is needed.
        is_open = row.kind == "namespace" and row.status == "same"
        row.header = "" if is_open else library.hip
    else:
        row.note = row.note or rules.advice.first(library.name, row.cuda) or ""
        if not row.note:
            raise TableError(f"advice.tsv has nothing for {row.cuda} of {library.name}")
