// Arguments that HIP needs and CUDA does not, and the other way round.
// RUN: hipify %s -o %t.hip 2> %t.err && cat %t.hip | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=FINDING --implicit-check-not=warning: < %t.err
// RUN: %if rocm %{ %hipcheck --cuda-host-only %t.hip %}
#include <cuda.h>

// CHECK: void done(void *data);
void CUDART_CB done(void *data);

void allocate(float **p, cudaEvent_t *event, CUdeviceptr d, CUstream stream) {
  // CHECK: hipHostMalloc(p, sizeof(hipEvent_t), hipHostMallocDefault);
  cudaMallocHost(p, sizeof(cudaEvent_t));
  // CHECK: hipHostMalloc(p, 4, hipHostMallocPortable);
  cudaMallocHost(p, 4, cudaHostAllocPortable);
  // CHECK: hipEventCreateWithFlags(event, hipEventDisableTiming);
  cudaEventCreate(event, cudaEventDisableTiming);
  // CHECK: hipMemcpyAsync(d, d, 4, hipMemcpyDefault, stream);
  cuMemcpyAsync(d, d, 4, stream);
}

void graphs(cudaGraph_t graph, cudaGraphExec_t exec, cudaGraphNode_t *nodes, size_t n) {
  // CHECK: hipGraphInstantiate(&exec, graph, nullptr, nullptr, 0);
  cudaGraphInstantiate(&exec, graph, nullptr, nullptr, 0);
  // CHECK: hipGraphInstantiateWithFlags(&exec, graph, 1);
  cudaGraphInstantiate(&exec, graph, 1);
  // CHECK: hipGraphInstantiateWithFlags(&exec, graph, 0);
  cudaGraphInstantiate(&exec, graph);

  cudaGraphExecUpdateResultInfo info;
  // CHECK: hipify_graphExecUpdate(exec, graph, &info);
  cudaGraphExecUpdate(exec, graph, &info);

  // CHECK: hipGraphAddDependencies(graph, nodes, nodes, n);
  cudaGraphAddDependencies(graph, nodes, nodes, nullptr, n);
#ifdef EDGES
  // FINDING: :[[#@LINE+1]]:{{.*}} argument 4 of 'cudaGraphGetEdges' must be null{{.*}} [unsupported-call]
  cudaGraphGetEdges(graph, nodes, nodes, edges, &n);
#endif
}
