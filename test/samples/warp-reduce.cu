// Sums each 32 values with shuffles, and counts the odd ones with a ballot.
#include <cstdio>
#include <vector>

__global__ void sumWarps(const int *values, int *sums, int *odds) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int sum = values[i];
  unsigned odd = __ballot_sync(0xffffffff, sum & 1);
  for (int distance = warpSize / 2; distance > 0; distance /= 2)
    sum += __shfl_down_sync(0xffffffff, sum, distance);
  if (threadIdx.x % warpSize == 0) {
    sums[i / 32] = sum;
    odds[i / 32] = __popc(odd);
  }
}

int main() {
  const int warps = 64, n = warps * 32;
  std::vector<int> host(n + 2 * warps);
  for (int i = 0; i < n; ++i)
    host[i] = i * i % 101;
  int *device;
  cudaMalloc(&device, host.size() * sizeof(int));
  cudaMemcpy(device, host.data(), n * sizeof(int), cudaMemcpyHostToDevice);
  sumWarps<<<n / 256, 256>>>(device, device + n, device + n + warps);
  cudaMemcpy(host.data(), device, host.size() * sizeof(int), cudaMemcpyDeviceToHost);
  cudaFree(device);

  int wrong = 0;
  for (int warp = 0; warp < warps; ++warp) {
    int sum = 0, odd = 0;
    for (int lane = 0; lane < 32; ++lane) {
      sum += host[warp * 32 + lane];
      odd += host[warp * 32 + lane] & 1;
    }
    wrong += host[n + warp] != sum || host[n + warps + warp] != odd;
    std::printf("warp %d: sum %d, %d odd\n", warp, host[n + warp], host[n + warps + warp]);
  }
  std::printf("%d wrong\n", wrong);
  return wrong != 0;
}
