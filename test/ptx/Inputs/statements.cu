// What surrounds an instruction: macros, several statements, and operands with
// side effects. It prints what an NVIDIA GPU printed.
// clang-format off
#include <cstdio>

#define STR(x) #x
#define XSTR(x) STR(x)
#ifndef SHIFT
#define SHIFT 5
#endif
#define ADDRESS "l"
#define PAIR(v) "=r"(v.x), "=r"(v.y)
#define STEP(op, n) #op ".u32 %0, %0, " #n ";\n\t"
#define VOLATILE_ASM asm volatile

#define LOAD_AT(out, base, offset) \
  asm("ld.global.u32 %0, [%1 + " #offset "];" : "=r"(out) : "l"(base))
#define BINARY(op, type, class, out, a, b) \
  asm(op "." #type " %0, %1, %2;" : "=" class(out) : class(a), class(b))
#define THREAD_X(x) asm("mov.u32 %0, %%tid.x;" : "=r"(x))
#define COUNT_BITS(out, in) \
  asm("{ .reg .pred p; .reg .u32 t, u; mov.u32 t, %1; mov.u32 %0, 0;\n" \
      "LOOP: setp.eq.u32 p, t, 0; @p bra DONE;\n" \
      "add.u32 %0, %0, 1; sub.u32 u, t, 1; and.b32 t, t, u; bra LOOP; DONE: }" \
      : "=r"(out) : "r"(in))
#define RUN(...) __VA_ARGS__

__device__ __forceinline__ unsigned addCc(unsigned a, unsigned b) {
  asm volatile("add.cc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}
__device__ __forceinline__ unsigned addC(unsigned a, unsigned b) {
  asm volatile("addc.u32 %0, %0, %1;" : "+r"(a) : "r"(b));
  return a;
}

constexpr int Results = 32;

__global__ void statements(const unsigned *in, unsigned *all) {
  unsigned *out = all + threadIdx.x * Results;
  const unsigned a = in[threadIdx.x], b = in[threadIdx.x + 1];
  unsigned r, calls = 0;
  float f;

  // Strings and operands from macros.
  asm("shl.b32 %0, %1, " XSTR(SHIFT) ";" : "=r"(*out++) : "r"(a));
  uint2 pair;
  asm("ld.global.v2.u32 {%0, %1}, [%2];" : PAIR(pair) : ADDRESS(in + 2));
  *out++ = pair.x - pair.y;
  r = a;
  VOLATILE_ASM(STEP(add, 3) STEP(mul.lo, 7) : "+r"(r));
  *out++ = r;
  LOAD_AT(*out++, in, 8);
  LOAD_AT(*out++, in + threadIdx.x, 4 * 3);
  BINARY("max", s32, "r", *out++, a, b);
  BINARY("max", u32, "r", *out++, a, b);
  BINARY("mul.rz", f32, "f", f, a * 0.5f, 0.3f);
  *out++ = __float_as_uint(f);
  THREAD_X(*out++);
  COUNT_BITS(*out++, a);
  COUNT_BITS(*out++, b);
  RUN(asm("{ .reg .u32 t; not.b32 t, %1; add.u32 %0, t, t; }" : "=r"(*out++) : "r"(a)););
  asm(R"(// A raw string.
         xor.b32 %0, %1, %2; /* and */ and.b32 %0, %0, 0xff00ff;)"
      : "=r"(*out++) : "r"(a), "r"(b));
  asm(
#if SHIFT > 4
      "shr.u32 %0, %1, 3;"
#else
      "shl.b32 %0, %1, 3;"
#endif
      : "=r"(*out++) : "r"(a));

  // Each operand is evaluated once, used or not, and inputs before outputs.
  asm("min.u32 %0, %1, %2;" : "=r"(*out++) : "r"(a + calls++), "r"(b));
  *out = a;
  asm("add.u32 %0, %0, %0;" : "+r"(out[min(calls, 0u)]));
  ++out;
  asm("mov.u32 %0, 1;" : "=r"(*out++) : "r"(calls++));
  asm("{ .reg .pred p; setp.lt.u32 p, %1, 99; selp.u32 %0, %2, 7, p; }"
      : "=r"(*out++) : "r"(threadIdx.x), "r"(calls++));
  unsigned x = a, y = b;
  asm("mov.u32 %0, %3; mov.u32 %1, %2;" : "=r"(x), "=r"(y) : "r"(x), "r"(y));
  *out++ = x - y;
  *out++ = calls;
  // An operand that other rules edit.
  asm("add.u32 %0, %1, %2;" : "=r"(*out++) : "r"(__popc(a)), "r"(warpSize));

  // A carry that crosses functions, and registers that cross statements.
  *out++ = addCc(a, b);
  *out++ = addC(b, 0);
  asm volatile("{ .reg .pred odd; .reg .u32 t;");
  asm volatile("and.b32 t, %0, 1; setp.ne.u32 odd, t, 0;" :: "r"(a));
  asm volatile("{ .reg .u32 t; mov.u32 t, 9; }");
  asm volatile("selp.u32 %0, t, 5, odd; }" : "=r"(*out++));

  // A pointer as a result, and a statement as the arm of an `if`.
  const unsigned *next;
  asm("add.u64 %0, %1, 4;" : "=l"(next) : "l"(in));
  if (a & 2) asm("{ .reg .u32 t; ld.u32 t, [%1]; neg.s32 %0, t; }" : "=r"(r) : "l"(next)); else r = 1;
  *out++ = r;

  asm volatile("{ .reg .pred p; setp.gt.u32 p, %0, 0x7fffffff; @p exit; }" :: "r"(b));
  *out++ = 1;
}

int main() {
  constexpr int Threads = 96;
  static unsigned values[Threads * Results];
  for (unsigned at = 0; at < Threads + 4; ++at)
    values[at] = (at + 1) * 0x9e3779b9;
  unsigned *in, *out;
  cudaMalloc(&in, sizeof values);
  cudaMalloc(&out, sizeof values);
  cudaMemcpy(in, values, sizeof values, cudaMemcpyHostToDevice);
  cudaMemset(out, 0, sizeof values);
  statements<<<1, Threads>>>(in, out);
  cudaMemcpy(values, out, sizeof values, cudaMemcpyDeviceToHost);
  for (int result = 0; result < Results; ++result) {
    unsigned digest = 0;
    for (int thread = 0; thread < Threads; ++thread)
      digest = digest * 31 + values[thread * Results + result];
    printf("result %d\t%08x\n", result, digest);
  }
}
