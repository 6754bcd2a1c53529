// An operator gives way to HIP's only if it provably does the same.
// RUN: hipify --repair %s -o %t.cu
// RUN: cat %t.cu | %check --match-full-lines
// A second run changes nothing.
// RUN: hipify --repair %t.cu | diff %t.cu -
// In this spelling, the token pass leaves the operators unmarked.
#define BOTH __attribute__((host, device))

BOTH float2 operator*(float2 a, float2 b) { return make_float2(a.x * b.x, b.y * a.y); }
// CHECK: #ifndef __HIP_PLATFORM_AMD__
// CHECK-NEXT: BOTH float2 operator*(float2 a, float2 b) {{.*}}
// CHECK-NEXT: #endif

BOTH void operator-=(int3 &a, int3 b) { a.x -= b.x; a.y = a.y - b.y; a.z -= b.z; }
// CHECK: #ifndef __HIP_PLATFORM_AMD__
// CHECK-NEXT: BOTH void operator-=(int3 &a, int3 b) {{.*}}
// CHECK-NEXT: #endif

// The complex product, and a sum that leaves w alone.
BOTH double2 operator*(double2 a, double2 b) { return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x}; }
// CHECK: HIPIFY_PREFER BOTH double2 operator*(double2 a, double2 b) {{.*}}
BOTH void operator+=(float4 &a, float4 b) { a.x += b.x; a.y += b.y; a.z += b.z; }
// CHECK: HIPIFY_PREFER BOTH void operator+=(float4 &a, float4 b) {{.*}}

// These two clash with nothing, but HIP's would take `z + 1` and `v + 1`.
BOTH double2 operator+(double2 a, double b) { return make_double2(a.x + b, a.y); }
BOTH float2 operator+(float2 a, float b) { float2 r; r.x = a.x + b; r.y = a.y + b; return r; }
// CHECK: BOTH double2 operator+(double2 a, double b) {{.*}}
// CHECK-NEXT: BOTH float2 operator+(float2 a, float b) {{.*}}

// The token pass marks these two. HIP's operator takes `u *= 2`, and fails
// because it then calls the first.
inline __device__ void operator*=(float3 &a, float3 b) { a.x *= b.x; a.y *= b.y; a.z *= b.z; }
inline __device__ void operator*=(float3 &a, float b) { a.x *= b; a.y *= b; a.z *= b; }
__device__ void scale(float3 &u) { u *= 2; }
// CHECK: __device__ void scale(float3 &u) { u *= (float)2; }

__global__ void use(float2 v, int3 n, double2 z, float4 p) {
  v = v * v;
  n -= n;
  z = z * z;
  p += p;
  z = z + 1;
  v = v + 1;
  // CHECK: z = z + (double)1;
  // CHECK-NEXT: v = v + 1;
}
