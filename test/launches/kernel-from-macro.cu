// A kernel that reaches the launch as a macro brings its commas along.
// RUN: hipify --Werror %s -o %t.cu && cat %t.cu | %check --match-full-lines
// RUN: %if rocm %{ %hipcheck %t.cu %}
template <class T, int N> __global__ void fill() {}
__global__ void plain() {}
#define FILL fill<int, 4>
// CHECK: #define RUN_ANY(k) hipLaunchKernelGGL(HIP_KERNEL_NAME(k), dim3(1), dim3(1), 0, 0)
#define RUN_ANY(k) k<<<1, 1>>>()
// CHECK: #define RUN_PLAIN(k) hipLaunchKernelGGL(k, dim3(1), dim3(1), 0, 0)
#define RUN_PLAIN(k) k<<<1, 1>>>()
void run() {
  RUN_ANY(FILL);
  RUN_PLAIN(plain);
}
