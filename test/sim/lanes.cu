// A wavefront runs in step, and cross-lane instructions read the lanes that AMD's guides name.
// RUN: %hiprun %s | FileCheck %s --implicit-check-not=FAIL
// RUN: %hiprun32 %s | FileCheck %s --implicit-check-not=FAIL
// CHECK: done
#include "Inputs/check.h"

#define DPP(control, rows, banks, zero) __builtin_amdgcn_update_dpp(-1, lane, control, rows, banks, zero)

__global__ void lanes() {
  const int lane = __lane_id(), inRow = lane % 16;
  const unsigned long long all = ~0ull >> (64 - warpSize);
  EXPECT(lane == threadIdx.x % warpSize);

  // With no barrier, this sum is right only if each step is taken by all lanes at once.
  __shared__ volatile int sums[128];
  sums[threadIdx.x] = 1;
  for (int step = 1; step < warpSize; step *= 2)
    sums[threadIdx.x] = sums[threadIdx.x] + sums[threadIdx.x ^ step];
  EXPECT(sums[threadIdx.x] == warpSize);

  if (lane % 2) {
    EXPECT(__ballot(1) == (all & 0xaaaaaaaaaaaaaaaa));
    EXPECT(__builtin_amdgcn_readfirstlane(lane) == 1);
    EXPECT(__builtin_amdgcn_ds_bpermute(4 * (lane - 1), lane + 7) == 0); // An inactive lane.
    EXPECT(DPP(0x111, 15, 15, false) == -1);
  }
  for (int round = 0; round <= lane; ++round)
    EXPECT(__ballot(1) == (all << round & all));
  EXPECT(__ballot(1) == all);

  EXPECT(DPP(0x1b, 15, 15, false) == (lane ^ 3));
  EXPECT(DPP(0x102, 15, 15, true) == (inRow < 14 ? lane + 2 : 0));
  EXPECT(DPP(0x112, 15, 15, false) == (inRow > 1 ? lane - 2 : -1));
  EXPECT(DPP(0x121, 15, 15, false) == (inRow ? lane - 1 : lane + 15));
  EXPECT(DPP(0x140, 1, 2, false) == (lane / 4 == 1 ? 15 - lane : -1));
  EXPECT(__builtin_amdgcn_ds_swizzle(lane, 0x141f) == (lane ^ 5));
  EXPECT(__builtin_amdgcn_ds_permute(4 * (lane + 1), lane) == (lane + warpSize - 1) % warpSize);
  EXPECT(__builtin_amdgcn_readlane(lane * 3, 5) == 15);
#if __GFX9__
  EXPECT(DPP(0x142, 10, 15, false) == (lane & 16 ? lane - inRow - 1 : -1));
  EXPECT(DPP(0x143, 12, 15, false) == (lane > 31 ? 31 : -1));
  EXPECT(DPP(0x138, 15, 15, false) == lane - 1);
#elif __GFX11__
  EXPECT(__builtin_amdgcn_permlanex16(0, lane, 0x76543210, 0xfedcba98, false, false) == (lane ^ 16));
  EXPECT(DPP(0x163, 15, 15, false) == (lane ^ 3));
#endif
}

template <class T, int N> using Vector = T __attribute__((ext_vector_type(N)));
__device__ int a(int row, int k) { return (row * 3 + k * 5) % 7 - 3; }
__device__ int b(int k, int column) { return (k * 2 + column * 7) % 11 - 5; }
__device__ int product(int row, int column, int depth) {
  int sum = 0;
  for (int k = 0; k < depth; ++k)
    sum += a(row, k) * b(k, column);
  return sum;
}

__global__ void matrices() {
  const int lane = __lane_id(), line = lane % 16, part = lane / 16;
#if __gfx942__
  Vector<_Float16, 4> left, right;
  for (int i = 0; i < 4; ++i)
    left[i] = a(line, 4 * part + i), right[i] = b(4 * part + i, line);
  const auto small = __builtin_amdgcn_mfma_f32_16x16x16f16(left, right, Vector<float, 4>(1), 0, 0, 0);
  for (int i = 0; i < 4; ++i)
    EXPECT(small[i] == product(4 * part + i, line, 16) + 1);
  const auto large = __builtin_amdgcn_mfma_f32_32x32x2f32(a(lane % 32, lane / 32), b(lane / 32, lane % 32),
                                                          Vector<float, 16>(0), 0, 0, 0);
  for (int i = 0; i < 16; ++i)
    EXPECT(large[i] == product(i / 4 * 8 + lane / 32 * 4 + i % 4, lane % 32, 2));
  const auto wide = __builtin_amdgcn_mfma_f64_16x16x4f64(a(line, part), b(part, line), Vector<double, 4>(0), 0, 0, 0);
  for (int i = 0; i < 4; ++i)
    EXPECT(wide[i] == product(4 * i + part, line, 4));
#elif __GFX11__
  Vector<_Float16, 16> left, right;
  for (int k = 0; k < 16; ++k)
    left[k] = a(line, k), right[k] = b(k, line);
  const auto sums = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(left, right, Vector<float, 8>(1));
  for (int i = 0; i < 8; ++i)
    EXPECT(sums[i] == product(2 * i + part, line, 16) + 1);
#endif
}

int main() {
  lanes<<<1, 128>>>();
  matrices<<<1, 64>>>();
  return done();
}
