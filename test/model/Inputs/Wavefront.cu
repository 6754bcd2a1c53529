// wavefront.h at 64 lanes. No recording has that many, so these compare with
// closed forms.
#include "wavefront.h"

using U64 = unsigned long long;

__device__ void expect(const char *What, U64 Got, U64 Expected) {
  if (Got != Expected)
    printf("lane %u: %s is %#llx, not %#llx\n", __lane_id(), What, Got, Expected);
}
#define EXPECT(call, expected) expect(#call, hipify_wave_##call, expected)

__global__ void wavefrontChecks() {
  const unsigned Lane = threadIdx.x % 64;
  const U64 Bit = 1ull << Lane, Odd = 0xaaaaaaaaaaaaaaaa;
  const U64 Side = Lane % 2 ? Odd : ~Odd;
  int Equal = 0;

  EXPECT(laneid(), Lane);
  EXPECT(warp_in_block(), threadIdx.x / 64);
  EXPECT(lanemask_eq(), Bit);
  EXPECT(lanemask_lt(), Bit - 1);
  EXPECT(lanemask_le(), Bit | (Bit - 1));
  EXPECT(lanemask_gt(), -Bit - Bit);
  EXPECT(lanemask_ge(), -Bit);

  EXPECT(shfl(Bit, 50), 1ull << 50);
  EXPECT(shfl_sync(~0u, Lane, 50), 50);
  EXPECT(shfl_up(Lane, 40), Lane < 40 ? Lane : Lane - 40);
  EXPECT(shfl_up_sync(~0u, Lane, 1), Lane < 1 ? Lane : Lane - 1);
  EXPECT(shfl_down(Lane, 40), Lane < 24 ? Lane + 40 : Lane);
  EXPECT(shfl_down_sync(-1, Lane, 1), Lane < 63 ? Lane + 1 : Lane);
  EXPECT(shfl_xor(Lane, 32), Lane ^ 32);
  EXPECT(shfl_xor_sync(~0ull, Lane, 33), Lane ^ 33);

  EXPECT(ballot(Lane % 2), Odd);
  EXPECT(ballot_sync(0xffffffff, Lane % 2), Odd);
  EXPECT(ballot_sync(Side, 1), Side);
  EXPECT(any(Lane == 63), 1);
  EXPECT(any_sync(Side, Lane == 63), Lane % 2);
  EXPECT(all(Lane != 63), 0);
  EXPECT(all_sync(Side, Lane != 62), Lane % 2);
  EXPECT(uni_sync(Side, Lane == 62), Lane % 2);
  EXPECT(match_any_sync(~0u, Lane % 2), Side);
  EXPECT(match_all_sync(Side, Lane == 62, &Equal), Lane % 2 ? Odd : 0);

  EXPECT(reduce_add_sync(~0u, Lane), 63 * 64 / 2);
  EXPECT(reduce_min_sync(Side, 100 - Lane), Lane % 2 ? 37 : 38);
  EXPECT(reduce_max_sync(~0u, Lane), 63);
  EXPECT(reduce_and_sync(Side, Lane), Lane % 2);
  EXPECT(reduce_or_sync(Side, Lane), 62 + Lane % 2);
  EXPECT(reduce_xor_sync(~0u, Lane == 40), 1);
  if (Lane % 2) {
    hipify_wave_syncwarp(Odd);
    EXPECT(activemask(), Odd);
  }
}

int main() {
  wavefrontChecks<<<1, 128>>>();
  return hipDeviceSynchronize() != hipSuccess || puts("done") < 0;
}
