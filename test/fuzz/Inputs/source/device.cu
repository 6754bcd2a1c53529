inline __device__ float2 operator*(float2 a, float2 b) { return a; }
__global__ void __launch_bounds__(64, 2) k(register volatile int *s) {
#pragma unroll
  s[t] += s[t + 4]; s[t] += s[t + 2]; s[t] += s[t + 1];
  do {} while (atomicCAS(s, 0, 1));
#if __CUDA_ARCH__ >= 800
  asm volatile("bfe.u32 %0, %1, 8, 4;" : "=r"(x) : "r"(warpSize) : "memory");
#endif
  cub::WarpReduce<int>(m).Sum(__shfl_sync(0xffffffff, cg::reduce(g, 1), 0));
}
