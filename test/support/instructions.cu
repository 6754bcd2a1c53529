// A full-mask shuffle reduction costs no more than one written for HIP.
// REQUIRES: rocm
// RUN: %hipclang --offload-arch=gfx90a -D__AMDGCN_WAVEFRONT_SIZE=64 -nogpulib -O3 \
// RUN:   --offload-device-only -S -I %root/data/support %s -o %t.s
// RUN: awk '/^[a-z]+:/ { name = $1 } /^\t(v|s|ds)_/ { count[name]++ } /\.Lfunc_end/ { name = "" } \
// RUN:   END { print count["ours:"], count["theirs:"]; \
// RUN:     exit !(count["ours:"] > 10 && count["ours:"] <= count["theirs:"]) }' %t.s

#include "warp.h"

extern "C" __attribute__((used)) __device__ float ours(float sum) {
  for (int step = 16; step > 0; step /= 2)
    sum += hipify_shfl_down_sync(0xffffffff, sum, step);
  return sum;
}

extern "C" __attribute__((used)) __device__ float theirs(float sum) {
  for (int step = 16; step > 0; step /= 2)
    sum += __shfl_down(sum, step, 32);
  return sum;
}
