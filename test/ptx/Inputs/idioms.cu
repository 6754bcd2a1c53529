// A statement for each row of data/rules/ptx.tsv. On an NVIDIA GPU, this program and
// its translation print the same values, but for the last digits after a ~.
// clang-format off
#include <cstdio>

#define NEXT() if (threadIdx.x % 23 == 5) printf("%d %u: %x %x %llx %x %a %a\n", \
    __LINE__, threadIdx.x, r, s, w, h, f, d); __syncthreads(); r = s = 0
#define NEXT_APPROXIMATE() if (threadIdx.x == 5) printf("~ %d: %x %x %.5f %.5f\n", \
    __LINE__, r, h, f, d); r = h = f = d = 0

__device__ uint4 memory[64];

__global__ void idioms(bool stop) {
  unsigned a = 0x9e3779b9 * (threadIdx.x + 1), b = a * a, c = a * b, n = threadIdx.x;
  unsigned long long v = 0x9e3779b97f4a7c15 * a, w = 0, time;
  unsigned r = 0, s = 0, varies;
  unsigned short h = 0, one = 0x3c00;
  float x = 0.3f + n / 7.f, z = 1.7f, f = 0;
  double y = x / 3., d = 0;
  uint4 *p = memory + n;

  asm volatile("mov.u32 %0, %%laneid;" : "=r"(r)); NEXT();
  asm volatile("mov.u32 %0, %%lanemask_eq;" : "=r"(r)); NEXT();
  asm volatile("mov.u32 %0, %%lanemask_lt;" : "=r"(r)); NEXT();
  asm volatile("mov.u32 %0, %%lanemask_le;" : "=r"(r)); NEXT();
  asm volatile("mov.u32 %0, %%lanemask_gt;" : "=r"(r)); NEXT();
  asm volatile("mov.u32 %0, %%lanemask_ge;" : "=r"(r)); NEXT();
  asm volatile("mov.u32 %0, %%tid.x;" : "=r"(r)); NEXT();
  asm volatile("mov.u32 %0, %%tid.y;" : "=r"(r)); NEXT();
  asm volatile("mov.u32 %0, %%tid.z;" : "=r"(r)); NEXT();
  asm volatile("mov.u32 %0, %%ntid.x;" : "=r"(r)); NEXT();
  asm volatile("mov.u32 %0, %%ntid.y;" : "=r"(r)); NEXT();
  asm volatile("mov.u32 %0, %%ntid.z;" : "=r"(r)); NEXT();
  asm volatile("mov.u32 %0, %%ctaid.x;" : "=r"(r)); NEXT();
  asm volatile("mov.u32 %0, %%ctaid.y;" : "=r"(r)); NEXT();
  asm volatile("mov.u32 %0, %%ctaid.z;" : "=r"(r)); NEXT();
  asm volatile("mov.u32 %0, %%nctaid.x;" : "=r"(r)); NEXT();
  asm volatile("mov.u32 %0, %%nctaid.y;" : "=r"(r)); NEXT();
  asm volatile("mov.u32 %0, %%nctaid.z;" : "=r"(r)); NEXT();
  asm volatile("mov.u32 %0, %%warpid;" : "=r"(varies));
  asm volatile("mov.u32 %0, %%smid;" : "=r"(varies));
  asm volatile("mov.u32 %0, %%clock;" : "=r"(varies));
  asm volatile("mov.u64 %0, %%clock64;" : "=l"(time));
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(time));
  asm volatile("mov.b32 %0, %1;" : "=r"(r) : "f"(x)); NEXT();
  asm volatile("mov.b32 %0, %1;" : "=f"(f) : "r"(a)); NEXT();
  asm volatile("mov.b64 %0, %1;" : "=l"(w) : "d"(y)); NEXT();
  asm volatile("mov.b64 %0, %1;" : "=d"(d) : "l"(v)); NEXT();
  asm volatile("mov.b64 {%0, %1}, %2;" : "=r"(r), "=r"(s) : "d"(y)); NEXT();
  asm volatile("mov.b64 %0, {%1, %2};" : "=l"(w) : "r"(a), "r"(b)); NEXT();
  asm volatile("bfe.s32 %0, %1, %2, 9;" : "=r"(r) : "r"(a), "r"(n)); NEXT();
  asm volatile("bfi.b64 %0, %1, %0, %2, 9;" : "+l"(w) : "l"(v), "r"(n)); NEXT();
  asm volatile("bfind.u32 %0, %1;" : "=r"(r) : "r"(a)); NEXT();
  asm volatile("prmt.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); NEXT();
  asm volatile("lop3.b32 %0, %1, %2, %3, 0xe8;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); NEXT();
  asm volatile("shf.l.wrap.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(n)); NEXT();
  asm volatile("shf.r.wrap.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(n)); NEXT();
  asm volatile("shf.l.clamp.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(n)); NEXT();
  asm volatile("shf.r.clamp.b32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(n)); NEXT();
  asm volatile("shl.b32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(n)); NEXT();
  asm volatile("vshr.u32.u32.u32.clamp.add %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(n), "r"(c)); NEXT();
  asm volatile("vshl.u32.u32.u32.clamp.add %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(n), "r"(c)); NEXT();
  asm volatile("mov.b32 %0, %1;" : "=r"(r) : "r"(a)); NEXT();
  asm volatile("and.b32 %0, %1, 0xff0;" : "=r"(r) : "r"(a)); NEXT();
  asm volatile("or.b32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); NEXT();
  asm volatile("xor.b64 %0, %1, -2;" : "=l"(w) : "l"(v)); NEXT();
  asm volatile("shl.b64 %0, %1, %2;" : "=l"(w) : "l"(v), "r"(n + 20)); NEXT();
  asm volatile("shr.u64 %0, %1, %2;" : "=l"(w) : "l"(v), "r"(n + 20)); NEXT();
  asm volatile("shr.s64 %0, %1, %2;" : "=l"(w) : "l"(v), "r"(n + 20)); NEXT();
  asm volatile("shr.s32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(n)); NEXT();
  asm volatile("not.b32 %0, %1;" : "=r"(r) : "r"(a)); NEXT();
  asm volatile("add.s32 %0, %1, -7;" : "=r"(r) : "r"(a)); NEXT();
  asm volatile("sub.u16 %0, %1, 0x7000;" : "=h"(h) : "h"(one)); NEXT();
  asm volatile("mul.lo.s32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); NEXT();
  asm volatile("add.u64 %0, %1, -7;" : "=l"(w) : "l"(v)); NEXT();
  asm volatile("sub.s64 %0, %1, %2;" : "=l"(w) : "l"(p), "l"(p - n)); NEXT();
  asm volatile("mul.lo.s64 %0, %1, %2;" : "=l"(w) : "l"(v), "l"(v * v)); NEXT();
  asm volatile("mad.lo.u64 %0, %1, %2, %1;" : "=l"(w) : "l"(v), "l"(v * v)); NEXT();
  asm volatile("mad.hi.s32 %0, %1, %2, %1;" : "=r"(r) : "r"(a), "r"(b)); NEXT();
  asm volatile("mad.hi.u64 %0, %1, %2, %1;" : "=l"(w) : "l"(v), "l"(v * v)); NEXT();
  asm volatile("neg.s32 %0, %1;" : "=r"(r) : "r"(a)); NEXT();
  asm volatile("neg.s64 %0, %1;" : "=l"(w) : "l"(v)); NEXT();
  asm volatile("min.s32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); NEXT();
  asm volatile("max.u32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); NEXT();
  asm volatile("max.s64 %0, %1, %2;" : "=l"(w) : "l"(v), "l"(v * v)); NEXT();
  uint4 *next;
  asm volatile("add.u64 %0, %1, 16;" : "=l"(next) : "l"(p)); r = next - p; NEXT();
  asm volatile("mad.lo.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); NEXT();
  asm volatile("mad.hi.u32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); NEXT();
  asm volatile("mad.wide.u32 %0, %1, %2, %3;" : "=l"(w) : "r"(a), "r"(b), "l"(v)); NEXT();
  asm volatile("max.f32 %0, %1, %2;" : "=f"(f) : "f"(x), "f"(z)); NEXT();
  asm volatile("cvt.rni.s32.f32 %0, %1;" : "=r"(r) : "f"(-x)); NEXT();
  asm volatile("cvt.rzi.s32.f32 %0, %1;" : "=r"(r) : "f"(-x)); NEXT();
  asm volatile("prefetch.global.L2 [%0];" : : "l"(p));
  asm volatile("clz.b32 %0, %1;" : "=r"(r) : "r"(a)); NEXT();
  asm volatile("brev.b64 %0, %1;" : "=l"(w) : "l"(v)); NEXT();
  asm volatile("mul.hi.s32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); NEXT();
  asm volatile("mul.hi.s64 %0, %1, %1;" : "=l"(w) : "l"(v)); NEXT();
  asm volatile("mul.wide.s32 %0, %1, %2;" : "=l"(w) : "r"(a), "r"(b)); NEXT();
  asm volatile("mul.hi.u32 %0, %1, %2;" : "=r"(r) : "r"(a), "r"(b)); NEXT();
  asm volatile("mul.hi.u64 %0, %1, %1;" : "=l"(w) : "l"(v)); NEXT();
  asm volatile("mul.wide.u32 %0, %1, %2;" : "=l"(w) : "r"(a), "r"(b)); NEXT();
  asm volatile("dp4a.s32.s32 %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); NEXT();
  asm volatile("vabsdiff4.u32.u32.u32.add %0, %1, %2, %3;" : "=r"(r) : "r"(a), "r"(b), "r"(c)); NEXT();
  asm volatile("ex2.approx.ftz.f32 %0, %1;" : "=f"(f) : "f"(x)); NEXT_APPROXIMATE();
  asm volatile("lg2.approx.f32 %0, %1;" : "=f"(f) : "f"(x)); NEXT_APPROXIMATE();
  asm volatile("cos.approx.f32 %0, %1;" : "=f"(f) : "f"(x)); NEXT_APPROXIMATE();
  asm volatile("rsqrt.approx.ftz.f32 %0, %1;" : "=f"(f) : "f"(x)); NEXT_APPROXIMATE();
  asm volatile("tanh.approx.f32 %0, %1;" : "=f"(f) : "f"(x)); NEXT_APPROXIMATE();
  asm volatile("rcp.approx.ftz.f32 %0, %1;" : "=f"(f) : "f"(x)); NEXT_APPROXIMATE();
  asm volatile("div.approx.f32 %0, %1, %2;" : "=f"(f) : "f"(x), "f"(z)); NEXT_APPROXIMATE();
  asm volatile("rsqrt.approx.f64 %0, %1;" : "=d"(d) : "d"(y)); NEXT_APPROXIMATE();
  asm volatile("ex2.approx.f16 %0, %1;" : "=h"(h) : "h"(one)); NEXT_APPROXIMATE();
  asm volatile("ex2.approx.f16x2 %0, %1;" : "=r"(r) : "r"(0x3c00b800)); NEXT_APPROXIMATE();
  asm volatile("tanh.approx.f16 %0, %1;" : "=h"(h) : "h"(one)); NEXT_APPROXIMATE();
  asm volatile("tanh.approx.f16x2 %0, %1;" : "=r"(r) : "r"(0x3c00b800)); NEXT_APPROXIMATE();
  asm volatile("mul.rn.f32 %0, %1, %2;" : "=f"(f) : "f"(x), "f"(z)); NEXT();
  asm volatile("add.rz.f32 %0, %1, %2;" : "=f"(f) : "f"(x), "f"(z)); NEXT();
  asm volatile("fma.rn.f32 %0, %1, %2, %1;" : "=f"(f) : "f"(x), "f"(z)); NEXT();
  asm volatile("fma.rn.f64 %0, %1, %1, %1;" : "=d"(d) : "d"(y)); NEXT();
  asm volatile("cvt.rn.f16.f32 %0, %1;" : "=h"(h) : "f"(x)); NEXT();
  asm volatile("cvt.f32.f16 %0, %1;" : "=f"(f) : "h"(h)); NEXT();
  asm volatile("st.global.u32 [%0+4], %1;" : : "l"(p), "r"(a += c) : "memory");
  asm volatile("ld.global.s8 %0, [%1+5];" : "=r"(r) : "l"(p) : "memory"); NEXT();
  asm volatile("st.global.v2.b32 [%2], {%0, %1};" : : "f"(x), "f"(z), "l"(p) : "memory");
  asm volatile("ld.global.v2.u32 {%0, %1}, [%2];" : "=r"(r), "=r"(s) : "l"(p) : "memory"); NEXT();
  asm volatile("st.global.v4.u32 [%0], {%1, %2, %3, 7};" : : "l"(p), "r"(a), "r"(b), "r"(c) : "memory");
  asm volatile("ld.global.v4.u32 {%0, %1, %2, %3}, [%4];" : "=r"(r), "=r"(s), "=r"(b), "=r"(c) : "l"(p) : "memory"); NEXT();
  asm volatile("st.volatile.global.u32 [%0+4], %1;" : : "l"(p), "r"(a += c) : "memory");
  asm volatile("ld.volatile.global.s8 %0, [%1+5];" : "=r"(r) : "l"(p) : "memory"); NEXT();
  asm volatile("st.volatile.global.v2.b32 [%2], {%0, %1};" : : "f"(x), "f"(z), "l"(p) : "memory");
  asm volatile("ld.volatile.global.v2.u32 {%0, %1}, [%2];" : "=r"(r), "=r"(s) : "l"(p) : "memory"); NEXT();
  asm volatile("st.volatile.global.v4.u32 [%0], {%1, %2, %3, 7};" : : "l"(p), "r"(a), "r"(b), "r"(c) : "memory");
  asm volatile("ld.volatile.global.v4.u32 {%0, %1, %2, %3}, [%4];" : "=r"(r), "=r"(s), "=r"(b), "=r"(c) : "l"(p) : "memory"); NEXT();
  asm volatile("st.global.cs.u32 [%0+4], %1;" : : "l"(p), "r"(a += c) : "memory");
  asm volatile("ld.cg.global.s8 %0, [%1+5];" : "=r"(r) : "l"(p) : "memory"); NEXT();
  asm volatile("st.global.cs.v2.b32 [%2], {%0, %1};" : : "f"(x), "f"(z), "l"(p) : "memory");
  asm volatile("ld.cg.global.v2.u32 {%0, %1}, [%2];" : "=r"(r), "=r"(s) : "l"(p) : "memory"); NEXT();
  asm volatile("st.global.cs.v4.u32 [%0], {%1, %2, %3, 7};" : : "l"(p), "r"(a), "r"(b), "r"(c) : "memory");
  asm volatile("ld.cg.global.v4.u32 {%0, %1, %2, %3}, [%4];" : "=r"(r), "=r"(s), "=r"(b), "=r"(c) : "l"(p) : "memory"); NEXT();
  asm volatile("st.relaxed.gpu.global.u32 [%0+4], %1;" : : "l"(p), "r"(a += c) : "memory");
  asm volatile("ld.relaxed.sys.s8 %0, [%1+5];" : "=r"(r) : "l"(p) : "memory"); NEXT();
  asm volatile("st.release.sys.global.u32 [%0+4], %1;" : : "l"(p), "r"(a += c) : "memory");
  asm volatile("ld.acquire.gpu.global.s8 %0, [%1+5];" : "=r"(r) : "l"(p) : "memory"); NEXT();
  asm volatile("st.release.sys.global.v2.b32 [%2], {%0, %1};" : : "f"(x), "f"(z), "l"(p) : "memory");
  asm volatile("ld.acquire.gpu.global.v2.u32 {%0, %1}, [%2];" : "=r"(r), "=r"(s) : "l"(p) : "memory"); NEXT();
  asm volatile("st.release.sys.global.v4.u32 [%0], {%1, %2, %3, 7};" : : "l"(p), "r"(a), "r"(b), "r"(c) : "memory");
  asm volatile("ld.acquire.gpu.global.v4.u32 {%0, %1, %2, %3}, [%4];" : "=r"(r), "=r"(s), "=r"(b), "=r"(c) : "l"(p) : "memory"); NEXT();
  asm volatile("red.global.add.u32 [%0], %1;" : : "l"(p), "r"(a) : "memory");
  asm volatile("atom.global.add.u32 %0, [%1], 1;" : "=r"(r) : "l"(p) : "memory"); NEXT();
  asm volatile("bar.warp.sync 0xffffffff;");
  asm volatile("activemask.b32 %0;" : "=r"(r)); NEXT();
  asm volatile("shfl.sync.idx.b32 %0, %1, 3, 31, -1;" : "=r"(r) : "r"(a)); NEXT();
  asm volatile("shfl.sync.up.b32 %0, %1, 3, 0, -1;" : "=r"(r) : "r"(a)); NEXT();
  asm volatile("shfl.sync.down.b32 %0, %1, 3, 0x1f, -1;" : "=r"(r) : "r"(a)); NEXT();
  asm volatile("shfl.sync.bfly.b32 %0, %1, 3, 0x1f, -1;" : "=r"(r) : "r"(a)); NEXT();
  asm volatile("redux.sync.min.s32 %0, %1, 0xffffffff;" : "=r"(r) : "r"(a)); NEXT();
  asm volatile("bar.sync 0;");
  asm volatile("membar.cta;");
  asm volatile("fence.acq_rel.gpu;");
  asm volatile("membar.sys;");
  asm volatile("nanosleep.u32 20;");
  if (stop)
    asm volatile("trap;");
}

int main() {
  idioms<<<1, 64>>>(false);
  return cudaDeviceSynchronize() != cudaSuccess;
}
