"""Records how CUDA declares each mapped function, for the test that calls them all."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from .declarations import Declaration
from .names import Row
from .shapes import argument_counts, argument_type
from .sources import Source


@dataclass(frozen=True, order=True)
class Signature:
    """A row of test/tables/Inputs/signatures.tsv: one way to call a function."""

    cuda: str
    # `host` or `device`: where the call is made.
    side: str
    # The arguments' types, separated by semicolons.
    types: str = ""


def derive(
    sources: Sequence[Source],
    rows: Mapping[str, Sequence[Row]],
    legacy_blas: Iterable[Declaration],
) -> list[Signature]:
    functions = [
        overload
        for source in sources
        for row in rows[source.library.name]
        if row.hip and "::" not in row.cuda
        for overload in source.overloads(row.cuda)
        if source.library.code != "device" or not overload.template
    ]
    return sorted(
        {
            Signature(
                function.name,
                "device" if function.device_only else "host",
                ";".join(map(argument_type, function.parameters[:count])),
            )
            for function in (*functions, *legacy_blas)
            for count in argument_counts(function)
        }
    )
