// RUN: hipify %s 2>&1 > /dev/null | FileCheck %s --implicit-check-not=warning:
#include <cuda_fp8.h>

__device__ int __internal_own(int x) { return x; }

__device__ float2 widen(__half2_raw pair) {
  __internal_own(1);
  // CHECK: :[[#@LINE+1]]:10: warning: '__internal_halfraw2_to_float2' is internal {{.*}} [unsupported-name]
  return __internal_halfraw2_to_float2(pair);
}
