// Definitions for two CUDA types that are one type in HIP.
// RUN: not hipify --repair %s -o %t.cu 2> %t.log
// RUN: cat %t.cu | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=LOG --implicit-check-not=warning: --implicit-check-not=error: < %t.log
#include <cuda.h>
#include <cuda_runtime.h>

inline bool ok(cudaError_t e) { return e == cudaSuccess; }
inline bool ok(CUresult r) { return r == CUDA_SUCCESS; }
// CHECK: inline bool ok(hipError_t e) { return e == hipSuccess; }
// CHECK-NEXT: template <class = void> inline bool ok(hipError_t r) { return r == hipSuccess; }

const char *api(cudaError_t) { return "runtime"; }
const char *api(CUresult) { return "driver"; }

template <class T> struct Success;
template <> struct Success<cudaError_t> { static const int value = 0; };
template <> struct Success<CUresult> { static const int value = 0; };
// CHECK: template <> struct Success<hipError_t> { static const int value = 0; };
// CHECK-NEXT: #if 0 {{.*}}
// CHECK-NEXT: template <> struct Success<hipError_t> { static const int value = 0; };
// CHECK-NEXT: #endif

struct Status {
  Status(cudaError_t e) : code{e} {}
  Status(CUresult e) : code{e} {}
  // CHECK: template <class = void> Status(hipError_t e) : code{e} {}
  int code;
};

// CHECK: bool start() { return ok(hipInit(0)) && Status(hipInit(0)).code == *api<>(hipInit(0)); }
bool start() { return ok(cuInit(0)) && Status(cuInit(0)).code == *api(cuInit(0)); }

// These two were the same in CUDA too: the mistake is the user's.
int twice(cudaError_t a) { return 1; }
int twice(cudaError_t b) { return 2; }
// CHECK: int twice(hipError_t b) { return 2; }
// LOG: merged-overloads.cu:[[@LINE-2]]:5: error{{:}} redefinition of 'twice'
