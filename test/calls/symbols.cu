// RUN: hipify %s -o %t.hip && cat %t.hip | %check --match-full-lines
// RUN: %if rocm %{ %hipcheck --cuda-host-only %t.hip %}
__constant__ float table[4];
template <class T, int N> __device__ T slots[N];

void copy(float *host, const void *address, cudaGraph_t graph) {
  // CHECK: hipMemcpyToSymbol(HIP_SYMBOL(table), host, 16);
  cudaMemcpyToSymbol(table, host, 16);
  // CHECK: hipMemcpyFromSymbol(host, HIP_SYMBOL((slots<int, 2>)), 8);
  cudaMemcpyFromSymbol(host, slots<int, 2>, 8);
  // CHECK: hipMemcpyToSymbolAsync(HIP_SYMBOL(table), host, 16, 0, hipMemcpyHostToDevice);
  cudaMemcpyToSymbolAsync(table, host, 16);

  // An address is no symbol.
  // CHECK: hipMemcpyToSymbol((const void *)address, host, 16);
  cudaMemcpyToSymbol((const void *)address, host, 16);

  cudaGraphNode_t node;
  // CHECK: hipGraphAddMemcpyNodeToSymbol(&node, graph, nullptr, 0, HIPIFY_SYMBOL_ADDRESS(table), host, 16, 0, hipMemcpyDefault);
  cudaGraphAddMemcpyNodeToSymbol(&node, graph, nullptr, 0, table, host, 16, 0, cudaMemcpyDefault);
}
