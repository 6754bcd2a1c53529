// RUN: hipify --Werror %s -o %t.cu && cat %t.cu | %check --match-full-lines
// RUN: %if rocm %{ %hipcheck %t.cu %}
struct Twice {
  // CHECK: int __device__ operator()(int v) const { return 2 * v; }
  int operator() __device__(int v) const { return 2 * v; }
  // CHECK: int __host__ __device__ operator[](int v) const;
  int operator[] __host__ __device__ (int v) const;
  template <class T> __device__ T get(T v) const { return v; }
};

template <class T> __device__ int use(T t) {
  // CHECK: return t.get(1) + t.template get<int>(2) + [] __device__ (int v) { return v; }(3);
  return t.template get(1) + t.template get<int>(2) + [] __device__ (int v) { return v; }(3);
}
__global__ void run(int *p) { *p = use(Twice()); }
