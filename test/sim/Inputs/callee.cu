#include <hip/hip_runtime.h>

__device__ int calls;
__device__ int scaled(int value) { return ++calls, value * 37; }
