"""Just enough of C's type system to tell whether an argument fits a parameter."""

import re
from dataclasses import dataclass, replace

from .declarations import Inventory

ARITHMETIC = re.compile(r"((un)?signed|bool|char|short|int|long|float|double| )+")


@dataclass(frozen=True)
class Type:
    base: str
    # For each `*`, innermost first: whether what it points to is const.
    const_pointees: tuple[bool, ...] = ()

    @property
    def depth(self) -> int:
        return len(self.const_pointees)

    @property
    def is_number(self) -> bool:
        return not self.depth and bool(ARITHMETIC.fullmatch(self.base))

    def __str__(self) -> str:
        if not self.depth:
            return self.base
        first, *rest = self.const_pointees
        stars = "".join("const *" if const else "*" for const in rest)
        return f"{'const ' if first else ''}{self.base} *{stars}"


def parse(spelling: str) -> Type:
    """Reads a type as Clang prints it. All function pointers count as one type."""
    if "(" in spelling:
        return Type("function")
    levels = spelling.replace("&", "").split("*")
    base = re.sub(r"\b(const|volatile|struct|enum|union)\b|^::", "", levels[0]).strip()
    return Type(base, tuple("const" in level.split() for level in levels[:-1]))


def canonical(type_: Type, scope: Inventory) -> Type:
    """Looks through a typedef."""
    for declaration in scope[type_.base]:
        if declaration.kind == "type" and declaration.type:
            inner = parse(declaration.type)
            return replace(inner, const_pointees=inner.const_pointees + type_.const_pointees)
    return type_


def converts(argument: Type, parameter: Type) -> bool:
    """Whether C++ converts one canonical type to the other without a cast."""
    if argument.is_number and parameter.is_number:
        return True
    if parameter.base == "void" and parameter.depth == 1 and argument.depth:
        return parameter.const_pointees[0] or not argument.const_pointees[-1]
    if (argument.base, argument.depth) != (parameter.base, parameter.depth):
        return False
    pairs = zip(argument.const_pointees, parameter.const_pointees, strict=True)
    return all(
        had == wants or (wants and all(parameter.const_pointees[level:]))
        for level, (had, wants) in enumerate(pairs)
    )
