// RUN: hipify %s -o %t.hip 2> %t.err && cat %t.hip | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=FINDING --implicit-check-not=warning: < %t.err
// RUN: %if rocm %{ %hipcheck --cuda-host-only %t.hip %}
#include <cuda.h>
#include <cufftXt.h>

void read(cudaDeviceProp &device, CUmemAllocationProp *memory, CUDA_GRAPH_INSTANTIATE_PARAMS graph,
          cudaExternalSemaphoreHandleDesc semaphore, cudaXtDesc fft) {
  // CHECK: device.sparseHipArraySupported = device.deferredMappingHipArraySupported;
  device.sparseCudaArraySupported = device.deferredMappingCudaArraySupported;
  // CHECK: memory->requestedHandleType = hipMemHandleTypeNone;
  memory->requestedHandleTypes = CU_MEM_HANDLE_TYPE_NONE;
  // CHECK: graph.uploadStream = nullptr, graph.errNode_out = nullptr;
  graph.hUploadStream = nullptr, graph.hErrNode_out = nullptr;
  // CHECK: semaphore.handle.NvSciSyncObj = fft.hipXtState;
  semaphore.handle.nvSciSyncObj = fft.cudaXtState;
#ifdef NUMA
  // FINDING: :[[#@LINE+1]]:{{.*}}hostNumaId{{.*}} [unsupported-name]
  pin(device.hostNumaId);
#endif
}
