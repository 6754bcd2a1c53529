// Overloads for two types that become one need no --repair.
// RUN: hipify %s -o %t.cu 2> %t.log && cat %t.cu | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=LOG --implicit-check-not=warning: < %t.log
// RUN: hipify %t.cu | cmp - %t.cu
// RUN: %if rocm %{ %hipcheck %t.cu %}
#include <cuda.h>
#include <cuda_runtime.h>

// CHECK: inline bool ok(hipError_t e) { return e == hipSuccess; }
// CHECK-NEXT: template <class = void> inline bool ok(hipError_t r) { return r == hipSuccess; }
inline bool ok(cudaError_t e) { return e == cudaSuccess; }
inline bool ok(CUresult r) { return r == CUDA_SUCCESS; }

static const char *api(cudaError_t) { return "runtime"; }
#ifdef CUDA_VERSION
// LOG: :[[#@LINE+2]]:{{.*}} warning: {{.*}} [merged-overload]
// CHECK: template <class = void> static const char *api(hipError_t) { return "driver"; }
static const char *api(CUresult) { return "driver"; }
#endif

// CHECK: bool differ(hipError_t a, hipError_t b) { return api(a) != api<>(b); }
bool differ(cudaError_t a, CUresult b) { return api(a) != api(b); }

// Only one of these is ever compiled.
#ifdef DRIVER
void wait(CUstream) {}
#else
// CHECK: #else
// CHECK-NOT: template
void wait(cudaStream_t) {}
#endif
