// hipify: off
// __launch_bounds__ with CUDA's second bound: the blocks that are to fit on one
// multiprocessor. HIP wants the wavefronts on each of a compute unit's four
// SIMDs, and no AMD GPU needs more than eight to be busy.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_LAUNCH_BOUNDS_H
#define HIPIFY_LAUNCH_BOUNDS_H

#ifdef __HIP__
#define HIPIFY_LAUNCH_BOUNDS(threads, blocks)                                  \
  __launch_bounds__(threads, ((threads) * (blocks) <= 256 ? 1                  \
                              : (threads) * (blocks) >= 2048                   \
                                  ? 8                                          \
                                  : ((threads) * (blocks) + 255) / 256))
#else
#define HIPIFY_LAUNCH_BOUNDS(threads, blocks) __launch_bounds__(threads, blocks)
#endif

#endif
