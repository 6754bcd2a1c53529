// hipify: off
// Marks a vector operator of yours that does what HIP's own does. Clang calls
// yours. GCC cannot be told to, so there it becomes a template and gives way.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_ELEMENTWISE_H
#define HIPIFY_ELEMENTWISE_H
#include "prefer.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif

#if defined(__clang__) || defined(__NVCC__)
#define HIPIFY_ELEMENTWISE HIPIFY_PREFER
#else
#define HIPIFY_ELEMENTWISE template <class = void>
#endif

#endif
