#include "own.h"

__global__ void sum(int *p) { *p += __shfl_down_sync(~0u, *p, 1); }

void run(int *p, cudaExtent size) { sum<<<1, size.cells>>>(p); }
