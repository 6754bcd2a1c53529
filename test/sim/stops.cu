// What would hang or fault on a GPU, or has no model, stops the run by name.
// RUN: %hipsim %s -o %t
// RUN: (%t returns || echo status $?) | grep -x "status 7"
// RUN: (%t trap || echo status $?) | grep -x "status 125"
// RUN: for what in trap assert lock overrun shared freed host assembly library; do not %t $what; done 2>&1 | FileCheck %s
// RUN: (%hipsim %S/Inputs/absent.cu || echo status $?) | grep -x "status 126"
#include "Inputs/check.h"
#include <cassert>
#include <hipblas/hipblas.h>
#include <string>

// CHECK: error: trap
// CHECK-NEXT: in thread (3, 0, 0) of block (1, 0, 0) of trap()
// CHECK-NEXT: stops.cu:[[#@LINE+1]]
__global__ void trap() { if (threadIdx.x == 3 && blockIdx.x == 1) __builtin_trap(); }

// CHECK: Device-side assertion `*p == 0' failed
__global__ void fresh(int *p) { assert(*p == 0); }

// The lane that has the lock waits for the others to leave the loop.
// CHECK: error: deadlock
__global__ void lock(int *held) {
  while (atomicCAS(held, 0, 1)) {
  }
  atomicExch(held, 0);
}

// CHECK: error: access outside any allocation: 4 bytes at offset 40 of an allocation of 40 bytes
// CHECK-NEXT: in thread (10, 0, 0)
__global__ void fill(int *p) { p[threadIdx.x] = 1; }

// CHECK: error: access outside any allocation: 4 bytes at offset 8 of 8 bytes of shared memory
__global__ void shared() {
  extern __shared__ int words[];
  words[threadIdx.x] = 1;
}

// CHECK-COUNT-2: error: access outside any allocation: 4 bytes at address 0x
// CHECK: error: not modelled: {{.*}}s_icache_inv
// CHECK: error: not modelled: hipblasCreate
__global__ void assembly() { asm volatile("label: s_icache_inv"); }

int main(int, char **arguments) {
  const std::string what = arguments[1];
  int *p, onHost[10];
  hipblasHandle_t handle;
  hipMalloc(&p, 40);
  if (what == "trap") trap<<<2, 8>>>();
  if (what == "assert") fresh<<<1, 1>>>(p);
  if (what == "lock") hipMemset(p, 0, 4), lock<<<1, 2>>>(p);
  if (what == "overrun") fill<<<1, 11>>>(p);
  if (what == "shared") shared<<<1, 3, 8>>>();
  if (what == "freed") hipFree(p), fill<<<1, 1>>>(p);
  if (what == "host") fill<<<1, 1>>>(onHost);
  if (what == "assembly") assembly<<<1, 1>>>();
  if (what == "library") hipblasCreate(&handle);
  return what == "returns" ? 7 : 0;
}
