// What CUDA converts by itself is spelled out.
// RUN: not hipify --repair %s -o %t.cu 2> %t.log
// RUN: cat %t.cu | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=LOG --implicit-check-not=error: < %t.log

__device__ dim3 extent();
__device__ void visit(uint3);
void fill(char *);

__global__ void extents(uint3 u, dim3 d, int3 signs) {
  uint3 thread = threadIdx;
  // CHECK: uint3 thread = make_uint3(threadIdx.x, threadIdx.y, threadIdx.z);
  d = u;
  // CHECK: d = dim3(u.x, u.y, u.z);
  visit(extent());
  // CHECK: visit([](dim3 v) { return make_uint3(v.x, v.y, v.z); }(extent()));
  dim3 block = blockDim;
  // CHECK: dim3 block = blockDim;

  // CUDA has no such conversion either.
  d = signs;
  // CHECK: d = signs;
  // LOG: conversions.cu:[[@LINE-2]]:5: error{{:}} no viable overloaded '='
}

// Calls that only a macro puts together are out of the token pass's sight.
#define CALL(function, ...) function(__VA_ARGS__)
void arguments(const char *text, CUdeviceptr to) {
  CALL(cudaFuncSetCacheConfig, extents, cudaFuncCachePreferL1);
  // CHECK: CALL(hipFuncSetCacheConfig, (const void *)extents, hipFuncCachePreferL1);
  CALL(cuMemcpyHtoD, to, text, 1);
  // CHECK: CALL(hipMemcpyHtoD, to, {{(\(void \*\))?}}text, 1);

  // The user's own function did not take it in CUDA either.
  fill(text);
  // CHECK: fill(text);
  // LOG: conversions.cu:[[@LINE-2]]:3: error{{:}} no matching function for call to 'fill'
}

__global__ void lowest(int64_t *low) { atomicMin(low, 1ll); }
// CHECK: __global__ void lowest(int64_t *low) { {{.*}}atomicMin((long long *)low, 1ll); }
