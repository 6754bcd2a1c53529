// The runtime has CLR's limits, and blocks can wait for each other.
// REQUIRES: rocm-6 || rocm-7
// RUN: %hipsim %s | FileCheck %s --implicit-check-not=FAIL
// RUN: %hipsim --offload-arch=gfx90a --count-instructions %s 2>&1 | FileCheck %s --implicit-check-not=FAIL --check-prefixes=CHECK,COUNT
// COUNT: hipify-sim: {{[1-9][0-9]*}} instructions in add(int*, int)
// CHECK: done
#include "Inputs/check.h"
#include <hip/hip_cooperative_groups.h>

__global__ void __launch_bounds__(128) add(int *p, int n) { atomicAdd(p, n); }

__global__ void meet(int *p) {
  atomicAdd(p, 1);
  cooperative_groups::this_grid().sync();
  EXPECT(*p == 6 * 100);
}

__global__ void waitForLastBlock(int *p) {
  if (blockIdx.x == gridDim.x - 1)
    atomicExch(p, 1);
  while (!atomicAdd(p, 0)) {
  }
}

int main() {
  int *p = managed<int>(1), value;
  add<<<1, 1, 64 * 1024 + 1>>>(p, 1);
  EXPECT(hipGetLastError() == hipErrorInvalidValue);
  add<<<1 << 25, 128>>>(p, 1);
  EXPECT(hipGetLastError() == hipErrorInvalidConfiguration);
  add<<<1, 129>>>(p, 1);
  EXPECT(hipDeviceSynchronize() == hipSuccess);
  EXPECT(hipGetLastError() == (HIP_VERSION_MAJOR < 7 ? hipSuccess : hipErrorLaunchFailure));
  EXPECT(hipMemset(p, 0, 5) == hipErrorInvalidValue);
  EXPECT(hipDeviceSetLimit(hipLimitPrintfFifoSize, 1 << 20) == hipErrorUnsupportedLimit);
  EXPECT(hipDeviceGetAttribute(&value, hipDeviceAttributeTccDriver, 0) == hipErrorInvalidValue);
  hipArray_t array;
  const auto format = hipCreateChannelDesc<float>();
  if (hipDeviceGetAttribute(&value, hipDeviceAttributeImageSupport, 0), !value)
    EXPECT(hipMallocArray(&array, &format, 8, 8) == hipErrorNotSupported);
  hipGetLastError();

  hipStream_t stream;
  hipGraph_t graph;
  hipGraphExec_t exec;
  *p = 0;
  hipStreamCreate(&stream);
  hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal);
  add<<<2, 3, 0, stream>>>(p, 10);
  hipStreamEndCapture(stream, &graph);
  EXPECT(*p == 0);
  hipGraphInstantiate(&exec, graph, nullptr, nullptr, 0);
  hipGraphLaunch(exec, stream);
  hipGraphLaunch(exec, stream);
  EXPECT(*p == 120);

  *p = 0;
  void *arguments[] = {&p};
  EXPECT(hipLaunchCooperativeKernel((void *)meet, 6, 100, arguments, 0, stream) == hipSuccess);
  *p = 0;
  waitForLastBlock<<<5, 64>>>(p);
  return done();
}
