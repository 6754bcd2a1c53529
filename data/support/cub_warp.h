// hipify: off
// CUB's questions about the caller's warp. hipCUB answers them for a whole
// wavefront.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_CUB_WARP_H
#define HIPIFY_CUB_WARP_H
#include "warp.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
namespace hipcub {
using ::hipify_laneid;
using ::hipify_lanemask_ge;
using ::hipify_lanemask_gt;
using ::hipify_lanemask_le;
using ::hipify_lanemask_lt;
using ::hipify_warp_in_block;

HIPIFY_DEVICE int hipify_warp_any(int vote, unsigned mask) {
  return hipify_any_sync(mask, vote);
}
HIPIFY_DEVICE int hipify_warp_all(int vote, unsigned mask) {
  return hipify_all_sync(mask, vote);
}
HIPIFY_DEVICE int hipify_warp_ballot(int vote, unsigned mask) {
  return hipify_ballot_sync(mask, vote);
}
} // namespace hipcub
}
#endif
#endif
