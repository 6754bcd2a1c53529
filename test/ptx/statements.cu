// One PTX instruction becomes one expression, around the user's own operands.
// RUN: hipify %s 2>%t.err > %t.hip
// RUN: cat %t.hip | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=FINDING --implicit-check-not=warning: < %t.err
// RUN: hipify %t.hip | diff %t.hip -

// CHECK: #define FIELD(out, in) (out) = hipify_bfe_u32(in, 8, 4)
#define FIELD(out, in) asm("bfe.u32 %0, %1, 8, 4;" \
                           : "=r"(out) : "r"(in))

__device__ void idioms(unsigned *p, unsigned a, float x, unsigned long long t) {
  // CHECK: p[0] = hipify_laneid();
  asm volatile("mov.u32 %0, %laneid;" : "=r"(p[0]));
  // CHECK-NEXT: (*p) = hipify_shr(a + 1, HIPIFY_WARP_SIZE) + (a ? 1 : 2);
  __asm__("{\n\tvshr.u32.u32.u32.clamp.add %0, %1, %2, %3;\n}" : "=r"(*p) : "r"(a + 1), "r"(warpSize), "r"(a ? 1 : 2));
  // CHECK-NEXT: a = hipify_bfi_b32(hipify_popc(a), a, 0, 8);
  asm("bfi.b32 %0, %1, %0, 0, 8;" : "+r"(a) : "r"(__popc(a)));
  // CHECK-NEXT: hipify_stcs((float *)((char *)p + 16), (float)x);
  asm("st.global.cs.b32 [%1+16], %0;" ::"f"(x), "l"(p) : "memory");
  // CHECK-NEXT: x = hipify_shfl_xor_sync(0xffffffff, x, 1);
  asm("shfl.sync.bfly.b32 %0, %1, 1, %2, 0xffffffff;" : "=f"(x) : "f"(x), "n"(0x1f));
  // CHECK: t = hipify_globaltimer();
  // FINDING: :[[#@LINE+1]]:{{.*}} warning: {{.*}}[ptx-caveat]
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(t));
}

#define MODE ".cg"
__device__ void others(unsigned *p, unsigned a) {
  // CHECK: asm volatile("pmevent 3;");
  // FINDING: :[[#@LINE+1]]:{{.*}} warning: {{.*}}'pmevent'{{.*}}[inline-ptx]
  asm volatile("pmevent 3;");
  // FINDING: :[[#@LINE+1]]:{{.*}} warning: {{.*}}'setp.ne.u32'{{.*}}[inline-ptx]
  asm("{ .reg .pred p; setp.ne.u32 p, %1, 0; selp.u32 %0, 1, 0, p; }" : "=r"(a) : "r"(a));
  // FINDING: :[[#@LINE+1]]:{{.*}} warning: {{.*}}[inline-ptx]
  asm("brev.b32 %0, %0; brev.b32 %0, %0;" : "+r"(a));
  // FINDING: :[[#@LINE+1]]:{{.*}} warning: {{.*}}[inline-ptx]
  asm("ld" MODE ".u32 %0, [%1];" : "=r"(a) : "l"(p));
  // A 32-bit address is one of shared memory.
  // FINDING: :[[#@LINE+1]]:{{.*}} warning: {{.*}}[inline-ptx]
  asm("ld.u32 %0, [%0];" : "+r"(a));
  // Only barrier 0 is the block's.
  // FINDING: :[[#@LINE+1]]:{{.*}} warning: {{.*}}[inline-ptx]
  asm("bar.sync 1;");
}

// FINDING: :[[#@LINE+1]]:{{.*}} warning: {{.*}}[inline-ptx]
#define COMMIT() asm volatile("cp.async.commit_group;\n" ::)
