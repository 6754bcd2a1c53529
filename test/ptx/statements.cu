// What becomes of an asm statement, and what is said if nothing can.
// RUN: rm -rf %t && mkdir -p %t/cuda && cp %s %t/cuda/a.cu
// RUN: hipify %t/cuda -o %t/hip 2> %t/err
// RUN: cat %t/hip/a.cu | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=FINDING --implicit-check-not=warning: < %t/err
// RUN: hipify %s 2>/dev/null > %t/once.cu && hipify %t/once.cu 2>/dev/null | diff %t/once.cu -
// RUN: sed 's/$/\r/' %s > %t/crlf.cu && hipify %t/crlf.cu 2>/dev/null > %t/crlf.hip
// RUN: sed 's/$/\r/' %t/once.cu | diff - %t/crlf.hip

// One instruction that both vendors' headers have becomes one expression.
// CHECK: #define FIELD(out, in) (out) = hipify_bfe_u32(in, 8, 4)
#define FIELD(out, in) asm("bfe.u32 %0, %1, 8, 4;" \
                           : "=r"(out) : "r"(in))

// CHECK: #define COMMIT() HIPIFY_ON_NVIDIA(asm volatile("cp.async.commit_group;\n" ::)) \
// CHECK-NEXT: HIPIFY_ON_AMD(hipify_ptx_cp_async_commit())
#define COMMIT() asm volatile("cp.async.commit_group;\n" ::)

#define MODE ".cs"
__device__ void translated(unsigned *p, unsigned a, unsigned long long t) {
  // CHECK: p[0] = hipify_laneid();
  asm volatile("mov.u32 %0, %laneid;" : "=r"(p[0]));
  // CHECK: hipify_assign(t, (unsigned long long)hipify_globaltimer());
  // FINDING: :[[#@LINE+1]]:{{.*}} warning: {{.*}}[ptx-caveat]
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(t));

  // CHECK: #ifdef __HIP_PLATFORM_NVIDIA__
  // CHECK-NEXT: asm volatile("ld" MODE ".u32 %0, [%1+16];" : "=r"(a) : "l"(p) : "memory"); // Kept.
  // CHECK-NEXT: #else
  // CHECK-NEXT: do {
  // CHECK-NEXT: hipify_ptx_clobber_memory();
  // CHECK-NEXT: a = hipify_ptx_ld<unsigned, HIPIFY_PTX_CS>(hipify_ptx_generic(hipify_ptx_opaque(p), 16));
  // CHECK-NEXT: hipify_ptx_clobber_memory();
  // CHECK-NEXT: } while (0);
  // CHECK-NEXT: #endif
  asm volatile("ld" MODE ".u32 %0, [%1+16];" : "=r"(a) : "l"(p) : "memory"); // Kept.

  // CHECK: #else
  // CHECK-NEXT: do {
  // CHECK-NEXT: bool ptx_p = false;
  // CHECK-NEXT: unsigned ptx_a = a;
  // CHECK-NEXT: unsigned ptx_HIPIFY_WARP_SIZE = HIPIFY_WARP_SIZE;
  // CHECK-NEXT: ptx_p = ptx_HIPIFY_WARP_SIZE != 0u;
  // CHECK-NEXT: if (!ptx_p)
  // CHECK-NEXT: ptx_a = __brev(ptx_a);
  // CHECK-NEXT: a = ptx_a;
  // CHECK-NEXT: } while (0);
  asm("{ .reg .pred p; setp.ne.u32 p, %1, 0; @!p brev.b32 %0, %0; }" : "+r"(a) : "r"(warpSize));
}

__device__ void refused(unsigned a) {
  // CHECK: asm volatile("pmevent 3;");
  // FINDING: :[[#@LINE+1]]:{{.*}} warning: the inline PTX 'pmevent' has no translation [inline-ptx]
  asm volatile("pmevent 3;");
  // FINDING: :[[#@LINE+1]]:{{.*}} warning: {{.*}}'wgmma.fence.sync.aligned'{{.*}}Composable Kernel{{.*}}[inline-ptx]
  asm volatile("brev.b32 %0, %0; wgmma.fence.sync.aligned;" : "+r"(a));
  // FINDING: :[[#@LINE+1]]:{{.*}} warning: {{.*}}(TMA); copy with cp.async{{.*}}[inline-ptx]
  asm volatile("cp.async.bulk.commit_group;");
  // FINDING: :[[#@LINE+1]]:{{.*}} warning: {{.*}}no clusters of blocks{{.*}}[inline-ptx]
  asm("mov.u32 %0, %%cluster_ctarank;" : "=r"(a));
  // FINDING: :[[#@LINE+1]]:{{.*}} warning: {{.*}}barrier is for the whole block{{.*}}[inline-ptx]
  asm("bar.sync 1, 64;");
  // FINDING: :[[#@LINE+1]]:{{.*}} warning: {{.*}}can have 32 bits [inline-ptx]
  asm("ld.u32 %0, [%0];" : "+r"(a));
  // FINDING: :[[#@LINE+1]]:{{.*}} warning: {{.*}}the macro 'ELSEWHERE' is not defined in this file [inline-ptx]
  asm("ld" ELSEWHERE ".u32 %0, [%0];" : "+r"(a));
  // FINDING: :[[#@LINE+1]]:{{.*}} warning: {{.*}}outside a kernel's own body{{.*}}[inline-ptx]
  asm("exit;");
}

__global__ void leave() {
  // FINDING: :[[#@LINE+1]]:{{.*}} warning: {{.*}}outside a kernel's own body{{.*}}[inline-ptx]
  [] { asm("exit;"); }();
}
