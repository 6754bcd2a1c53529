// Names and headers that only some releases of ROCm have.
// RUN: hipify %s 2> %t.log | %check --check-prefix=NEW
// RUN: FileCheck %s --check-prefix=BOTH --implicit-check-not=warning: < %t.log
// RUN: hipify --rocm-version=7.x %s 2>&1 >/dev/null | FileCheck %s --check-prefix=SEVEN --implicit-check-not=needs
// RUN: hipify --rocm-version=7.0 %s 2>&1 >/dev/null | FileCheck %s --check-prefix=BETWEEN
// RUN: hipify --rocm-version=6.4 %s 2> %t.log | %check --check-prefix=OLD
// RUN: FileCheck %s --check-prefix=SIX < %t.log
// RUN: hipify --query cudaStreamGetId | FileCheck %s --check-prefix=QUERY

// NEW: #include <hip/hip_fp4.h>
// OLD: #include <cuda_fp4.h>
// BOTH: note: 'cuda_fp4.h' needs ROCm 7: ROCm 7.2 has it, and 6.4 does not [rocm-version]
// SIX: warning: 'cuda_fp4.h' has no HIP counterpart (ROCm 7.2 has it, and 6.4 does not) [unsupported-header]
#include <cuda_fp4.h>
#include <cub/cub.cuh>
#include <nccl.h>

int bytes(ncclDataType_t type, cudaStream_t stream, unsigned long long *id) {
  // NEW: hipStreamGetId(stream, id);
  // OLD: cudaStreamGetId(stream, id);
  // BOTH: note: 'cudaStreamGetId' needs ROCm 7
  // BETWEEN: note: 'cudaStreamGetId' needs ROCm 7: ROCm 7.2 has it
  // SIX: warning: 'cudaStreamGetId' has no HIP counterpart (ROCm 7.2 has it, and 6.4 does not): {{.+}} [unsupported-name]
  // QUERY: rocm: ROCm 7.2 has it, and 6.4 does not
  cudaStreamGetId(stream, id);
  switch (type) {
  // NEW: {{^}}  case ncclFloat8e4m3: return 1;
  // OLD: /* case ncclFloat8e4m3: */ return 1;
  case ncclFloat8e4m3: return 1;
  default: return 0;
  }
}

// BOTH: warning: 'cub::TexRefInputIterator' was removed from HIP: ROCm 6.4 has it, and 7.2 does not [name-caveat]
// SEVEN: warning: 'cub::TexRefInputIterator' has no HIP counterpart (ROCm 6.4 has it, and 7.2 does not)
// SIX-NOT: TexRefInputIterator
using Iterator = cub::TexRefInputIterator<int, 0>;
