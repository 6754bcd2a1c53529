// hipify: off
// What CUDA 12 and 13 added to the runtime and driver APIs, in terms of what
// ROCm 6.4 has. This header is C as well as C++.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_SUPPORT_RUNTIME_H
#define HIPIFY_SUPPORT_RUNTIME_H

#include <hip/hip_runtime.h>

// Percentages for hipFuncAttributePreferredSharedMemoryCarveout.
#define HIPIFY_CARVEOUT_DEFAULT (-1)
#define HIPIFY_CARVEOUT_MAX_L1 0
#define HIPIFY_CARVEOUT_MAX_SHARED 100

// CUDA's value, which later versions of HIP have too.
#define HIPIFY_MEM_LOCATION_TYPE_HOST ((hipMemLocationType)2)

static inline int hipify_deviceOf(hipMemLocation location) {
  return location.type == hipMemLocationTypeDevice ? location.id
                                                   : hipCpuDeviceId;
}

#ifdef __cplusplus
#define HIPIFY_DEFAULT_STREAM = 0
#else
#define HIPIFY_DEFAULT_STREAM
#endif

static inline hipError_t
hipify_memPrefetchAsync(const void *pointer, size_t size,
                        hipMemLocation location, unsigned int flags,
                        hipStream_t stream HIPIFY_DEFAULT_STREAM) {
  if (flags != 0)
    return hipErrorInvalidValue;
  return hipMemPrefetchAsync(pointer, size, hipify_deviceOf(location), stream);
}

typedef struct hipify_graphExecUpdateResultInfo {
  hipGraphExecUpdateResult result;
  hipGraphNode_t errorNode;
  // HIP does not name the edge at fault, so this is always null.
  hipGraphNode_t errorFromNode;
} hipify_graphExecUpdateResultInfo;

static inline hipError_t
hipify_graphExecUpdate(hipGraphExec_t exec, hipGraph_t graph,
                       hipify_graphExecUpdateResultInfo *info) {
  if (!info)
    return hipErrorInvalidValue;
  info->errorFromNode = NULL;
  return hipGraphExecUpdate(exec, graph, &info->errorNode, &info->result);
}

typedef struct hipify_ctxCreateParams {
  void *execAffinityParams;
  int numExecAffinityParams;
  void *cigParams;
} hipify_ctxCreateParams;

// HIP has none of the features that the parameters can ask for.
static inline hipError_t hipify_ctxCreate(hipCtx_t *context,
                                          const hipify_ctxCreateParams *params,
                                          unsigned int flags,
                                          hipDevice_t device) {
  if (params && (params->numExecAffinityParams || params->cigParams))
    return hipErrorNotSupported;
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
  return hipCtxCreate(context, flags, device);
#pragma GCC diagnostic pop
}

#ifdef __cplusplus
// CUDA's overloads take a device variable itself, or its address as a void *.
template <class T> const void *hipify_symbolAddress(const T &symbol) {
  return &symbol;
}
inline const void *hipify_symbolAddress(const void *address) { return address; }
#define HIPIFY_SYMBOL_ADDRESS(...) hipify_symbolAddress(__VA_ARGS__)

// The forms before CUDA 13, for an argument that turns out to be a number.
inline int hipify_deviceOf(int device) { return device; }
inline hipError_t hipify_memPrefetchAsync(const void *pointer, size_t size,
                                          int device, hipStream_t stream) {
  return hipMemPrefetchAsync(pointer, size, device, stream);
}
#else
#define HIPIFY_SYMBOL_ADDRESS(address) (address)
#endif

#endif
