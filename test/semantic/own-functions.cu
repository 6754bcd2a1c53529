// The user's function keeps its calls where HIP has one of the same signature.
// RUN: rm -rf %t && mkdir %t && cp %s %t/main.cu
// RUN: hipify --repair %t -o %t/out
// RUN: cat %t/out/main.cu | %check --match-full-lines
// RUN: %hipclang --offload-arch=gfx90a -D__AMDGCN_WAVEFRONT_SIZE=64 --cuda-device-only -nogpulib -O1 -S -emit-llvm %t/out/main.cu -o - | FileCheck %s --check-prefix=CODE
// CHECK: #include "hipify_support/prefer.h"

// In this spelling, the token pass does not know them for device functions.
#define DEVICE __attribute__((device))

DEVICE float atomicMax(float *at, float v);
// CHECK: HIPIFY_PREFER DEVICE float atomicMax(float *at, float v);

// CODE-LABEL: define {{.*}} @peak(
// CODE: store float 4.200000e+01
extern "C" __global__ void peak(float *top, int *count) {
  atomicMax(top, 1.f);
  atomicMax(count, 1);
  // CHECK: atomicMax(top, 1.f);
  // CHECK-NEXT: atomicMax(count, 1);
}

DEVICE float atomicMax(float *at, float v) { return *at = 42; }
// CHECK: HIPIFY_PREFER DEVICE float atomicMax(float *at, float v) { return *at = 42; }

DEVICE double atomicMin(double *at, double v) { return v; }
// CHECK: HIPIFY_PREFER DEVICE double atomicMin(double *at, double v) { return v; }

// HIP has none of this signature.
DEVICE char atomicMax(char *at, char v) { return v; }
// CHECK: DEVICE char atomicMax(char *at, char v) { return v; }
