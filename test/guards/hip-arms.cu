// A file that has its own arm for HIP keeps using it.
// RUN: hipify --Werror %s | %check --match-full-lines
// CHECK:      #if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 700
// CHECK-NEXT: cudaGraphConditionalHandle mine;
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 700
cudaGraphConditionalHandle mine;
#elif defined(__HIP_DEVICE_COMPILE__)
// CHECK: __device__ int amd(int v) { return __shfl(v, 63); }
__device__ int amd(int v) { return __shfl(v, 63); }
#endif

// CHECK:      #ifdef __CUDACC__
// CHECK-NEXT: #define LANES 32
#ifdef __CUDACC__
#define LANES 32
#endif
#ifdef __HIPCC__
// CHECK: #define LANES 64
#define LANES 64
#endif

// This one has no twin for HIP.
// CHECK:      #ifdef __HIPCC__
// CHECK-NEXT: #include <hip/hip_runtime.h>
// CHECK-NEXT: #define WAIT() hipDeviceSynchronize()
#ifdef __CUDACC__
#define WAIT() cudaDeviceSynchronize()
#endif
