// The user's own member stays; only the device's properties are corrected.
// RUN: hipify %s | %check --match-full-lines

struct Plan {
  int warpSize;
  // CHECK: __device__ int half() const { return warpSize / 2; }
  __device__ int half() const { return warpSize / 2; }
};

int choose(const cudaDeviceProp &device, Plan plan) {
  // CHECK: return plan.warpSize + HIPIFY_WARP_SIZE_OF(device.warpSize);
  return plan.warpSize + device.warpSize;
}
