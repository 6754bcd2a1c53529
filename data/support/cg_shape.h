// hipify: off
// The sizes and places of groups that ROCm 6.4 has no members for.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_CG_SHAPE_H
#define HIPIFY_CG_SHAPE_H
#include "base.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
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

#define HIPIFY_GROUP_SHAPE(name, member, result)                               \
  template <class Group> __device__ inline auto name(const Group &group) {     \
    static_cast<void>(group);                                                  \
    return (result);                                                           \
  }
#else
#define HIPIFY_GROUP_SHAPE(name, member, result)                               \
  template <class Group> __device__ inline auto name(const Group &group) {     \
    return group.member();                                                     \
  }
#endif

HIPIFY_GROUP_SHAPE(hipify_group_num_threads, num_threads, group.size())
HIPIFY_GROUP_SHAPE(hipify_group_dim_threads, dim_threads,
                   hipify_detail::extent(group))
HIPIFY_GROUP_SHAPE(hipify_group_dim_blocks, dim_blocks,
                   dim3(gridDim.x, gridDim.y, gridDim.z))
HIPIFY_GROUP_SHAPE(hipify_group_block_index, block_index,
                   dim3(blockIdx.x, blockIdx.y, blockIdx.z))
HIPIFY_GROUP_SHAPE(hipify_group_num_blocks, num_blocks,
                   1ull * gridDim.x * gridDim.y * gridDim.z)
HIPIFY_GROUP_SHAPE(hipify_group_block_rank, block_rank,
                   blockIdx.x +
                       gridDim.x * (blockIdx.y + 1ull * gridDim.y * blockIdx.z))
}
#endif
#endif
