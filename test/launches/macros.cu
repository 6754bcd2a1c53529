// RUN: hipify --Werror %s -o %t.cu && cat %t.cu | %check --match-full-lines
// RUN: %if rocm %{ %hipcheck %t.cu %}
__global__ void step_up(int *p) {}
template <int A, int B> __global__ void pair(int *p) {}

// CHECK:      #define RUN(kernel, n, ...) \
// CHECK-NEXT: hipLaunchKernelGGL(kernel, dim3(n), dim3(64), 0, 0, \
// CHECK-NEXT: __VA_ARGS__)
#define RUN(kernel, n, ...) \
  kernel<<<n, 64>>> \
(__VA_ARGS__)
// CHECK: #define STEP(way) hipLaunchKernelGGL(step_##way, dim3(1), dim3(1), 0, 0, p);
#define STEP(way) step_##way<<<1, 1>>>(p);
// CHECK: #define ANY(...) do { hipLaunchKernelGGL(HIP_KERNEL_NAME(__VA_ARGS__), dim3(1), dim3(1), 0, 0, p); } while (0)
#define ANY(...) do { __VA_ARGS__<<<1, 1>>>(p); } while (0)

void launch(int *p) {
  RUN(step_up, 2, p);
  STEP(up)
  ANY(pair<1, 2>);
}
