// hipify: off
// With no profiler attached, CUDA's start and stop do nothing and succeed.
// ROCm's fail, and rocprof records the whole run. This header is C as well.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_PROFILER_H
#define HIPIFY_PROFILER_H

#include <hip/hip_runtime.h>

#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_profilerStart hipProfilerStart
#define hipify_profilerStop hipProfilerStop
#else
static inline hipError_t hipify_profilerStart(void) { return hipSuccess; }
static inline hipError_t hipify_profilerStop(void) { return hipSuccess; }
#endif

#endif
