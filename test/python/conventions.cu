// PyTorch's headers, arms and names for a warp.
// RUN: hipify %s 2> %t.log | %check
// RUN: FileCheck %s --check-prefix=LOG --implicit-check-not=warning: < %t.log

// CHECK: #include <ATen/cuda/DeviceUtils.cuh>
#include <ATen/cuda/DeviceUtils.cuh>
#include <c10/cuda/CUDAStream.h>

#ifdef USE_ROCM
// CHECK: hipStream_t current() { return c10::cuda::getCurrentCUDAStream(); }
cudaStream_t current() { return c10::cuda::getCurrentCUDAStream(); }
#else
#include <nvml.h>
#endif

__global__ void sum(float *p) {
  // CHECK: for (int i = HIPIFY_WARP_SIZE / 2; i; i /= 2)
  for (int i = C10_WARP_SIZE / 2; i; i /= 2)
    // CHECK: WARP_SHFL_DOWN(*p, i, HIPIFY_WARP_SIZE) + WARP_SHFL(*p, 0, 8);
    *p += WARP_SHFL_DOWN(*p, i) + WARP_SHFL(*p, 0, 8);
  // LOG: :[[#@LINE+1]]:{{.*}} warning: PyTorch's 'WARP_BALLOT' spans up to 64 lanes
  *p = WARP_BALLOT(*p > 0);
}

// CHECK: int threads() { return HIPIFY_WARP_SIZE; }
int threads() { return at::cuda::warp_size(); }

// LOG: :[[#@LINE+1]]:{{.*}} warning: this string holds CUDA source{{.*}} [source-in-string]
const char *source = "extern \"C\" __global__ void k() {}";
