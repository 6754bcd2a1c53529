#include "factor.cuh"

__device__ float factor(int index) { return index % 2 ? 2.0f : 3.0f; }
