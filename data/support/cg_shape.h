// hipify: off
// The sizes and places of groups that ROCm 6.4 has no members for.
#ifndef HIPIFY_CG_SHAPE_H
#define HIPIFY_CG_SHAPE_H
#include "base.h"
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
#include <hip/hip_cooperative_groups.h>

namespace hipify_detail {
/// The extent in threads of a block, or of the grid.
template <class Group> __device__ dim3 extent(const Group & /*group*/) {
  if (!std::is_same<Group, cooperative_groups::grid_group>::value)
    return {blockDim.x, blockDim.y, blockDim.z};
  return {gridDim.x * blockDim.x, gridDim.y * blockDim.y,
          gridDim.z * blockDim.z};
}
} // namespace hipify_detail

#define HIPIFY_GROUP_SHAPE(name, result)                                       \
  template <class Group>                                                       \
  __device__ inline auto hipify_group_##name(const Group &group) {             \
    static_cast<void>(group);                                                  \
    return (result);                                                           \
  }
#else
#define HIPIFY_GROUP_SHAPE(name, result)                                       \
  template <class Group>                                                       \
  __device__ inline auto hipify_group_##name(const Group &group) {             \
    return group.name();                                                       \
  }
#endif

HIPIFY_GROUP_SHAPE(num_threads, group.size())
HIPIFY_GROUP_SHAPE(dim_threads, hipify_detail::extent(group))
HIPIFY_GROUP_SHAPE(dim_blocks, dim3(gridDim.x, gridDim.y, gridDim.z))
HIPIFY_GROUP_SHAPE(block_index, dim3(blockIdx.x, blockIdx.y, blockIdx.z))
HIPIFY_GROUP_SHAPE(num_blocks, 1ull * gridDim.x * gridDim.y * gridDim.z)
HIPIFY_GROUP_SHAPE(block_rank,
                   blockIdx.x +
                       gridDim.x * (blockIdx.y + 1ull * gridDim.y * blockIdx.z))
}
#endif
#endif
