"""Compares a CUDA function's declarations with those of its target."""

import itertools
import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from . import ctype, tsv
from .declarations import Declaration, Inventory, Parameter

# The `arguments` of an edit that applies to every use of a name, call or not.
ANY_USE = "any"
KERNEL = "Kernel"


@dataclass(frozen=True, order=True)
class CallEdit:
    """A row of data/generated/calls.tsv; tools/hipify-tablegen/inputs/calls.tsv explains the columns."""

    cuda: str
    target: str
    arguments: str
    action: str
    position: int = 0
    text: str = ""
    header: str = ""
    when: str = ""


@dataclass(frozen=True)
class Cast:
    """A row of tools/hipify-tablegen/inputs/casts.tsv."""

    argument: str
    parameter: str

    def covers(self, argument: ctype.Type, parameter: ctype.Type) -> bool:
        pairs = (self.argument, argument), (self.parameter, parameter)
        return all(re.fullmatch(pattern, t.base + "*" * t.depth) for pattern, t in pairs)


@dataclass
class Comparison:
    """What it takes for every call of a CUDA function to fit a target."""

    edits: set[CallEdit] = field(default_factory=set)
    # For each argument count whose calls no edit can make fit: the reason.
    misfits: dict[int, str] = field(default_factory=dict)
    # Whether any call fits, with or without edits.
    fits: bool = False


class Comparer:
    def __init__(self, casts: Path, types: Mapping[str, str]) -> None:
        """`types` gives the target of each CUDA type that has one."""
        self._casts = tsv.read(casts, Cast)
        self._types = types

    def compare(
        self,
        overloads: Sequence[Declaration],
        target: str,
        rocm: Inventory,
        settled: Collection[str] = (),
    ) -> Comparison:
        """Compares every way to call `overloads`, but with a `settled` argument count."""
        result = Comparison(fits=bool(settled))
        for overload in overloads:
            for count in argument_counts(overload):
                if str(count) in settled:
                    continue
                edits = self._best_fit(overload, count, rocm[target], rocm)
                if isinstance(edits, str):
                    result.misfits.setdefault(count, edits)
                else:
                    result.fits = True
                    result.edits.update(edits)
        return result

    def _best_fit(
        self,
        cuda: Declaration,
        count: int,
        targets: Sequence[Declaration],
        rocm: Inventory,
    ) -> list[CallEdit] | str:
        """The fewest edits by which a call fits some overload, or why there are none."""
        attempts = [
            self._fit(cuda, count, target, rocm) for target in targets if count in argument_counts(target)
        ]
        fits = [attempt for attempt in attempts if isinstance(attempt, list)]
        if fits:
            return min(fits, key=len)
        return attempts[0] if attempts else f"{describe(targets[0])} has other parameters"

    def _fit(
        self, cuda: Declaration, count: int, target: Declaration, rocm: Inventory
    ) -> list[CallEdit] | str:
        if _reordered(cuda.parameters, target.parameters):
            return f"{describe(target)} has its parameters in another order"
        edits = []
        pairs = zip(cuda.parameters[:count], target.parameters, strict=False)
        for position, (given, wanted) in enumerate(pairs, 1):
            argument = ctype.canonical(self._translate(argument_type(given)), rocm)
            parameter = ctype.canonical(ctype.parse(wanted.type), rocm)
            if ctype.converts(argument, parameter) or _is_generic(parameter, target, rocm):
                continue
            if not self._may_cast(argument, parameter):
                return (
                    f"{target.name} takes '{wanted.type}' as argument {position}, "
                    f"where CUDA has '{given.type}'"
                )
            text = str(ctype.parse(wanted.type))
            edits.append(CallEdit(cuda.name, target.name, str(count), "cast", position, text))
        return edits

    def _translate(self, spelling: str) -> ctype.Type:
        type_ = ctype.parse(spelling)
        return replace(type_, base=self._types.get(type_.base, type_.base))

    def _may_cast(self, argument: ctype.Type, parameter: ctype.Type) -> bool:
        if (argument.base, argument.depth) == (parameter.base, parameter.depth):
            return True
        return any(cast.covers(argument, parameter) for cast in self._casts)


def argument_counts(function: Declaration) -> range:
    required = sum(not parameter.has_default for parameter in function.parameters)
    return range(required, len(function.parameters) + 1)


def argument_type(parameter: Parameter) -> str:
    """Tells a template's kernel from its data, since CUDA calls both types T."""
    is_generic = ctype.parse(parameter.type).base == "T"
    return KERNEL if is_generic and parameter.name in ("func", "entry") else parameter.type


def describe(function: Declaration) -> str:
    names = (parameter.name or parameter.type for parameter in function.parameters)
    return f"{function.name}({', '.join(names)})"


def _is_generic(type_: ctype.Type, function: Declaration, scope: Inventory) -> bool:
    """Whether a parameter's type depends on a parameter of its template."""
    known = type_.base in scope or ctype.ARITHMETIC.fullmatch(type_.base)
    return function.template and not known and type_.base != "void"


def _reordered(ours: Sequence[Parameter], theirs: Sequence[Parameter]) -> bool:
    """Whether two parameters that both sides name alike have changed places."""
    names = [[parameter.name.lower() for parameter in side] for side in (ours, theirs)]
    shared = [[n for n in side if n and n in names[0] and n in names[1]] for side in names]
    return shared[0] != shared[1]


def reviewed_edits(path: Path) -> dict[str, list[CallEdit]]:
    """The rows of tools/hipify-tablegen/inputs/calls.tsv by CUDA name, with no target yet."""

    def expand(names: str, counts: str, action: str, position: str = "", *rest: str) -> list[CallEdit]:
        return [
            CallEdit(name, "", count, action, int(position or 0), *rest)
            for name in tsv.expand(names)
            for count in counts.split()
        ]

    edits = defaultdict(list)
    for edit in itertools.chain.from_iterable(tsv.read(path, expand)):
        edits[edit.cuda].append(edit)
    return dict(edits)
