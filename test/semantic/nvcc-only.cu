// What nvcc accepts and Clang does not, where the fix needs types.
// RUN: hipify --repair %s -o %t.cu 2> %t.log
// RUN: cat %t.cu | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=LOG --implicit-check-not=warning: < %t.log
#include <array>

// CHECK: struct View { int *p; __host__ __device__ int &operator[](int i) const { return p[i]; } };
struct View { int *p; __device__ int &operator[](int i) const { return p[i]; } };
// CHECK: struct Lane { __host__ __device__ int operator[](int) const {
// CHECK-NEXT: #ifdef __HIP_DEVICE_COMPILE__
struct Lane { __device__ int operator[](int) const { return __popc(threadIdx.x); } };
template <class V> __host__ __device__ int first(V v) { return v[0]; }
int either(bool host, View v, int *p) { return host ? first(p) : first(v) + first(Lane()); }

template <class T> __host__ __device__ T lowest();
// CHECK: template <> __host__ __device__ inline float lowest<float>() { return -1e30f; }
template <> __device__ inline float lowest<float>() { return -1e30f; }

__device__ void clampByte(signed char &v) { v = v < 0 ? 0 : v; }
__global__ void mixed(int *p, char4 v, int mode) {
  // LOG: :[[#@LINE+2]]:{{.*}} note: {{.*}} chained {{.*}} [repaired]
  // CHECK: if ((0 < mode) <= 10) clampByte((signed char &)v.x);
  if (0 < mode <= 10) clampByte(v.x);
  // CHECK: signed char *rest = (signed char *)&v.y;
  signed char *rest = &v.y;
  // CHECK: p[2] = hipify_at(all, mode) + hipify_at(all, 0);
  std::array<int, 2> all{1, *rest};
  p[2] = all.at(mode) + all.at(0);
}

__global__ void jumps(int *p, int mode) {
  switch (mode) {
  case 0:
    // CHECK: { int doubled = 2 * p[0];
    // CHECK-NEXT: const int next = doubled + 1;
    // CHECK-NEXT: p[1] = next; }
    int doubled = 2 * p[0];
    const int next = doubled + 1;
    p[1] = next;
  case 1:
    // CHECK: int kept; kept = p[0];
    int kept = p[0];
    p[1] = kept;
  case 2:
    kept = 3;
    p[1] = kept;
  }
}

template <int N> __global__ void fill(int *p) { p[threadIdx.x] = N; }
template <int W> struct Shape { static const int width = W; };
template <int W> struct Painter : Shape<W> {
  // CHECK: void paint(int *p) { hipLaunchKernelGGL(HIP_KERNEL_NAME(fill<Painter::width>), dim3(1), dim3(4), 0, 0, p); }
  void paint(int *p) { fill<this->width><<<1, 4>>>(p); }
  // CHECK: int kind(int n) { switch (n) { case Painter::width: return 1; } return 0; }
  int kind(int n) { switch (n) { case this->width: return 1; } return 0; }
};
template struct Painter<3>;

struct Table {
  // CHECK: int size();
  int Table::size();
};
struct Cursor {
  const Table &table;
  // LOG: :[[#@LINE+1]]:{{.*}} warning: {{.*}} dangles {{.*}} [undefined-behaviour]
  __device__ Cursor() : table(Table()) {}
};
