// Overloads that clash with HIP's through an alias, a macro or a template.
// RUN: hipify --Werror %s -o %t.cu && cat %t.cu | %check --match-full-lines
// RUN: hipify %t.cu | cmp - %t.cu
// RUN: %if rocm %{ %hipcheck %t.cu %}
typedef float2 Complex;
using Sample = Complex;
typedef float Real;
struct Own {};
// CHECK: HIPIFY_PREFER __device__ Complex operator*(Complex a, Sample b) { return a; }
__device__ Complex operator*(Complex a, Sample b) { return a; }
// CHECK: __device__ void operator*=(Sample &a, Real b) {}
__device__ void operator*=(Sample &a, Real b) {}
// CHECK: __device__ void operator*=(Sample &a, Own b) {}
__device__ void operator*=(Sample &a, Own b) {}

// CHECK: #define ADD(V) HIPIFY_PREFER inline __device__ void operator+=(V &a, V b) {}
#define ADD(V) inline __device__ void operator+=(V &a, V b) {}
ADD(float2)
// CHECK: #define UPDATE(T, op) HIPIFY_PREFER __device__ void operator op##=(T##2 &a, T##2 b) {}
#define UPDATE(T, op) __device__ void operator op##=(T##2 &a, T##2 b) {}
UPDATE(float, -)
// CHECK: #define ADD_OWN(V) inline __device__ void operator+=(V &a, V b) {}
#define ADD_OWN(V) inline __device__ void operator+=(V &a, V b) {}
ADD_OWN(Own)

// CHECK: template <class T> HIPIFY_PREFER __host__ __device__ T min(T a, T b) { return a; }
template <class T> __host__ __device__ T min(T a, T b) { return a; }
// CHECK: template <class T> __device__ T max(const T *a, int n) { return *a; }
template <class T> __device__ T max(const T *a, int n) { return *a; }

__global__ void k(Complex *z, short *s) {
  z[0] = z[1] * z[2], z[0] *= 2.f, z[0] += z[1], z[0] -= z[1];
  s[0] = min(s[0], s[1]);
}
