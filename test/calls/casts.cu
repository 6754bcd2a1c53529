// RUN: hipify %s -o %t.hip 2> %t.err && cat %t.hip | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=FINDING --implicit-check-not=warning: < %t.err
// RUN: %if rocm %{ %hipcheck --cuda-host-only %t.hip %}
__global__ void plain() {}
template <class T, int N> __global__ void tiled() {}

// CHECK: #define PREFER_L1(k) hipFuncSetCacheConfig((const void *)(k), hipFuncCachePreferL1)
#define PREFER_L1(k) cudaFuncSetCacheConfig(k, cudaFuncCachePreferL1)
// FINDING: :[[#@LINE+1]]:{{.*}} cannot be counted here [hidden-arguments]
#define SET(...) cudaFuncSetAttribute(__VA_ARGS__)
// FINDING: :[[#@LINE+1]]:{{.*}} cannot be counted here [hidden-arguments]
#define gpuFuncGetAttributes cudaFuncGetAttributes

void tune(cudaFuncAttributes *info, bool first, float *host) {
  // CHECK: hipFuncGetAttributes(info, (const void *)plain);
  cudaFuncGetAttributes(info, plain);
  // CHECK: hipFuncGetAttributes(info, (const void *)(tiled<int, 2>));
  cudaFuncGetAttributes(info, tiled<int, 2>);
  // CHECK: hipFuncGetAttributes(info, (const void *)(first ? plain : plain));
  cudaFuncGetAttributes(info, first ? plain : plain);
  PREFER_L1(plain);

  // A cast that does the job stays alone.
  // CHECK: hipFuncGetAttributes(info, (void *)plain);
  cudaFuncGetAttributes(info, (void *)plain);
  // CHECK: hipFuncGetAttributes(info, reinterpret_cast<const void *>(plain));
  cudaFuncGetAttributes(info, reinterpret_cast<const void *>(plain));

  float *device;
  // CHECK: hipHostGetDevicePointer((void **)&device, host, 0);
  cudaHostGetDevicePointer(&device, host, 0);
}
