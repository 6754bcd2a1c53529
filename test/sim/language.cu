// Kernels compute what the host computes, and the language's features work.
// REQUIRES: rocm-6 || rocm-7
// RUN: %hiprun %s | FileCheck %s --implicit-check-not=FAIL
// RUN: %hiprun32 -O0 %s | FileCheck %s --implicit-check-not=FAIL
#include "Inputs/check.h"
#include <cmath>
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

using U64 = unsigned long long;

// Branches, nested loops that lanes leave at different times, and all widths.
__host__ __device__ U64 churn(U64 seed) {
  U64 sum = seed;
  signed char bytes[16];
  for (int i = 0; i < 16; ++i)
    bytes[i] = (seed = seed * 6364136223846793005ull + 1) >> 40;
  for (unsigned i = 0; i < seed % 23; ++i) {
    const short small = bytes[(sum + i) % 16] * 300;
    const int word = seed >> i;
    switch ((sum >> 3) % 6) {
    case 0: sum += small / 7 + word % (small | 1); break;
    case 1: sum ^= (unsigned __int128)sum * seed >> 61; continue;
    case 2: sum += __builtin_popcountll(sum) + __builtin_clz(word | 1); break;
    case 3: sum = sum << 13 | sum >> 51; break;
    case 4: sum += (long long)(word * 1024.0) / (small | 1) + (int)(float)small; break;
    default:
      while (sum % 5 && ++sum % 64)
        if (sum % 61 == 0)
          goto out;
    }
    sum += __builtin_bswap32(word) + (word >> (i & 31)) + (unsigned)word / (i + 1);
  }
out:
  return sum;
}
__global__ void churnAll(U64 *out) { out[threadIdx.x] = churn(threadIdx.x); }

__global__ void mathematics(double *out, double x) {
  out[0] = sin(x * 1e22), out[1] = exp(x), out[2] = pow(x, 7.5), out[3] = log(x);
  out[4] = sinf(x), out[5] = erff(x), out[6] = powf(x, -3.3f), out[7] = cbrt(x);
  const float third = x / 4.5, three = x * 2;
  EXPECT(third * three - 1 == 0x1p-25f); // Fused, or it would be 0.
  EXPECT(__half2float(__hmul(__float2half(third), __float2half(3.25f))) == 1.0830078125f);
  EXPECT(__bfloat162float(__float2bfloat16(third)) == 0.333984375f);
}

struct Shape {
  __device__ virtual int area() const = 0;
};
struct Square : Shape {
  __device__ int area() const override { return side * side; }
  int side;
};
__device__ __noinline__ int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
__device__ int twice(int n) { return 2 * n; }
__device__ int (*table[])(int) = {fibonacci, twice};
__constant__ int scale[2];
__managed__ int total = 5;
struct Record { char tag; double weight; int counts[5]; };

__global__ void features(Record record) {
  extern __shared__ int reversed[];
  const int id = threadIdx.x;
  reversed[blockDim.x - 1 - id] = id;
  __syncthreads();
  EXPECT(reversed[id] == 99 - id);
  EXPECT(__syncthreads_count(id % 4 == 0) == 25);
  EXPECT(table[id % 2](10 + id % 2) == (id % 2 ? 22 : 55));
  atomicAdd(&total, record.counts[id % 5] * scale[1]);
  if (id < 3) {
    Square *square = new Square;
    square->side = id + 2;
    Shape *volatile shape = square;
    EXPECT(shape->area() == (id + 2) * (id + 2));
    delete square;
  }
  if (id == 70 && blockIdx.y == 1)
    printf("%c %5.2f %s %*d %lld%%\n", record.tag, record.weight, "text", 4, -id, 1ll << 40);
}
// CHECK: x  2.50 text  -70 1099511627776%
// CHECK: done

int main() {
  U64 *sums = managed<U64>(200);
  churnAll<<<1, 200>>>(sums);
  double *out = managed<double>(8);
  mathematics<<<1, 1>>>(out, 1.5);
  const int scales[] = {0, 3};
  EXPECT(hipMemcpyToSymbol(HIP_SYMBOL(scale), scales, sizeof scales) == hipSuccess);
  features<<<dim3(1, 2), 100, 400>>>({'x', 2.5, {1, 2, 3, 4, 5}});
  EXPECT(hipDeviceSynchronize() == hipSuccess);

  for (int i = 0; i < 200; ++i)
    EXPECT(sums[i] == churn(i));
  const double wanted[] = {sin(1.5e22), exp(1.5), pow(1.5, 7.5), log(1.5),
                           sin(1.5),    erf(1.5), pow(1.5, -3.3f), cbrt(1.5)};
  for (int i = 0; i < 8; ++i)
    EXPECT(fabs(out[i] / wanted[i] - 1) < (i > 3 && i < 7 ? 3e-7 : 1e-15));
  EXPECT(total == 5 + 2 * 20 * 15 * 3);
  return done();
}
