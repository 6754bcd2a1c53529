// CUDA 13 takes a location where earlier versions, and HIP, take a device.
// RUN: hipify %s -o %t.hip && cat %t.hip | %check --match-full-lines
// RUN: %if rocm %{ %hipcheck --cuda-host-only %t.hip %}
// RUN: hipify --no-support %s 2>&1 >/dev/null | FileCheck %s --check-prefix=WITHHELD

void before13(void *p, int device, cudaStream_t stream) {
  // CHECK: hipMemAdvise(p, 4, hipMemAdviseSetReadMostly, device);
  cudaMemAdvise(p, 4, cudaMemAdviseSetReadMostly, device);
  // CHECK: hipMemPrefetchAsync(p, 4, device, stream);
  cudaMemPrefetchAsync(p, 4, device, stream);
}

void since13(void *p, cudaStream_t stream) {
  cudaMemLocation host = {cudaMemLocationTypeHost, 0};
  // CHECK: hipMemAdvise(p, 4, hipMemAdviseSetReadMostly, hipify_deviceOf(host));
  // WITHHELD: :[[#@LINE+1]]:{{.*}} needs runtime.h [needs-support]
  cudaMemAdvise(p, 4, cudaMemAdviseSetReadMostly, host);
  // CHECK: hipify_memPrefetchAsync(p, 4, host, 0);
  cudaMemPrefetchAsync(p, 4, host, 0);
  // CHECK: hipify_memPrefetchAsync(p, 4, host, 0, stream);
  cudaMemPrefetchAsync(p, 4, host, 0, stream);
}
