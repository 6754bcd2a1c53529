// Warp functions become those of warp.h, with their arguments as they are.
// RUN: hipify %s | %check --match-full-lines
// CHECK: #define HIPIFY_WARP_H 2

// CHECK: #define SUM(v, d) v += hipify_shfl_down_sync(0xffffffff, v, d)
#define SUM(v, d) v += __shfl_down_sync(0xffffffff, v, d)

__global__ void vote(int *v) {
  // CHECK: unsigned votes = hipify_ballot_sync(hipify_activemask(), v[0]);
  unsigned votes = __ballot_sync(__activemask(), v[0]);
  // CHECK-NEXT: hipify_syncwarp();
  __syncwarp();
  // CHECK-NEXT: v[1] = hipify_popc(votes) + hipify_shfl_xor(v[2], 1, 16);
  v[1] = __popc(votes) + __shfl_xor(v[2], 1, 16);
}
