"""Works through the HTML report of a generated project, as an engineer would."""

import subprocess
from pathlib import Path

from browser import Browser

LONG_PATH = "a_folder_with_a_long_name/and_another_one_below_it/the_file_whose_name_ends_here.cu"
SOURCES = {
    **{f"many/{i:04}.h": "cudaEvent_t e;\n" for i in range(1000)},
    "npp.cu": "#include <npp.h>\n" + "void f() { nppiAdd_8u_C1RSfs(); }\n" * 40,
    "long.cu": ("int e = cudaSuccess;\n" * 199 + "int z = cudaEglFrame;\n") * 6
    + "int a = CUBLAS_GEMM_ALGO3;\n",
    LONG_PATH: "int a = cudaSuccess;\n" + "//\n" * 18 + "int b = cudaEglFrame;\n",
    "note.cu": "#if CUDART_VERSION >= 11000\n#endif\n",
}
for name, text in SOURCES.items():
    Path("src", name).parent.mkdir(parents=True, exist_ok=True)
    Path("src", name).write_text(text)
subprocess.run(["hipify", "--examine", "src", "--report=page.html"], capture_output=True, check=False)
PAGE = Path("page.html").absolute().as_uri()
STEPS = []


def step(function):
    STEPS.append(function)


def same(actual, expected):
    assert actual == expected, f"{actual!r} is not {expected!r}"


def cause(name):
    return f'.cause[data-at$=":{name}"]'


def focused(page):
    return page.js("document.activeElement.dataset.at")


@step
def the_first_screen_counts_files(page):
    same(page.texts("h1"), ["1,002 of 1,011 CUDA files are ready."])
    same(page.texts(".tile :is(b, span)")[4:6], ["7", "files blocked"])
    same(page.texts(".cause .count"), ["3 files", "2 files", "1 file", "1 file", "2 files"])
    assert page.texts(".verification")[0].startswith("Not verified")
    assert "line" not in " ".join(page.texts("h1, .tile, .count"))


@step
def the_address_reload_and_back_keep_the_place(page):
    page.click(".tile.blocked")
    page.click("#search")
    page.press(*"long.cu")
    page.click(".file")
    page.press("n", "n")
    address = page.js("location.href")
    page.js("scrollBy(0, 30)")
    scroll = page.js("scrollY")
    page.reload()
    same((page.js("scrollY"), focused(page)), (scroll, "src/long.cu:600"))
    page.back()
    same(page.texts(".file .path"), ["long.cu"])
    same(page.js("byId('search').value"), "long.cu")
    page.back()
    assert page.texts(".tile")
    page.open(address)
    same(focused(page), "src/long.cu:600")
    assert page.is_on_screen(".current")


@step
def a_cause_shows_its_lines_and_steps_through_them(page):
    page.click(cause("cudaEglFrame"))
    same(page.texts(".total"), ["7 lines to rewrite, in 2 files."])
    same(page.texts(".source")[:2], ["21 int b = cudaEglFrame;", "201 int z = cudaEglFrame;"])
    assert page.texts(".advice p")[1].startswith("Fix: ")
    page.click(".source")
    for number in range(1, 8):
        same(page.texts("#steps .count"), [f"{number} of 7 lines"])
        assert page.is_on_screen(".current") and "cudaEglFrame" in page.texts(".current")[0]
        page.click(".next")
    assert page.js("document.querySelector('.next').disabled")


@step
def a_foreign_library_shows_every_call(page):
    page.click(cause("NPP"))
    same(page.texts(".total"), ["41 lines to rewrite, in 1 file."])
    same(sum("nppiAdd" in line for line in page.texts(".source")), 40)


@step
def a_long_file_shows_all_its_findings(page):
    page.open(PAGE + "#view=files&file=src/long.cu")
    same(len(page.texts(".finding")), 7)
    before = len(page.texts(".line"))
    page.click(".more")
    assert before < 150 < len(page.texts(".line"))


@step
def a_tile_after_a_search_shows_its_files(page):
    page.press("/", *"nothing")
    assert "No files here match “nothing”" in page.texts(".empty")[0]
    page.click("#tabs a")
    page.click(".tile.review")
    same(page.texts(".file .path"), ["solver/gemm.cu"])


@step
def the_review_list_has_blocked_files_too_and_no_notes(page):
    page.click(".tile.review")
    page.click(".link")
    same(page.texts("h1"), ["2 lines to review"])
    same(page.texts("h3"), ["long.cu", "solver/gemm.cu"])
    page.click(".chip:last-child")
    same(page.texts("h3"), ["note.cu"])


@step
def a_narrow_window_shows_whole_names(page):
    is_cut = "[...document.querySelectorAll('.path, .name, code')].some((n) =>"
    is_cut += " [...n.getClientRects()].some((box) => box.right > innerWidth))"
    for width in 640, 390:
        page.resize(width, 800)
        for route in "", "view=files", "view=lines", f"file=src/{LONG_PATH}", "view=conversions":
            page.open(f"{PAGE}#{route}")
            assert not page.js(is_cut) and page.js("document.documentElement.scrollWidth <= innerWidth"), (
                route
            )
    page.resize(1280, 800)


@step
def focus_follows_the_keys_and_the_fix_is_text(page):
    page.js(f"document.querySelector('{cause('cudaEglFrame')}').focus()")
    page.press("Enter", "n", "n", "n", "p")
    same(focused(page), "src/long.cu:200")
    page.press("Enter", "n")
    same((page.texts(".opened .path"), focused(page)), (["long.cu"], "src/long.cu:400"))
    assert page.texts(".current .fix")[0].startswith("Fix: ") and page.is_on_screen(".current .fix")
    page.press("Escape")
    same((page.texts(".opened"), focused(page)), ([], "src/long.cu:400"))


@step
def closing_a_file_stays_in_place(page):
    page.click(".tile.ready")
    same(len(page.texts(".file")), 200)
    page.click(".more")
    row = '.file[data-at="src/many/0500.h"]'
    page.js(f"document.querySelector('{row}').scrollIntoView({{block: 'center'}}); scrollBy(0, 99)")
    top = page.box(row)["top"]
    page.click(row)
    page.click(".close")
    same((page.box(row)["top"], focused(page)), (top, "src/many/0500.h"))


@step
def a_selection_stays_in_its_column(page):
    page.open(PAGE + "#file=src/solver/scale.cu")
    first, last = page.box(".line:nth-child(2) code.hip"), page.box(".line:last-child code.hip")
    page.mouse("mousePressed", first["left"] + 2, first["top"] + 8)
    page.mouse("mouseMoved", last["right"] - 9, last["top"] + 8)
    page.mouse("mouseReleased", last["right"] - 9, last["top"] + 8)
    selected = page.js("getSelection().toString()")
    assert "hipDeviceSynchronize" in selected and "cuda" not in selected, selected


@step
def a_diff_marks_words_and_numbers_both_sides(page):
    page.open(PAGE + "#file=src/solver/capture.cu")
    assert {"hipArray_t", "hipStream_t"} <= set(page.texts("ins"))
    page.open(f"{PAGE}#file=src/{LONG_PATH}")
    rows = page.texts(".line")
    same(rows[1:3], ["1 #include <hip/hip_runtime.h>", "1 int a = cudaSuccess; 2 int a = hipSuccess;"])
    same(rows[-2], "19 // 20 //")
    same(rows[-1], "20 int b = cudaEglFrame; 21 int b = cudaEglFrame;")


@step
def a_bar_of_a_chart_leads_to_its_files(page):
    page.click("#tabs a:last-child")
    page.click('.library [href$="=headers"]')
    same(page.texts(".file .path"), ["solver/capture.cu", "solver/gemm.cu"])


@step
def users_text_stays_text(page):
    page.click(cause("cudaEglColorFormat"))
    page.click(".source")
    seen = ""
    for _ in range(3):
        seen += page.texts("main")[0]
        same((page.js("typeof injected"), page.js("document.images.length")), ("undefined", 0))
        page.press("n")
        page.reload()
    for text in (
        "odd/<img src=x onerror=injected=1>.cu",
        "hipFree; // </script><script>injected=1</script><!-- {{diffs}}",
        r"odd/caf\xE9\u{A}\u{1B}[2J.cu",
        r"hipFree; // caf\xE9 \u{1B}[2J \u{9B} \u{202E}",
    ):
        assert text in seen, text
    page.open(PAGE + "#file=src/odd/binary.cu")
    assert "binary file" in page.texts(".empty")[0]


@step
def a_link_from_another_report_says_so(page):
    for route in "file=gone.cu", "view=lines&cause=gone:x":
        page.open(f"{PAGE}#{route}")
        assert page.texts("h1")[0].startswith("This report has no such")


with Browser() as browser:
    for function in STEPS:
        print(function.__name__, flush=True)
        browser.open(PAGE)
        function(browser)
