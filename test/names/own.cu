// Names that the user declares are neither renamed nor reported.
// RUN: hipify --Werror %s | %check --match-full-lines
// CHECK: struct cuComplex { float r, i; };
struct cuComplex { float r, i; };
// CHECK: cuComplex square(cuComplex z);
cuComplex square(cuComplex z);
// CHECK: enum Mode { cudaGraphCondTypeIf, other };
enum Mode { cudaGraphCondTypeIf, other };

struct Pool {
  // CHECK: void cudaFree(int slot) { ::hipFree(slots[slot]); }
  void cudaFree(int slot) { ::cudaFree(slots[slot]); }
  void clear();
  void *slots[4];
};
// CHECK: void Pool::clear() { cudaFree(0); }
void Pool::clear() { cudaFree(0); }

namespace safe {
// CHECK: inline bool cudaMalloc(void **p) { return !::hipMalloc(p, 1); }
inline bool cudaMalloc(void **p) { return !::cudaMalloc(p, 1); }
} // namespace safe

// An overload is told from CUDA's by its number of arguments.
// CHECK: static void cudaMemset(int *p) { hipMemset(p, 0, 4); }
static void cudaMemset(int *p) { cudaMemset(p, 0, 4); }

// CHECK: #define APPLY(cudaFree, p) cudaFree(p)
#define APPLY(cudaFree, p) cudaFree(p)

// CHECK: #define cudaMemcpy(...) check(hipMemcpy(__VA_ARGS__))
#define cudaMemcpy(...) check(cudaMemcpy(__VA_ARGS__))

void use(Pool *pool, void *p, int flags) {
  // CHECK: pool->cudaFree(1), hipFree(p);
  pool->cudaFree(1), cudaFree(p);
  // CHECK: safe::cudaMalloc(&p), hipMalloc(&p, 8);
  safe::cudaMalloc(&p), cudaMalloc(&p, 8);
  // CHECK: cudaMemset(&flags), hipMemset(p, 0, 8);
  cudaMemset(&flags), cudaMemset(p, 0, 8);
  {
    // CHECK: hipError_t cudaError = hipGetLastError();
    cudaError_t cudaError = cudaGetLastError();
    // CHECK: if (cudaError || (flags & hipEventDisableTiming)) return;
    if (cudaError || (flags & cudaEventDisableTiming)) return;
  }
  // CHECK: hipError_t status;
  cudaError status;
}
