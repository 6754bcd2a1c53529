#pragma once
#include <cublas_v2.h>
#define GPU(x) cuda##x
#define RUN(k, ...) k<<<1, 2>>>(__VA_ARGS__)
namespace cg = cooperative_groups; using namespace cub;
struct S { int cudaFree(int a = 0); }; typedef struct CUstream_st *cudaStream_t;
#if CUDART_VERSION >= 11000 && defined(__CUDACC__)
void S::f(cudaDeviceProp p) { GPU(FreeHost)(q); if (p.major < 3) a::k<int, 2> << <{1}, n >> 1>> >(max(1, p.warpSize));
#elif defined __HIPCC__
void g() {
#else
// hipify: off
#endif
  switch (e) { case cudaErrorTooManyPeers: cudaMemcpyToSymbol(t, dlsym(l, "cuInit"), 4); } cublasHgemm(h, a, b);
}
