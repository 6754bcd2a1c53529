// RUN: hipify %s 2>&1 >/dev/null | FileCheck %s --implicit-check-not=warning:
#include <cooperative_groups.h>
namespace cg = cooperative_groups;

__device__ void split(const cg::thread_block_tile<32> &given) {
  auto block = cg::this_thread_block();
  auto warp = cg::tiled_partition<32>(block);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: ROCm 6.4 cannot split a tile {{.*}} [unsupported-call]
  auto eight = cg::tiled_partition<8>(warp);
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} [unsupported-call]
  auto four = cg::tiled_partition<4>(given);
  auto any = cg::tiled_partition(warp, 4);
}
