// HIP code stays, even with a name that HIP lacks, which is still reported.
// RUN: hipify %s 2> %t | cmp - %s
// RUN: FileCheck %s --implicit-check-not=warning < %t
#include <hip/hip_runtime.h>
#include <hipcub/hipcub.hpp>
namespace cub = hipcub;
__global__ void k(int *p) { *p = __shfl_down(*p, warpSize / 2) + cub::LaneId(); }
void f(int *p) { k<<<1, 64>>>(p); }
// CHECK: :[[#@LINE+1]]:1: warning: {{.*}} [unsupported-name]
cudaGraphConditionalHandle left;
