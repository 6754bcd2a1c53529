// Functions that CUDA has on both sides, and HIP on the device alone.
// RUN: hipify --Werror %s | %check --match-full-lines
// CHECK: #define HIPIFY_HOST_SPECIAL_H
#include <cuda_fp16.h>

double host(__half *out, int n) {
  // CHECK: *out = hipify_int2half_rn(n);
  *out = __int2half_rn(n);
  // CHECK: return erfinv(0.5);
  return erfinv(0.5);
}

__device__ void device(__half *out, int n) {
  // CHECK: out[1] = __int2half_rn(n);
  out[1] = __int2half_rn(n);
}
