// libcu++ and WMMA get their headers with no #include, and their findings.
// RUN: rm -rf %t && mkdir -p %t/cuda && cp %s %t/cuda/a.cu
// RUN: hipify %t/cuda -o %t/hip --report=%t/report.json 2>&1 | FileCheck %s --check-prefix=FINDING --implicit-check-not=warning:
// RUN: cat %t/hip/a.cu | %check
// RUN: grep -o '"tensor-core-speed"' %t/report.json
// RUN: hipify --no-support %s 2>&1 >/dev/null | FileCheck %s --check-prefix=WITHOUT

// CHECK-DAG: #include "hipify_support/libcu_std.h"
// CHECK-DAG: #include "hipify_support/libcu_pipeline.h"
// CHECK-DAG: #include "hipify_support/wmma.h"
// WITHOUT: 'cuda::std' needs{{.*}}libcu_std.h{{.*}}[needs-support]
constexpr int most = cuda::std::numeric_limits<int>::max();

template <class Fragment> __device__ void product(Fragment &f) {
  nvcuda::wmma::mma_sync(f, f, f, f); // A note: [tensor-core-speed]
}

__device__ void roles(cuda::barrier<cuda::thread_scope_block> &barrier) {
  auto token = barrier.arrive();
  barrier.wait(std::move(token));
  barrier.wait(barrier.arrive());
  if (threadIdx.x < 32)
    // FINDING: :[[#@LINE+1]]:{{.*}} warning: {{.*}}[split-wait]
    (void)barrier.arrive();
}
