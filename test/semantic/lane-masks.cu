// With native warps a ballot has 64 bits.
// RUN: hipify --repair --warp=native %s -o %t.cu 2> %t.log
// RUN: cat %t.cu | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=LOG < %t.log
// HIP's own functions take only masks of 64 bits.
// RUN: hipify --repair --warp=native --no-support %s | %check --check-prefix=OWN
// OWN: unsigned long long votes = __ballot_sync(~0ull, out[0]);
// OWN: out[1] = __popcll(votes) + __shfl_sync(votes, 1, 0);
// OWN: out[2] = __ffsll(__activemask());
// With warps of 32 lanes the masks are right as they are.
// RUN: hipify --repair %s | %check --check-prefix=KEPT

__global__ void vote(int *out, unsigned *bits) {
  unsigned votes = __ballot_sync(0xffffffff, out[0]);
  if (votes)
    out[1] = __popc(votes) + __shfl_sync(votes, 1, 0);
  // CHECK: unsigned long long votes = hipify_wave_ballot_sync({{.*}}, out[0]);
  // CHECK: out[1] = hipify_popcll(votes) + hipify_wave_shfl_sync(votes, 1, 0);
  // KEPT: unsigned votes =
  // KEPT: popc(votes)
  out[2] = __ffs(__activemask());
  // CHECK: out[2] = hipify_ffsll(hipify_wave_activemask());

  // Widening this one would leave the shift wrong for the upper lanes.
  unsigned active = __activemask();
  bits[0] = active & (1u << threadIdx.x);
  // CHECK: unsigned active = hipify_wave_activemask();
  // LOG: lane-masks.cu:[[@LINE-3]]:21: warning: {{.*}} [narrow-lane-mask]
}
