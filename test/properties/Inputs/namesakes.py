"""Translates seeded programs with and without namesakes of their variables, and compares."""

import random
import re
import sys
from pathlib import Path

from projects import hipify, read, write

# The declaration of `x`, a statement whose translation depends on it, and what the output must then hold.
USES = [
    ("float x", "float4 w{x};", "w{x, 0, 0, 0}"),
    ("float4 x", "float4 w = {x};", "w = {x};"),
    ("float2 x", "x = {1};", "x = {1, 0};"),
    ("int x[2]", "int w[2] = {x[0]};", "w[2] = {x[0]};"),
    ("double x", "sincos(1., &x, &x);", "sincos(1."),
    ("float x", "sincos(1.f, &x, &x);", "sincosf(1.f"),
    ("int x", "dim3 w{x};", "w = dim3(x)"),
    ("unsigned x", "dim3 w{x};", "dim3 w{x};"),
    ("uint3 x", "kernel<<<x, 1>>>();", "dim3(x.x, x.y, x.z)"),
    ("cg::thread_block_tile<32> x", "x.ballot(1);", "hipify_group_ballot(x, 1)"),
    ("Poll x", "x.ballot(1);", " x.ballot(1);"),
    ("cudaDeviceProp x", "use(x.warpSize);", "HIPIFY_WARP_SIZE_OF(x.warpSize)"),
    ("Poll x", "use(x.warpSize);", "use(x.warpSize);"),
    ("cudaDeviceProp x", "if (x.major > 7) use();", "x.major > 7"),
    ("Poll x", "if (x.major > 7) use();", "x.major > 7"),
    ("cudaDataType x", f"cublasGemmEx({'a, ' * 17}x, a);", "(x), a);"),
    ("cublasComputeType_t x", f"cublasGemmEx({'a, ' * 17}x, a);", "a, x, a);"),
    ("CUdeviceptr x", "use(x + 1);", "use(x + 1);"),
    ("long x", "use(x + 1);", "use(x + 1);"),
]
TYPES = [declaration.split()[0] for declaration, _, _ in USES]
# A namesake outside the function, and one inside it. Each is a whole line.
OUTSIDE = [
    "void other{n}({type} x) {{ use(x); }}",
    "void other{n}() {{ {type} y, x; }}",
    "struct Other{n} {{ {type} x; void f() {{ use(x); }} }};",
    "namespace other{n} {{ {type} x; }}",
    "template <class x> struct Other{n} {{}};",
    "#define OTHER{n}(x) x",
    "enum class Other{n} {{ x }};",
]
INSIDE = [
    "{{ {type} x; use(x); }}",
    "for ({type} &x : all) use(x);",
    "auto other{n} = [](const {type} &x) {{ use(x); }};",
    "if ({type} *x = next()) use(x); else use(x);",
    "struct Other{n} {{ {type} x; }};",
]
# Every type is named here, so that a namesake needs no further include.
HEAD = [
    "#include <cublas_v2.h>",
    "#include <cooperative_groups.h>",
    "namespace cg = cooperative_groups;",
    "struct Poll { int ballot(int); int warpSize, major; };",
    "void all(float4, float2, uint3, cudaDeviceProp);",
]
MARK = " // namesake"


def program(rng):
    """Lines with namesakes, and what the output must hold."""
    declaration, statement, expected = rng.choice(USES)

    def some(pool):
        return [
            rng.choice(pool).format(n=rng.randrange(10**6), type=rng.choice(TYPES)) + MARK
            for _ in range(rng.randint(1, 3))
        ]

    opening = rng.choice(
        [
            [f"void f({declaration}) {{"],
            ["void f() {", *some(INSIDE), f"{declaration};"],
            [f"{declaration};", *some(OUTSIDE), "void f() {"],
            [f"struct Own {{ {declaration}; void f(); }};", *some(OUTSIDE), "void Own::f() {"],
        ]
    )
    body = [*some(INSIDE), " " + statement, *some(INSIDE), "}"]
    return [*HEAD, *some(OUTSIDE), *opening, *body, *some(OUTSIDE)], expected


def translate(root, files):
    write(root / "in", files)
    log = hipify(root / "in", "-o", root / "out").stderr.decode()
    return read(root / "out"), re.findall(r"(?m)(\w+\.cu:\d+:\d+: warning: .*)$", log)


def main(root):
    rng = random.Random(11)
    programs = {f"p{index}.cu": program(rng) for index in range(400)}
    noisy = {name: "\n".join(lines).encode() for name, (lines, _) in programs.items()}
    # An empty comment keeps each line's number, and the place of each include.
    namesakes = re.compile(rb"(?m)^.*" + MARK.encode())
    clean = {name: namesakes.sub(b"//", text) for name, text in noisy.items()}

    noisy_output, noisy_findings = translate(root / "noisy", noisy)
    clean_output, clean_findings = translate(root / "clean", clean)
    for name, (_, expected) in programs.items():
        assert expected.encode() in clean_output[name], (name, expected)
        assert namesakes.sub(b"//", noisy_output[name]) == clean_output[name], name
    assert clean_findings
    assert noisy_findings == clean_findings, set(noisy_findings) ^ set(clean_findings)


main(Path(sys.argv[1]))
