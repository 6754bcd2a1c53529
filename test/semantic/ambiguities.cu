// A call that is ambiguous among HIP's overloads is cast to CUDA's.
// RUN: not hipify --repair --no-support %s -o %t.cu 2> %t.log
// RUN: cat %t.cu | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=LOG --implicit-check-not=error: < %t.log
#include <cuda_fp16.h>

__device__ void pick(int), pick(unsigned);

__global__ void calls(long wide, size_t size, __half h, int *out) {
  out[0] = __ffsll(wide);
  // CHECK: out[0] = __ffsll((long long)wide);
  out[1] = __ffs(size >> 1);
  // CHECK: out[1] = __ffs((int)(size >> 1));
  // LOG: ambiguities.cu:[[@LINE-2]]:12: warning: {{.*}} '__ffs(int)' [chosen-overload]
  out[2] = isnan(h);
  // CHECK: out[2] = isnan((float)h);
  out[3] = h * 2.f;
  // CHECK: out[3] = (float)h * 2.f;
  half2 pair;
  pair = {};
  // CHECK: pair = half2{};
  out[4] = __ffs(out[0]);
  // CHECK: out[4] = __ffs(out[0]);

  // The cast that __ffs needs would cut the macro's other use short.
#define WITH_BIT(x) (x + __ffs(x))
  size = WITH_BIT(size);
  // CHECK: size = WITH_BIT(size);
  // LOG: ambiguities.cu:[[@LINE-3]]:26: error{{:}} call to '__ffs' is ambiguous

  // Only the user knows which of their own overloads is meant.
  pick(wide);
  // CHECK: pick(wide);
  // LOG: ambiguities.cu:[[@LINE-2]]:3: error{{:}} call to 'pick' is ambiguous
}
