"""The command line of hipify-tablegen."""

import argparse
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from . import (
    api_pages,
    enums,
    headers,
    layouts,
    legacy_blas,
    merge,
    names,
    releases,
    rules,
    signatures,
    sources,
    tsv,
)
from .declarations import Reader
from .paths import GENERATED, INPUTS, PAGES, ROOT, SUPPORT


def derive_names(
    gathered: Mapping[releases.Version, Sequence[sources.Source]], reviewed: rules.Rules
) -> names.Tables:
    by_release: dict[releases.Version, names.Tables] = {}
    earlier = None
    for version, libraries in gathered.items():
        earlier = by_release[version] = names.derive(libraries, reviewed, earlier)
    tables = merge.tables(by_release)
    names.check_exceptions(tables, reviewed)
    return tables


def write_tables(options: argparse.Namespace) -> None:
    reviewed = rules.load(INPUTS)
    reader = Reader(options.reader, options.resource_dir, options.cache)
    rocm = releases.identify(options.rocm)
    cuda = sources.public_names(reviewed, reader, options.cuda)
    gathered = {version: sources.gather(cuda, reviewed, reader, prefix) for version, prefix in rocm.items()}
    tables = derive_names(gathered, reviewed)
    includes = headers.derive(reviewed.folder, options.cuda, rocm)
    libraries = gathered[max(rocm)]
    structs = layouts.derive(libraries, tables.rows)
    blas = next(source for source in libraries if source.library.name == "cublas")
    legacy_text, legacy_functions, legacy_edits = legacy_blas.derive(
        reader.cuda(options.cuda[0], [legacy_blas.CUDA_HEADER], device=False),
        blas.hip,
        {row.cuda: row for rows in tables.rows.values() for row in rows},
        list(blas.hip_without),
    )

    for library in reviewed.libraries:
        path = GENERATED / "names" / f"{library.name}.tsv"
        tsv.write(path, library.title, tables.rows[library.name])
    tsv.write(
        GENERATED / "releases.tsv",
        "The releases of ROCm that the tables come from, oldest first",
        [releases.Release(str(version)) for version in rocm],
    )
    tsv.write(GENERATED / "layouts.tsv", "Structs whose layout differs in ROCm, sorted by name", structs)
    (SUPPORT / layouts.HEADER).write_text(layouts.header(structs))
    tsv.write(GENERATED / "headers.tsv", "Headers", includes)
    tsv.write(
        GENERATED / "calls.tsv",
        "Calls whose shape differs, sorted by name",
        sorted(tables.edits | legacy_edits),
    )
    tsv.write(
        GENERATED / "renumbered-enums.tsv",
        "Enumerations in which 0 or 1 means something else in ROCm, sorted by name",
        enums.derive(libraries, tables.rows),
    )
    tsv.write(
        ROOT / "test/tables/Inputs/signatures.tsv",
        "The ways to call each mapped function, in CUDA's types",
        signatures.derive(libraries, tables.rows, legacy_functions),
    )
    (SUPPORT / legacy_blas.HEADER).write_text(legacy_text)
    write_pages(PAGES)


def write_pages(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in api_pages.pages().items():
        (folder / name).write_text(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="hipify-tablegen")
    # The launcher that CMake writes supplies these.
    for option in ("--reader", "--resource-dir", "--cache"):
        parser.add_argument(option, type=Path, help=argparse.SUPPRESS)
    commands = parser.add_subparsers(required=True)

    tables = commands.add_parser("tables", help="derive the tables from the headers")
    tables.set_defaults(run=write_tables)
    for option, meaning in (
        ("--cuda", "a toolkit's include folder; repeat it, newest first"),
        ("--rocm", "the prefix of a release of ROCm; repeat it for each"),
    ):
        tables.add_argument(option, type=_folder, action="append", required=True, metavar="DIR", help=meaning)

    docs = commands.add_parser("docs", help="write the supported-API pages")
    docs.set_defaults(run=lambda options: write_pages(options.o))
    docs.add_argument("-o", type=Path, default=PAGES, metavar="DIR", help="default: docs/api")
    return parser.parse_args()


def _folder(path: str) -> Path:
    if not Path(path).is_dir():
        raise argparse.ArgumentTypeError(f"{path} is not a folder")
    return Path(path).absolute()


def main() -> int:
    options = parse_arguments()
    try:
        options.run(options)
    except (tsv.TableError, OSError) as error:
        print(f"hipify-tablegen: error: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
