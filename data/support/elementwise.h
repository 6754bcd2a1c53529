// hipify: off
// Marks a vector operator of yours that does what HIP's own does. Clang calls
// yours. GCC cannot be told to, so there it becomes a template and gives way.
#ifndef HIPIFY_ELEMENTWISE_H
#define HIPIFY_ELEMENTWISE_H
#include "prefer.h"

#if defined(__clang__) || defined(__NVCC__)
#define HIPIFY_ELEMENTWISE HIPIFY_PREFER
#else
#define HIPIFY_ELEMENTWISE template <class = void>
#endif

#endif
