#include <hip/hip_runtime.h>
#include "../hipify_support/warp.h"
#include "own.h"

__global__ void sum(int *p) { *p += hipify_shfl_down_sync(~0u, *p, 1); }

void run(int *p, cudaExtent size) { hipLaunchKernelGGL(sum, dim3(1), dim3(size.cells), 0, 0, p); }
