// hipify: off
// HIP declares the members of some structs in another order than CUDA.
// HIPIFY_CUDA_ORDER(hipMemsetParams, {...}) is such a struct, filled from a
// list in CUDA's order. This header is C as well as C++.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
// In hipify's own repository, hipify-tablegen generates it.
#ifndef HIPIFY_SUPPORT_MEMBER_ORDER_H
#define HIPIFY_SUPPORT_MEMBER_ORDER_H

#include <hip/hip_runtime_api.h>

// clang-format off
#ifdef __cplusplus
#define HIPIFY_CUDA_ORDER(type, ...) hipify_reorder_##type(hipify_cuda_##type __VA_ARGS__)
#else
#define HIPIFY_CUDA_ORDER(type, ...) hipify_reorder_##type((hipify_cuda_##type)__VA_ARGS__)
#endif
#define HIPIFY_MEMBER(type, name) __typeof__(((type *)0)->name) name

typedef struct {
  HIPIFY_MEMBER(hipAccessPolicyWindow, base_ptr);
  HIPIFY_MEMBER(hipAccessPolicyWindow, num_bytes);
  HIPIFY_MEMBER(hipAccessPolicyWindow, hitRatio);
  HIPIFY_MEMBER(hipAccessPolicyWindow, hitProp);
  HIPIFY_MEMBER(hipAccessPolicyWindow, missProp);
} hipify_cuda_hipAccessPolicyWindow;
static inline hipAccessPolicyWindow hipify_reorder_hipAccessPolicyWindow(hipify_cuda_hipAccessPolicyWindow from) {
  hipAccessPolicyWindow to = {};
  to.base_ptr = from.base_ptr;
  to.num_bytes = from.num_bytes;
  to.hitRatio = from.hitRatio;
  to.hitProp = from.hitProp;
  to.missProp = from.missProp;
  return to;
}

typedef struct {
  HIPIFY_MEMBER(hipFuncAttributes, sharedSizeBytes);
  HIPIFY_MEMBER(hipFuncAttributes, constSizeBytes);
  HIPIFY_MEMBER(hipFuncAttributes, localSizeBytes);
  HIPIFY_MEMBER(hipFuncAttributes, maxThreadsPerBlock);
  HIPIFY_MEMBER(hipFuncAttributes, numRegs);
  HIPIFY_MEMBER(hipFuncAttributes, ptxVersion);
  HIPIFY_MEMBER(hipFuncAttributes, binaryVersion);
  HIPIFY_MEMBER(hipFuncAttributes, cacheModeCA);
  HIPIFY_MEMBER(hipFuncAttributes, maxDynamicSharedSizeBytes);
  HIPIFY_MEMBER(hipFuncAttributes, preferredShmemCarveout);
} hipify_cuda_hipFuncAttributes;
static inline hipFuncAttributes hipify_reorder_hipFuncAttributes(hipify_cuda_hipFuncAttributes from) {
  hipFuncAttributes to = {};
  to.sharedSizeBytes = from.sharedSizeBytes;
  to.constSizeBytes = from.constSizeBytes;
  to.localSizeBytes = from.localSizeBytes;
  to.maxThreadsPerBlock = from.maxThreadsPerBlock;
  to.numRegs = from.numRegs;
  to.ptxVersion = from.ptxVersion;
  to.binaryVersion = from.binaryVersion;
  to.cacheModeCA = from.cacheModeCA;
  to.maxDynamicSharedSizeBytes = from.maxDynamicSharedSizeBytes;
  to.preferredShmemCarveout = from.preferredShmemCarveout;
  return to;
}

typedef struct {
  HIPIFY_MEMBER(hipGraphEdgeData, from_port);
  HIPIFY_MEMBER(hipGraphEdgeData, to_port);
  HIPIFY_MEMBER(hipGraphEdgeData, type);
} hipify_cuda_hipGraphEdgeData;
static inline hipGraphEdgeData hipify_reorder_hipGraphEdgeData(hipify_cuda_hipGraphEdgeData from) {
  hipGraphEdgeData to = {};
  to.from_port = from.from_port;
  to.to_port = from.to_port;
  to.type = from.type;
  return to;
}

typedef struct {
  HIPIFY_MEMBER(hipGraphInstantiateParams, flags);
  HIPIFY_MEMBER(hipGraphInstantiateParams, uploadStream);
  HIPIFY_MEMBER(hipGraphInstantiateParams, errNode_out);
  HIPIFY_MEMBER(hipGraphInstantiateParams, result_out);
} hipify_cuda_hipGraphInstantiateParams;
static inline hipGraphInstantiateParams hipify_reorder_hipGraphInstantiateParams(hipify_cuda_hipGraphInstantiateParams from) {
  hipGraphInstantiateParams to = {};
  to.flags = from.flags;
  to.uploadStream = from.uploadStream;
  to.errNode_out = from.errNode_out;
  to.result_out = from.result_out;
  return to;
}

typedef struct {
  HIPIFY_MEMBER(hipKernelNodeParams, func);
  HIPIFY_MEMBER(hipKernelNodeParams, gridDim);
  HIPIFY_MEMBER(hipKernelNodeParams, blockDim);
  HIPIFY_MEMBER(hipKernelNodeParams, sharedMemBytes);
  HIPIFY_MEMBER(hipKernelNodeParams, kernelParams);
  HIPIFY_MEMBER(hipKernelNodeParams, extra);
} hipify_cuda_hipKernelNodeParams;
static inline hipKernelNodeParams hipify_reorder_hipKernelNodeParams(hipify_cuda_hipKernelNodeParams from) {
  hipKernelNodeParams to = {};
  to.func = from.func;
  to.gridDim = from.gridDim;
  to.blockDim = from.blockDim;
  to.sharedMemBytes = from.sharedMemBytes;
  to.kernelParams = from.kernelParams;
  to.extra = from.extra;
  return to;
}

typedef struct {
  HIPIFY_MEMBER(hipMemsetParams, dst);
  HIPIFY_MEMBER(hipMemsetParams, pitch);
  HIPIFY_MEMBER(hipMemsetParams, value);
  HIPIFY_MEMBER(hipMemsetParams, elementSize);
  HIPIFY_MEMBER(hipMemsetParams, width);
  HIPIFY_MEMBER(hipMemsetParams, height);
} hipify_cuda_hipMemsetParams;
static inline hipMemsetParams hipify_reorder_hipMemsetParams(hipify_cuda_hipMemsetParams from) {
  hipMemsetParams to = {};
  to.dst = from.dst;
  to.pitch = from.pitch;
  to.value = from.value;
  to.elementSize = from.elementSize;
  to.width = from.width;
  to.height = from.height;
  return to;
}

typedef struct {
  HIPIFY_MEMBER(textureReference, normalized);
  HIPIFY_MEMBER(textureReference, filterMode);
} hipify_cuda_textureReference;
static inline textureReference hipify_reorder_textureReference(hipify_cuda_textureReference from) {
  textureReference to = {};
  to.normalized = from.normalized;
  to.filterMode = from.filterMode;
  return to;
}
// clang-format on

#endif
