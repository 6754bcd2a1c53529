// RUN: hipify --Werror %s -o %t.cu && cat %t.cu | %check --match-full-lines
// RUN: hipify %t.cu | cmp - %t.cu
// RUN: %if rocm %{ %hipcheck %t.cu %}
#include <vector>

__global__ void none() {}
__global__ void one(int *p, int n = 1) {}
template <class T, int N> __global__ void fill(T *p) {}
namespace a { namespace b { __global__ void inner(int *p) {} } }
template <class T> struct Table { void (*kernel)(int *, int); };
template <int A, int B> struct Size { static const int value = A * B; };
template <class T> constexpr int bytes = sizeof(T);
template <class T> int blocks(int n) { return n; }

void launch(int *p, int n, cudaStream_t q, void (*f)(int *, int), Table<int> *t) {
  // CHECK: hipLaunchKernelGGL(none, dim3(1), dim3(2), 0, 0);
  none<<<1, 2>>>();
  // CHECK: hipLaunchKernelGGL(one, dim3(1), dim3(2), 64, 0, p);
  one<<<1, 2, 64>>>(p);
  // CHECK: hipLaunchKernelGGL(one, dim3(n >> 3), dim3(n < 9 ? n : 9), 0, q, p, n > 1);
  one <<< n >> 3, n < 9 ? n : 9, 0, q >>> (p, n > 1);
  // CHECK: hipLaunchKernelGGL(one, dim3(n < 4), dim3(n > 2), 0, 0, p);
  one<<<n < 4, n > 2>>>(p);
  // CHECK: hipLaunchKernelGGL(one, dim3(1), dim3(2), 0, hipStreamPerThread, p);
  one << <1, 2, 0, cudaStreamPerThread>> >(p);
  // CHECK: hipLaunchKernelGGL(HIP_KERNEL_NAME(fill<int, (8 >> 1)>), dim3(1, 2), dim3({4, 4}), 0, 0, p);
  fill<int, (8 >> 1)><<<dim3(1, 2), {4, 4}>>>(p);
  // CHECK: hipLaunchKernelGGL(one, dim3(Size<2, 3>::value), dim3(1), (Size<4, 5>::value), 0, p);
  one<<<Size<2, 3>::value, 1, Size<4, 5>::value>>>(p);
  // CHECK: hipLaunchKernelGGL(one, dim3(blocks<std::vector<std::vector<int>>>(n)), dim3(1), bytes<int>, 0, p);
  one<<<blocks<std::vector<std::vector<int>>>(n), 1, bytes<int>>>>(p);
  // CHECK: if (n) hipLaunchKernelGGL(::a::b::inner, dim3(1), dim3(1), 0, 0, p); else hipLaunchKernelGGL(a::b::inner, dim3(2), dim3(1), 0, 0, p);
  if (n) ::a::b::inner<<<1, 1>>>(p); else a::b::inner<<<2, 1>>>(p);
  // CHECK: if (n) hipLaunchKernelGGL((*f), dim3(1), dim3(1), 0, 0, p, 1);
  if (n) (*f)<<<1, 1>>>(p, 1);
  // CHECK: hipLaunchKernelGGL(t[n].kernel, dim3(1), dim3(1), 0, 0, p, 1);
  t[n].kernel<<<1, 1>>>(p, 1);
  switch (n) {
  // CHECK: case 1: hipLaunchKernelGGL(none, dim3(1), dim3(1), 0, 0); break;
  case 1: none<<<1, 1>>>(); break;
  }
  // CHECK: auto later = [=] { hipLaunchKernelGGL(one, dim3(1), dim3(1), 0, 0, p); };
  auto later = [=] { one<<<1, 1>>>(p); };
  // CHECK:      hipLaunchKernelGGL(one,
  // CHECK-NEXT: dim3(n), // blocks
  // CHECK-NEXT: dim3(32), 0, 0, /* threads */
  // CHECK-NEXT: p);
  one
      <<<n, // blocks
         32 /* threads */>>>(
          p);
}
