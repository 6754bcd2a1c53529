// hipify: off
// CUDA's pipeline primitives. On AMD a copy is complete when its call returns,
// which leaves nothing to commit or to wait for.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_PIPELINE_H
#define HIPIFY_PIPELINE_H
#include "base.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
/// Copies `size` bytes, of which the last `zeros` become zero and are not read.
HIPIFY_DEVICE void hipify_pipeline_memcpy_async(void *to, const void *from,
                                                size_t size, size_t zeros = 0) {
  __builtin_memcpy(to, from, size - zeros);
  __builtin_memset(static_cast<char *>(to) + size - zeros, 0, zeros);
}
HIPIFY_DEVICE void hipify_pipeline_commit() {}
HIPIFY_DEVICE void hipify_pipeline_wait_prior(size_t /*pending*/) {}
#else
#include <cuda_pipeline.h>
HIPIFY_FORWARD(pipeline_memcpy_async)
HIPIFY_FORWARD(pipeline_commit)
HIPIFY_FORWARD(pipeline_wait_prior)
#endif
}
#endif
#endif
