//===- AllCases.h - The kernel, and the cases for the host ------*- C++ -*-===//

#ifndef HIPIFY_TEST_MODEL_ALLCASES_H
#define HIPIFY_TEST_MODEL_ALLCASES_H

#include "LaneCases.h"
#include "ThreadCases.h"
#include "host_math.h"

/// The block is two-dimensional, so that a lane is not threadIdx.x modulo 32.
constexpr unsigned BlockWidth = 24;
/// One block of this grid runs the cases.
constexpr unsigned GridShape[] = {3, 4, 2};

__global__ void allCases(Recording *Out) {
  if (blockIdx.x != 1 || blockIdx.y != 2 || blockIdx.z != 1)
    return;
  for (unsigned Round = 0; Round < Rounds; ++Round) {
    Thread T(*Out, Round);
#ifdef ONLY_WARP_CASES
    if (Round < LaneRounds)
      warpCases(T);
#else
    integerCases(T);
    floatCases(T);
    doubleCases(T);
    conversionCases(T);
    halfCases<__half, __half2>(T);
    halfCases<BFloat, BFloat2>(T);
    memoryCases(T);
    if (Round < LaneRounds) {
      hipify_syncwarp();
      warpCases(T);
      groupCases(T);
    }
#endif
  }
}

/// These end the kernel, so all that a case can show is that they do.
__global__ void trapCase() { hipify_trap(); }
__global__ void breakpointCase() { hipify_brkpt(); }

/// Host libraries differ in the last bits, so six digits are compared.
#define HOST_CASE(...)                                                         \
  std::printf("%.6g " #__VA_ARGS__ "\n", static_cast<double>(__VA_ARGS__))

inline void hostCases() {
  int Lanes[] = {64, 32, 64};
  HOST_CASE(hipify_cap_warp_size(&Lanes[0], 0) + Lanes[0]);
  HOST_CASE(hipify_cap_warp_size(&Lanes[1], 0) + Lanes[1]);
  HOST_CASE(hipify_cap_warp_size(&Lanes[2], 1) + Lanes[2]);
  HOST_CASE(max(0.25f, 0.75f));
  HOST_CASE(min(NAN, 0.5));
  HOST_CASE(max(-1, 2u));
  HOST_CASE(isfinite(1e38f * Lanes[0]));
  HOST_CASE(rsqrt(3.0) + rsqrtf(5) + sizeof rsqrt(1.0f));
  HOST_CASE(rcbrt(-3.0) + rcbrtf(5));
  HOST_CASE(sinpi(-7.3) + sinpif(0.1f));
  HOST_CASE(sinpi(1e6));
  HOST_CASE(cospi(2.7) + cospif(-0.1f));
  HOST_CASE(cospi(1.5));
  HOST_CASE(normcdf(-1.5) + normcdff(0.25f));
}

#endif
