// Barriers get AMD's constraint, and 64 bits may be a pointer's.
// RUN: hipify %s 2>%t.err > %t.hip
// RUN: cat %t.hip | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=FINDING --implicit-check-not=warning: < %t.err
// RUN: hipify %t.hip | diff %t.hip -
// RUN: %if rocm %{ %hipclang --offload-arch=gfx90a -D__AMDGCN_WAVEFRONT_SIZE=64 \
// RUN:   -nogpulib --offload-device-only -O1 -S %t.hip -o %t.s %}

// CHECK: #define PIN(x) asm volatile("" : "+v"(x))
#define PIN(x) asm volatile("" : "+f"(x))

__global__ void pin(float *f, int *i, int **table, unsigned long long bits) {
  int *p = i + threadIdx.x;
  PIN(f[threadIdx.x]);
  // CHECK: asm volatile("" : "+v"(p), "+v"(i[threadIdx.x]) :: "memory");
  asm volatile("" : "+l"(p), "+r"(i[threadIdx.x]) :: "memory");
  // CHECK-NEXT: hipify_assign(bits, (unsigned long long)p);
  asm("mov.u64 %0, %1;" : "=l"(bits) : "l"(p));
  // CHECK: hipify_assign(p, hipify_ptx_ld<unsigned long long>(hipify_ptx_global(table)));
  asm("ld.global.u64 %0, [%1];" : "=l"(p) : "l"(table));
  asm("st.volatile.u64 [%0], %1;" ::"l"(table), "l"(p));
  *p = bits;
}

// CHECK: void host(int i) { asm volatile("" : "+r"(i)); }
void host(int i) { asm volatile("" : "+r"(i)); }
// FINDING: :[[#@LINE+2]]:{{.*}} warning: {{.*}}[inline-ptx]
#ifdef BOTH
__host__ __device__ void both(float f) { asm volatile("" : "+f"(f)); }
#endif
