// One value in braces is a number or a vector. Its type decides, wherever that is declared.
// RUN: hipify %s 2> %t.log | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=LOG --implicit-check-not=warning: < %t.log
// RUN: hipify --rocm-version=7 --Werror %s > /dev/null
// RUN: %if rocm %{ hipify --repair --rocm-path %rocm --Werror %s | %check --check-prefix=REPAIRED %}
struct Body {
  // CHECK: __device__ Body(float m) : place{m, 0, 0, 0}, mass(m) {}
  __device__ Body(float m) : place{m}, mass(m) {}
  float4 place;
  float mass;
};

__device__ float2 known(const float *p, Body *b) {
  // CHECK: float4 a{p[0], 0, 0, 0}, c{b->place}, d{sqrtf(b->place.x), 0, 0, 0};
  float4 a{p[0]}, c{b->place}, d{sqrtf(b->place.x)};
  // CHECK: b[1].place = {b->mass, 0, 0, 0};
  b[1].place = {b->mass};
  // CHECK: return {a.x + c.y + d.z, 0};
  return {a.x + c.y + d.z};
}

template <class Number, class Vector> __device__ float unknown(Number n, Vector v) {
  // LOG: :[[#@LINE+2]]:{{.*}} warning: {{.*}} [vector-one-value]
  // REPAIRED: float4 first{n, 0, 0, 0};
  float4 first{n};
  // LOG: :[[#@LINE+2]]:{{.*}} warning: {{.*}} [vector-one-value]
  // REPAIRED: float4 copy{v};
  float4 copy{v};
  return first.y + copy.y;
}
__global__ void use(float *p) { *p = unknown(1.f, float4{}); }
