"""lit's configuration. docs/development.md lists the features and substitutions."""

# ruff: noqa: F821 (lit defines `config` and `lit_config`)
import os
import re
import shutil
import subprocess
from pathlib import Path

import lit.formats

config.name = "hipify"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".cu", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.join(config.source_root, "test")
config.test_exec_root = os.path.join(config.build_root, "test")
config.environment["PATH"] = os.pathsep.join(
    [os.path.join(config.build_root, "bin"), config.llvm_bin, os.environ["PATH"]]
)
config.environment["PYTHONDONTWRITEBYTECODE"] = "1"
# No test may reuse the result of a parse from an earlier run.
config.environment["HIPIFY_CACHE_DIR"] = ""


def find_rocm():
    """ROCm's prefix. `-Drocm=6.4` picks that release of those that tools/dev unpacks."""
    release = lit_config.params.get("rocm")
    unpacked = os.path.join(config.build_root, "rocm", release or "7.2", "usr")
    installed = [] if release else [config.rocm_path, os.environ.get("ROCM_PATH"), "/opt/rocm"]
    for prefix in *installed, unpacked:
        if prefix and Path(prefix, "include/hip/hip_runtime.h").exists():
            return prefix
    if release or os.environ.get("CI"):
        lit_config.fatal(f"{unpacked} has no ROCm headers; run tools/dev rocm")
    return None


def rocm_release(prefix):
    """Such as `7.2`."""
    text = Path(prefix, "include/hip/hip_version.h").read_text()
    return ".".join(re.findall(r"#define HIP_VERSION_M(?:AJOR|INOR) (\d+)", text))


def installed_gpus():
    """The AMD GPUs of this machine that hipcc can build for, such as `gfx942`."""
    if not (os.path.exists("/dev/kfd") and shutil.which("hipcc")):
        return []
    lister = os.path.join(config.llvm_bin, "amdgpu-arch")
    return subprocess.run([lister], capture_output=True, text=True, check=False).stdout.split()


# A test's own directives pass through hipify as comments. They are dropped
# before FileCheck reads the output, so that no check can match itself.
drop_directives = r"sed -E '/^ *(\/\/|#) *[A-Z][-A-Z0-9]*(\{LITERAL\})?:/d'"
substitutions = {
    "%check": f"{drop_directives} | FileCheck %s",
    "%cxx": config.host_cxx,
    "%cmake": config.cmake,
    "%python": config.python,
    "%root": config.source_root,
    "%build": config.build_root,
}

rocm = find_rocm()
clang = os.path.join(config.llvm_bin, "clang++")
if rocm and os.path.exists(clang):
    release = rocm_release(rocm)
    config.available_features.update(["rocm", f"rocm-{release.split('.')[0]}"])
    hipclang = f"{clang} -x hip --rocm-path={rocm} -isystem {rocm}/include -std=c++17 -w"
    # ROCm 6's own compiler defines the wavefront size; upstream Clang does not.
    gfx90a = "--offload-arch=gfx90a -D__AMDGCN_WAVEFRONT_SIZE=64"
    substitutions["%hipcheck"] = f"{hipclang} {gfx90a} -fsyntax-only"
    substitutions["%hipobject"] = f"{hipclang} {gfx90a} -O1 -c"
    substitutions["%hipclang"] = hipclang
    substitutions["%rocm"] = rocm
    hipsim = substitutions["%hipsim"] = f"hipify-sim --rocm-path={rocm}"
    on_gpu = os.path.join(config.test_source_root, "run-on-gpu")
    gpus = installed_gpus()
    for name, gpu in ("%hiprun32", "gfx1100"), ("%hiprun90a", "gfx90a"), ("%hiprun", "gfx942"):
        substitutions[name] = f"{on_gpu if gpu in gpus else hipsim} --offload-arch={gpu}"
config.available_features.update(tool for tool in ("chromium", "git") if shutil.which(tool))
if rocm and Path(rocm, "bin", "hipcc").exists():
    config.available_features.add("hipcc")
    config.environment["PATH"] += os.pathsep + os.path.join(rocm, "bin")
if Path(config.build_root, "bin", "hipify-unit-tests").exists():
    config.available_features.add("gtest")
if Path(config.build_root, "pytorch", "ready").exists():
    config.available_features.add("pytorch")
if os.geteuid() != 0:
    config.available_features.add("unprivileged")

config.substitutions.extend(substitutions.items())
