// RUN: hipify %s -o %t.cu 2> %t.log && cat %t.cu | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=LOG --implicit-check-not=warning < %t.log
// RUN: hipify --quiet-warnings %t.cu | cmp - %t.cu
// RUN: %if rocm %{ %hipclang --offload-arch=gfx90a -D__AMDGCN_WAVEFRONT_SIZE=64 --cuda-device-only -E -P %t.cu | FileCheck %s --check-prefix=DEVICE --implicit-check-not=skipped_ %}
// RUN: hipify --no-support %s 2>&1 | FileCheck %s --check-prefix=BARE
// BARE: warning: '__CUDA_ARCH__' is undefined under HIP, and its number needs the support header guards.h [needs-support]

// CHECK: #if !defined(__HIP_DEVICE_COMPILE__) || HIPIFY_CUDA_ARCH(800) >= 600
// LOG: numbers.cu:[[#@LINE+1]]:32: note: on AMD, '__CUDA_ARCH__' is treated as 800 here [guard-choice]
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 600
#else
__device__ double skipped_polyfill();
#endif

// CHECK: #if HIPIFY_CUDA_ARCH(750) >= 800
// LOG: numbers.cu:[[#@LINE+1]]:5: warning: {{.*}} holds inline PTX [guard-fallback]
#if __CUDA_ARCH__ >= 800
__device__ void skipped_copy() { asm volatile("cp.async.wait_group 0; pmevent 1;"); }
#endif

__global__ void k(int *p) {
// The modern arm calls what was just left out.
// CHECK: #if HIPIFY_CUDA_ARCH(750) >= 800
// LOG: numbers.cu:[[#@LINE+1]]:5: warning: {{.*}} holds skipped_copy [guard-fallback]
#if __CUDA_ARCH__ >= 800
  skipped_copy();
#elif __CUDA_ARCH__ >= 700
  // DEVICE: taken_volta
  int taken_volta;
#else
  int skipped_old;
#endif

// Work that only a newer GPU gets is not dropped.
// CHECK: #if HIPIFY_CUDA_ARCH(900) >= 900
#if __CUDA_ARCH__ >= 900
  // DEVICE: taken_hopper
  int taken_hopper;
#endif

// Nor is work that has only a placeholder for older GPUs: it stays, and is reported.
// CHECK: #if HIPIFY_CUDA_ARCH(800) >= 700
#if __CUDA_ARCH__ >= 700
  // DEVICE: pmevent 2
  // LOG: numbers.cu:[[#@LINE+1]]:{{.*}} warning:
  asm volatile("pmevent 2;");
#else
  (void)p;
  assert(false);
#endif
}

// A guard may only turn on a switch, which picks the arm later.
// CHECK: #if HIPIFY_CUDA_ARCH(700) >= 750
// LOG: numbers.cu:[[#@LINE+1]]:5: warning: {{.*}} holds inline PTX [guard-fallback]
#if __CUDA_ARCH__ >= 750
#define HAS_EVENTS
#endif
__device__ void event() {
#ifdef HAS_EVENTS
  asm volatile("pmevent 3; // skipped_event");
#else
  // DEVICE: taken_quiet
  int taken_quiet;
#endif
}

// CHECK: #if HIPIFY_VERSION(CUDART_VERSION, 12000) < 11020
#if CUDART_VERSION < 11020
#error skipped_too old
#endif
// CHECK: #if HIPIFY_VERSION(__CUDACC_VER_MAJOR__, 11) >= 12
// LOG: numbers.cu:[[#@LINE+1]]:5: warning: {{.*}} holds cudaGraphConditionalHandle [guard-fallback]
#if __CUDACC_VER_MAJOR__ >= 12
cudaGraphConditionalHandle skipped_handle;
#else
// DEVICE: taken_flag = 12000;
int taken_flag = CUDA_VERSION;
#endif
