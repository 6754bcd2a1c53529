// HIP's operator matches better than the user's, and no cast can change that in a template.
// RUN: hipify --repair %s 2>&1 > /dev/null | FileCheck %s
__device__ inline double2 operator+(double2 z, double real) { return {z.x + real, z.y}; }

// CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} [hidden-operator]
template <class T> __device__ double2 shift(double2 z, T by) { return z + by; }
__global__ void use(double2 *z) { *z = shift(shift(*z, 1), 1.f); }
