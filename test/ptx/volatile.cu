// The optimiser merges the loads of plain asm, but not those of asm volatile or
// of a statement that clobbers memory.
// REQUIRES: rocm
// RUN: hipify %s > %t.hip
// RUN: %hipclang --offload-arch=gfx942 -D__AMDGCN_WAVEFRONT_SIZE=64 -nogpulib \
// RUN:   --offload-device-only -O3 -S %t.hip -o - | FileCheck %s --implicit-check-not=global_load

#define THRICE(name, statement)                                                \
  extern "C" __global__ void name(const unsigned *p, unsigned *out) {          \
    unsigned sum = 0, v;                                                       \
    p += threadIdx.x;                                                          \
    _Pragma("unroll") for (int i = 0; i < 3; ++i) {                            \
      statement;                                                               \
      sum += v;                                                                \
    }                                                                          \
    *out = sum;                                                                \
  }

// CHECK-LABEL: plain:
// CHECK: global_load_dword v
THRICE(plain, asm("ld.global.u32 %0, [%1];" : "=r"(v) : "l"(p)))
// CHECK-LABEL: each_time:
// CHECK-COUNT-3: global_load_dword v
THRICE(each_time, asm volatile("ld.global.u32 %0, [%1];" : "=r"(v) : "l"(p)))
// CHECK-LABEL: clobbering:
// CHECK-COUNT-3: global_load_dword v
THRICE(clobbering, asm("ld.global.u32 %0, [%1];" : "=r"(v) : "l"(p) : "memory"))
