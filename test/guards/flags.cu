// RUN: hipify %s 2> %t | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=LOG --implicit-check-not=warning < %t
// CHECK: #if defined(__HIPCC__) && !defined __HIPCC_RTC__
#if defined(__CUDACC__) && !defined __CUDACC_RTC__
#define BOTH __host__ __device__
#endif
// CHECK: #ifdef HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
#ifdef __DRIVER_TYPES_H__
const char *name(cudaError_t e);
#endif

// CHECK: #if THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_HIP
#if THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_CUDA
#endif

BOTH int bits(unsigned v) {
// CHECK: #if __HIP_DEVICE_COMPILE__
#if __CUDA_ARCH__
  return __ffsll(v);
#else
  return __builtin_ffs(v);
#endif
}

BOTH void mark() {
// CHECK: #ifdef __CUDA_ARCH__
// LOG: flags.cu:[[#@LINE+1]]:8: warning: AMD builds take the other arm, because the one for NVIDIA holds inline PTX [guard-fallback]
#ifdef __CUDA_ARCH__
  asm volatile("cp.async.commit_group; pmevent 1;");
#else
  bits(0);
#endif
}
