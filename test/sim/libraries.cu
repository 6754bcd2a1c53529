// Programs with hipCUB and rocThrust run.
// RUN: %hiprun %s | FileCheck %s --implicit-check-not=FAIL
// CHECK: done
#include "Inputs/check.h"
#include <hipcub/block/block_radix_sort.hpp>
#include <hipcub/block/block_scan.hpp>
#include <thrust/device_vector.h>
#include <thrust/scan.h>

__global__ void blocks() {
  int sum, key[1] = {int(threadIdx.x * 37 % 256)};
  hipcub::BlockScan<int, 256>().InclusiveSum(int(threadIdx.x), sum);
  EXPECT(sum == threadIdx.x * (threadIdx.x + 1) / 2);
  hipcub::BlockRadixSort<int, 256, 1>().Sort(key);
  EXPECT(key[0] == threadIdx.x);
}

int main() {
  blocks<<<1, 256>>>();
  thrust::device_vector<long> values(50000, 3);
  thrust::inclusive_scan(values.begin(), values.end(), values.begin());
  EXPECT(values[49999] == 150000);
  return done();
}
