// Functions that CUDA has on both sides, and HIP on the device alone.
// RUN: hipify %s 2> %t.findings | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=FOUND --implicit-check-not=warning < %t.findings
#include <cuda_fp16.h>

double host(__half *out, int n) {
  // CHECK: *out = hipify_int2half_rn(n);
  *out = __int2half_rn(n);
  // FOUND: :[[#@LINE+1]]:{{.*}} warning: 'erfinv': {{.*}} [unsupported-call]
  return erfinv(0.5);
}

__device__ double device(__half *out, int n) {
  // CHECK: out[1] = __int2half_rn(n);
  out[1] = __int2half_rn(n);
  return erfinv(0.5);
}

// The macros may stand for __device__.
ON_GPU double elsewhere(double x) { return erfcx(x); }
void loop() {
  each(8, GPU_LAMBDA(int i) { use(normcdfinv(i / 8.0)); });
}
#define QUANTILE(p) erfcinv(p)
