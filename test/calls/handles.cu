// RUN: hipify %s 2>&1 >/dev/null | FileCheck %s --implicit-check-not=warning:
#include <cuda.h>
#include <cufft.h>

void use(CUdeviceptr base, CUdeviceptr *out, size_t offset) {
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: this 'cufftHandle' is used as a number, but 'hipfftHandle' is a pointer: use nullptr for no plan [handle-as-number]
  cufftHandle none = 0, plan = -1;
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} [handle-as-number]
  cuMemFree(base + offset);

  if (base != 0) cuMemFree((CUdeviceptr)((char *)base + offset));
  cuMemAlloc(out + 1, offset + 1);
}
