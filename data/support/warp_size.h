// hipify: off
// The size of a warp, which stays 32 on a 64-lane wavefront. This is C as well.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_WARP_SIZE_H
#define HIPIFY_WARP_SIZE_H

#define HIPIFY_WARP_SIZE 32
#define HIPIFY_LOG_WARP_SIZE 5
#define HIPIFY_WARP_SIZE_FOR(arch) HIPIFY_WARP_SIZE
#define HIPIFY_LOG_WARP_SIZE_FOR(arch) HIPIFY_LOG_WARP_SIZE

/// The size of a warp on a device that reports `lanes`.
#define HIPIFY_WARP_SIZE_OF(lanes)                                             \
  ((lanes) < HIPIFY_WARP_SIZE ? (lanes) : HIPIFY_WARP_SIZE)

/// Turns the lane count that a query stored at `lanes` into the size of a warp,
/// and yields the query's status.
#define HIPIFY_QUERY_WARP_SIZE(lanes, query)                                   \
  ((hipError_t)hipify_cap_warp_size(lanes, query))
static inline int hipify_cap_warp_size(int *lanes, int status) {
  if (status == 0)
    *lanes = HIPIFY_WARP_SIZE_OF(*lanes);
  return status;
}

#endif
