"""Kills a --verify run while its worker reads a pipe, and sees the worker end."""

import os
import select
import subprocess
import sys
from pathlib import Path

os.mkfifo("pipe.h")
Path("a.cu").write_text('#define PIPE "pipe.h"\n__global__ void k() {}\n#include PIPE\n')
run = subprocess.Popen(["hipify", "-j1", "--verify", f"--rocm-path={sys.argv[1]}", "a.cu", "-o", "b.cu"])
writer = os.open("pipe.h", os.O_WRONLY)  # It returns once the worker has opened the other end.
run.kill()
run.wait()
closed = select.poll()
closed.register(writer, select.POLLERR)
assert closed.poll(30_000), "the worker still has the pipe open"
