// What CUDA or nvcc converts by itself is spelled out.
// RUN: not hipify --repair %s -o %t.cu 2> %t.log
// RUN: cat %t.cu | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=LOG --implicit-check-not=error: < %t.log

__device__ dim3 extent();
__device__ void visit(uint3);
void keep(const void *);

__global__ void extents(uint3 u, dim3 d, int3 signs) {
  uint3 thread = threadIdx;
  // CHECK: uint3 thread = make_uint3(threadIdx.x, threadIdx.y, threadIdx.z);
  d = u;
  // CHECK: d = dim3(u.x, u.y, u.z);
  visit(extent());
  // CHECK: visit([](dim3 v) { return make_uint3(v.x, v.y, v.z); }(extent()));
  dim3 block = blockDim;
  // CHECK: dim3 block = blockDim;

  // CUDA has no such conversion either.
  d = signs;
  // CHECK: d = signs;
  // LOG: conversions.cu:[[@LINE-2]]:5: error{{:}} no viable overloaded '='
}

template <class T> struct Base { T size(T); Base() : count(1) {} T count; };
template <class T> struct Derived : Base<T> {
  T dialect(void *bytes, int n) {
    dim3 grid{n + 1, 2};
    // CHECK: dim3 grid{static_cast<uint32_t>(n + 1), 2};
    keep(bytes + n);
    // CHECK: keep((char *)bytes + n);
    return size(T());
    // CHECK: return this->size(T());
  }
};
int use() { return Derived<int>().dialect(nullptr, 1); }
