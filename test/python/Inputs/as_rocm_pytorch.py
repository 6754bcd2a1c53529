"""Runs ./setup.py up to its object files, as ROCm's build of PyTorch would.

Usage: as_rocm_pytorch.py FOLDER

PyTorch's build for the CPU has the same Python code. The HIP headers that it
lacks are made in FOLDER by its own pass. Nothing can be linked.
"""

import os
import runpy
import shutil
import sys
import sysconfig
from pathlib import Path

import torch
from torch.utils.hipify import hipify_python

include = Path(sys.argv[1]).absolute()
shutil.copytree(Path(sysconfig.get_config_var("prefix"), "include/c10/cuda"), include / "c10/cuda")
hipify_python.hipify(
    project_directory=str(include),
    output_directory=str(include),
    extra_files=[str(path) for path in include.rglob("*.h")],
    hipify_extra_files_only=True,
    show_progress=False,
)
(include / "c10/hip/impl/hip_cmake_macros.h").touch()
shutil.rmtree(include / "c10/cuda")
os.environ["CPATH"] = str(include)

torch.version.hip = "7.2.0"
torch.cuda._is_compiled = lambda: True
# That module reads the two values above as it is imported.
extension = __import__("torch.utils.cpp_extension", fromlist=["BuildExtension"])
compile_objects = extension._run_ninja_build


def compile_and_stop(*arguments, **keywords):
    compile_objects(*arguments, **keywords)
    os._exit(0)


extension._run_ninja_build = compile_and_stop
sys.argv = ["setup.py", "build_ext", "--build-temp", "objects"]
runpy.run_path("setup.py", run_name="__main__")
