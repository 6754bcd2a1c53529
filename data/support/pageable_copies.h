// hipify: off
// When an asynchronous copy from pageable memory returns, CUDA has read that
// memory, so the program may change or free it. ROCm's copies of rectangles and
// boxes may read it later. This header is C as well as C++.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_PAGEABLE_COPIES_H
#define HIPIFY_PAGEABLE_COPIES_H

#include <hip/hip_runtime.h>

#ifdef __HIP_PLATFORM_NVIDIA__
#define hipify_memcpy2DAsync hipMemcpy2DAsync
#else

// Waits for a copy that returned `status`, if its source is pageable. A
// captured copy reads its source when the graph runs, as in CUDA.
static inline hipError_t hipify_releaseSource(hipError_t status,
                                              const void *source,
                                              hipStream_t stream) {
  hipPointerAttribute_t memory;
  hipStreamCaptureStatus capture = hipStreamCaptureStatusNone;
  if (status != hipSuccess || !source)
    return status;
  status = hipPointerGetAttributes(&memory, source);
  if (status != hipSuccess || memory.type != hipMemoryTypeUnregistered)
    return status;
  status = hipStreamIsCapturing(stream, &capture);
  return status != hipSuccess || capture ? status
                                         : hipStreamSynchronize(stream);
}

static inline hipError_t hipify_memcpy2DAsync(void *to, size_t toPitch,
                                              const void *from,
                                              size_t fromPitch, size_t width,
                                              size_t height, hipMemcpyKind kind,
#ifdef __cplusplus
                                              hipStream_t stream = 0
#else
                                              hipStream_t stream
#endif
) {
  return hipify_releaseSource(hipMemcpy2DAsync(to, toPitch, from, fromPitch,
                                               width, height, kind, stream),
                              from, stream);
}
#endif

#endif
