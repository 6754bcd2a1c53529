// Assembly for CPUs and for AMD's GPUs is left alone, in silence.
// RUN: hipify %s 2>%t.err | grep -v '^#include' | diff -B %s -
// RUN: not grep warning: %t.err

extern int renamed() asm("other.sys.name");

void x86(unsigned low, unsigned high) {
  asm volatile("rdtsc" : "=a"(low), "=d"(high));
  asm(".global entry; pause");
}
#define NEON(a, b) asm("vadd.f32 %0, %0, %1; vshr.u32 %0, %0, #2" : "+w"(a) : "w"(b))
#define RISCV() asm volatile("fence.i")
#define POWER() asm volatile("trap")

__device__ void amd(int a) {
  asm volatile("s_waitcnt vmcnt(0)");
  asm("v_add_u32 %0, %0, %0" : "+v"(a));
  asm volatile("" ::: "memory");
}
