// What nvcc lets pass, or CUDA's headers bring in, is spelled out.
// RUN: not hipify --repair %s -o %t.cu 2> %t.log
// RUN: cat %t.cu | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=LOG --implicit-check-not=error: < %t.log
#include <cuda_runtime.h>
// CHECK-DAG: #include <float.h>
// CHECK-DAG: #include <numeric>

float limit(int *a) { return FLT_MAX - std::accumulate(a, a + 2, 0); }

// No standard header has this one.
float other() { return FLT_HUGE; }
// LOG: dialect.cu:[[@LINE-1]]:24: error{{:}} use of undeclared identifier 'FLT_HUGE'

__host__ __device__ int twice(int);
int twice(signed n) { return 2 * n; }
// CHECK: __host__ __device__ int twice(signed n) { return 2 * n; }
template <class T> void scale(T *);
template <class T> __global__ void scale(T *) {}
// CHECK: template <class T> __global__ void scale(T *);

void keep(const void *);
template <class T> struct Base { Base() : count(1) {} T size(T); T count; };
template <class T> struct Derived : Base<T> {
  T use(void *bytes, int n) {
    unsigned grid[] = {n + 1, 2};
    // CHECK: unsigned grid[] = {static_cast<unsigned int>(n + 1), 2};
    keep(bytes + n);
    // CHECK: keep((char *)bytes + n);
    return size(T());
    // CHECK: return this->size(T());
  }
};
int use() { return Derived<int>().use(nullptr, 1); }
