// hipify: off
// With a default stream for each thread, HIP renames some calls to functions
// whose names end in _spt. Those lack the overloads that take a device variable
// or a kernel itself, so a pointer's value would be taken for its symbol.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_PER_THREAD_H
#define HIPIFY_PER_THREAD_H

#include <hip/hip_runtime.h>

#if defined(__cplusplus) && defined(__HIP_STREAM_PER_THREAD)
extern "C++" {
// The empty pack makes each give way, should a later ROCm have its own.
template <class T, class... None>
hipError_t hipMemcpyToSymbol_spt(const T &symbol, const void *from, size_t size,
                                 size_t offset = 0,
                                 hipMemcpyKind kind = hipMemcpyHostToDevice,
                                 None...) {
  return ::hipMemcpyToSymbol_spt((const void *)&symbol, from, size, offset,
                                 kind);
}

template <class T, class... None>
hipError_t hipMemcpyFromSymbol_spt(void *to, const T &symbol, size_t size,
                                   size_t offset = 0,
                                   hipMemcpyKind kind = hipMemcpyDeviceToHost,
                                   None...) {
  return ::hipMemcpyFromSymbol_spt(to, (const void *)&symbol, size, offset,
                                   kind);
}

template <class T, class... None>
hipError_t
hipMemcpyToSymbolAsync_spt(const T &symbol, const void *from, size_t size,
                           size_t offset, hipMemcpyKind kind,
                           hipStream_t stream = hipStreamPerThread, None...) {
  return ::hipMemcpyToSymbolAsync_spt((const void *)&symbol, from, size, offset,
                                      kind, stream);
}

template <class T, class... None>
hipError_t hipMemcpyFromSymbolAsync_spt(void *to, const T &symbol, size_t size,
                                        size_t offset, hipMemcpyKind kind,
                                        hipStream_t stream = hipStreamPerThread,
                                        None...) {
  return ::hipMemcpyFromSymbolAsync_spt(to, (const void *)&symbol, size, offset,
                                        kind, stream);
}

template <class T, class... None>
hipError_t hipLaunchCooperativeKernel_spt(T kernel, dim3 grid, dim3 block,
                                          void **arguments, uint32_t shared,
                                          hipStream_t stream, None...) {
  return ::hipLaunchCooperativeKernel_spt((const void *)kernel, grid, block,
                                          arguments, shared, stream);
}
}
#endif

#endif
