// A CUdeviceptr is computed with as the integer that it was.
// RUN: hipify --repair %s -o %t.cu
// RUN: cat %t.cu | %check --match-full-lines
#include <cuda.h>

void count(size_t);
void release(CUdeviceptr);
#define CHECKED(call) ((call) == CUDA_SUCCESS)
#define MIDDLE(p, n) release(p + n / 2)
// CHECK: #define MIDDLE(p, n) release((hipDeviceptr_t)(p + n / 2))

void arithmetic(CUdeviceptr base, CUdeviceptr end, size_t n) {
  CUdeviceptr tail = base + n;
  // CHECK: hipDeviceptr_t tail = (hipDeviceptr_t)((unsigned long long)base + n);
  size_t size = end - base;
  // CHECK: size_t size = (unsigned long long)end - (unsigned long long)base;
  bool aligned = base % 256 == 0;
  // CHECK: bool aligned = (unsigned long long)base % 256 == 0;
  tail += n * 2;
  // CHECK: tail = (hipDeviceptr_t)((unsigned long long)tail + (n * 2));
  tail++;
  // CHECK: tail = (hipDeviceptr_t)((unsigned long long)tail + 1);
  CHECKED(cuMemsetD8(base + 8, 0, n));
  // CHECK: CHECKED(hipMemsetD8((hipDeviceptr_t)((unsigned long long)base + 8), 0, n));
  MIDDLE(base, n);
  // CHECK: MIDDLE((unsigned long long)base, n);
}

void conversions(CUdeviceptr p, size_t n, const float *data) {
  count(p);
  // CHECK: count((unsigned long long)p);
  release(n);
  // CHECK: release((hipDeviceptr_t)n);
  unsigned low = (unsigned)p;
  // CHECK: unsigned low = (unsigned)(unsigned long long)p;
  p = reinterpret_cast<CUdeviceptr>(data);
  // CHECK: p = reinterpret_cast<hipDeviceptr_t>((hipDeviceptr_t)data);
}

// What compiles stays.
float *untouched(CUdeviceptr p, CUdeviceptr q) {
  return p == q || p == 0 ? nullptr : (float *)p + 4;
  // CHECK: return p == q || p == 0 ? nullptr : (float *)p + 4;
}
