// The user's overload of a shuffle, with a mask of 64 bits, calls CUDA's.
// RUN: hipify %s > %t.hip && hipify --warp=native %s > %t.native.hip
// RUN: %if rocm %{ %hipcheck %t.hip && %hipcheck %t.native.hip %}
// RUN: cat %t.native.hip | %check

struct Real {
  float value;
  __device__ Real(float value) : value(value) {}
};

__device__ Real __shfl_up_sync(unsigned long long mask, Real real, unsigned delta) {
  // CHECK: return hipify_wave_shfl_up_sync(mask, real.value, delta);
  return __shfl_up_sync(mask, real.value, delta);
}
