//===- ThreadCases.h - Cases that concern one thread ------------*- C++ -*-===//

#ifndef HIPIFY_TEST_MODEL_THREADCASES_H
#define HIPIFY_TEST_MODEL_THREADCASES_H

#include "Cases.h"
#include "atomics.h"
#include "bits.h"
#include "cache.h"
#include "dot.h"
#include "dpx.h"
#include "half_convert.h"
#include "half_math.h"
#include "half_memory.h"
#include "minmax.h"
#include "ordered.h"
#include "packed.h"
#include "pipeline.h"
#include "ptx.h"
#include "registers.h"
#include "rounding.h"
#include "thread.h"
#include "vector_memory.h"

#define CALL(name, ...) CASE(hipify_##name(__VA_ARGS__))
#define PACKED(name, ...)                                                      \
  CALL(name##2, __VA_ARGS__);                                                  \
  CALL(name##4, __VA_ARGS__)
#define EITHER_SIGN(name)                                                      \
  PACKED(name##s, A, B);                                                       \
  PACKED(name##u, A, B)
#define DPX(name)                                                              \
  CALL(name##_s32, A, B, C);                                                   \
  CALL(name##_u32, A, B, C);                                                   \
  CALL(name##_s16x2, A, B, C);                                                 \
  CALL(name##_u16x2, A, B, C);                                                 \
  CALL(name##_s32_relu, A, B, C);                                              \
  CALL(name##_s16x2_relu, A, B, C)
#define DPX_FAMILY(op)                                                         \
  DPX(vi##op##3);                                                              \
  DPX(viadd##op);                                                              \
  CALL(vi##op##_s32_relu, A, B);                                               \
  CALL(vi##op##_s16x2_relu, A, B);                                             \
  CALL(vib##op##_s32, A, B, &Which.Of[0]);                                     \
  CALL(vib##op##_u32, A, B, &Which.Of[1]);                                     \
  CALL(vib##op##_s16x2, A, B, &Which.Of[2], &Which.Of[3]);                     \
  CALL(vib##op##_u16x2, A, B, &Which.Of[4], &Which.Of[5]);                     \
  CASE(Which)

__device__ inline void integerCases(Thread &T) {
  const auto A = T.any<unsigned>(), C = T.any<unsigned>();
  const auto B = T.below(8) == 0 ? A : T.any<unsigned>();
  const auto Wide = T.any<U64>(), Other = T.any<U64>();
  const unsigned Start = T.below(70) + 256 * T.below(2), Length = T.below(70);
  struct {
    bool Of[6];
  } Which = {};

  PACKED(vabs, A);
  PACKED(vabsss, A);
  PACKED(vneg, A);
  PACKED(vnegss, A);
  PACKED(vadd, A, B);
  PACKED(vaddss, A, B);
  PACKED(vaddus, A, B);
  PACKED(vsub, A, B);
  PACKED(vsubss, A, B);
  PACKED(vsubus, A, B);
  PACKED(vhaddu, A, B);
  PACKED(vcmpeq, A, B);
  PACKED(vcmpne, A, B);
  PACKED(vseteq, A, B);
  PACKED(vsetne, A, B);
  EITHER_SIGN(vavg);
  EITHER_SIGN(vabsdiff);
  EITHER_SIGN(vsad);
  EITHER_SIGN(vmin);
  EITHER_SIGN(vmax);
  EITHER_SIGN(vcmplt);
  EITHER_SIGN(vcmple);
  EITHER_SIGN(vcmpgt);
  EITHER_SIGN(vcmpge);
  EITHER_SIGN(vsetlt);
  EITHER_SIGN(vsetle);
  EITHER_SIGN(vsetgt);
  EITHER_SIGN(vsetge);
  DPX_FAMILY(min);
  DPX_FAMILY(max);

  CALL(dp4a, A, B, C);
  CALL(dp4a, int(A), int(B), int(C));
  CALL(dp4a, bit_cast<char4>(A), bit_cast<char4>(B), int(C));
  CALL(dp4a, bit_cast<uchar4>(A), bit_cast<uchar4>(B), C);
  CALL(dp2a_lo, A, B, C);
  CALL(dp2a_lo, bit_cast<short2>(A), bit_cast<char4>(B), int(C));
  CALL(dp2a_hi, int(A), int(B), int(C));
  CALL(dp2a_hi, bit_cast<ushort2>(A), bit_cast<uchar4>(B), C);
  CALL(ffs, Wide);
  CALL(ffsll, static_cast<unsigned long>(Wide));
  CALL(popc, A);
  CALL(popcll, Wide);
  CALL(umul24, A, B);

  CALL(bfe_u32, A, Start, Length);
  CALL(bfe_s32, A, Start, Length);
  CALL(bfe_u64, Wide, Start % 256, Length);
  CALL(bfe_s64, Wide, Start % 256, Length);
  CALL(bfi_b32, A, B, Start, Length);
  CALL(bfi_b64, Wide, Other, Start % 256, Length);
  CALL(bfind_u32, A);
  CALL(bfind_s32, A);
  CALL(bfind_u64, Wide);
  CALL(bfind_s64, Wide);
  CALL(prmt, A, B, C);
  CALL(lop3<0xe8>, A, B, C);
  CALL(lop3<0x6a>, A, B, C);
  CALL(shl, A, Length);
  CALL(shr, A, Length);
  CALL(shr_s32, A, Length);
  CALL(shl_u64, Wide, Length);
  CALL(shr_u64, Wide, Length);
  CALL(shr_s64, Wide, Length);
  CALL(bit_cast<float>, A);

  CASE(min(int(A), B));
  CASE(max(A, int(B)));
  CASE(min(short(A), int(B)));
  CASE(max(static_cast<unsigned char>(A), B));
  CASE(min(long(Wide), static_cast<unsigned long>(Other)));
  CASE(max(Wide, static_cast<long long>(Other)));
  CASE(min(long(Wide), long(Other)));
  CASE(umin(A, B) ^ umax(B, C));
  CASE(llmin(Wide, Other) ^ llmax(Wide, A));
  CASE(ullmin(Wide, Other) ^ ullmax(Wide, A));
}

#define DIRECTED(name, ...)                                                    \
  CALL(name##_rn, __VA_ARGS__);                                                \
  CALL(name##_rd, __VA_ARGS__);                                                \
  CALL(name##_ru, __VA_ARGS__);                                                \
  CALL(name##_rz, __VA_ARGS__)
#define ARITHMETIC(prefix, fma, Float)                                         \
  const auto A = T.any<Float>();                                               \
  const auto B = T.below(8) == 0 ? -A : T.any<Float>();                        \
  const auto C = T.below(4) == 0 ? -(A * B) : T.any<Float>();                  \
  DIRECTED(prefix##add, A, B);                                                 \
  DIRECTED(prefix##sub, A, B);                                                 \
  DIRECTED(prefix##mul, A, B);                                                 \
  DIRECTED(prefix##div, A, B);                                                 \
  DIRECTED(prefix##rcp, A);                                                    \
  DIRECTED(prefix##sqrt, A);                                                   \
  DIRECTED(fma, A, B, C)

// Adding zero removes -0 and signalling NaNs, whose minimum C leaves open.
__device__ inline void floatCases(Thread &T) {
  ARITHMETIC(f, fmaf, float);
  CALL(frsqrt_rn, A);
  CASE(min(A + 0.0f, B + 0.0f));
  CASE(max(A + 0.0f, 0.1));
}

__device__ inline void doubleCases(Thread &T) {
  ARITHMETIC(d, fma, double);
  CASE(max(A + 0.0, B + 0.0));
}

#define CONVERSIONS(name, Integer)                                             \
  DIRECTED(half2##name, T.any<__half>());                                      \
  DIRECTED(bfloat162##name, T.any<BFloat>());                                  \
  DIRECTED(name##2half, T.any<Integer>());                                     \
  DIRECTED(name##2bfloat16, T.any<Integer>())

__device__ inline void conversionCases(Thread &T) {
  const auto Low = T.any<float>(), High = T.any<float>();
  CONVERSIONS(short, short);
  CONVERSIONS(ushort, unsigned short);
  CONVERSIONS(int, int);
  CONVERSIONS(uint, unsigned);
  CONVERSIONS(ll, long long);
  CONVERSIONS(ull, U64);
  DIRECTED(float2bfloat16, Low);
  CALL(half2char_rz, T.any<__half>());
  CALL(half2uchar_rz, T.any<__half>());
  CALL(bfloat162char_rz, T.any<BFloat>());
  CALL(bfloat162uchar_rz, T.any<BFloat>());
  CALL(double2half, T.any<double>());
  CALL(floats2bfloat162_rn, Low, High);
  CALL(float2bfloat162_rn, Low);
  CASE(make_bfloat162(__float2bfloat16(Low), __float2bfloat16(High)));
}

#define COMPARISONS(name)                                                      \
  CALL(h##name, A.x, B.x);                                                     \
  CALL(h##name##2, A, B);                                                      \
  CALL(h##name##2_mask, A, B);                                                 \
  CALL(hb##name##2, A, B)
#define RELATION(name)                                                         \
  COMPARISONS(name);                                                           \
  COMPARISONS(name##u)
#define SINGLE_AND_PAIR(name, suffix)                                          \
  CALL(name##suffix, A.x, B.x);                                                \
  CALL(name##2##suffix, A, B)

template <class Half, class Pair> __device__ void halfCases(Thread &T) {
  const Pair A = {T.any<Half>(), T.any<Half>()};
  const Pair B = T.below(8) == 0 ? A : Pair{T.any<Half>(), T.any<Half>()};
  const Pair C = {T.any<Half>(), T.any<Half>()};
  RELATION(eq);
  RELATION(ne);
  RELATION(lt);
  RELATION(le);
  RELATION(gt);
  RELATION(ge);
  SINGLE_AND_PAIR(hadd, _rn);
  SINGLE_AND_PAIR(hsub, _rn);
  SINGLE_AND_PAIR(hmul, _rn);
  SINGLE_AND_PAIR(hadd, _sat);
  SINGLE_AND_PAIR(hsub, _sat);
  SINGLE_AND_PAIR(hmul, _sat);
  SINGLE_AND_PAIR(hmin, );
  SINGLE_AND_PAIR(hmax, );
  SINGLE_AND_PAIR(hmin, _nan);
  SINGLE_AND_PAIR(hmax, _nan);
  CALL(hfma, A.x, B.x, C.x);
  CALL(hfma2, A, B, C);
  CALL(hfma_sat, A.x, B.x, C.x);
  CALL(hfma2_sat, A, B, C);
  CALL(hfma_relu, A.x, B.x, C.x);
  CALL(hfma2_relu, A, B, C);
  CALL(hcmadd, A, B, C);
  CALL(hisinf, A.x);
  CALL(hisnan2, A);
  CALL(htanh, A.x);
  CALL(h2tanh, A);

  auto *Stored = reinterpret_cast<Pair *>(T.Out.Scratch[0][T.Rank]);
  *Stored = A;
  CASE(atomicAdd(&Stored->y, B.x));
  CASE(atomicAdd(Stored, C));
  CASE(hipify_ldcv(Stored));
}

/// Each atomic returns what the one before it left.
__device__ inline void memoryCases(Thread &T) {
  unsigned *Word = T.Out.Scratch[0][T.Rank];
  auto *Vector = reinterpret_cast<uint4 *>(Word);
  auto *Short = reinterpret_cast<unsigned short *>(Word) + 1;
  const auto A = T.any<unsigned>(), B = T.any<unsigned>();
  const unsigned Limit = T.below(4);
  unsigned Parts[4] = {};

  CASE((hipify_stwb(Vector, uint4{A, B, 3, 4}), hipify_ldca(Vector)));
  CASE((hipify_stcs(Vector, uint4{1, A, 3, B}), hipify_ldcs(Vector)));
  CASE((hipify_stcg(Short, static_cast<unsigned short>(A)), hipify_ldcg(Word)));
  CASE((hipify_stwt(Word + 2, B), hipify_ldcv(Vector)));
  CASE((hipify_store_release(Word, A), hipify_load_acquire(Short)));
  hipify_unpack(*Vector, Parts[3], Parts[1], Parts[0], Parts[2]);
  CASE(uint4{Parts[0], Parts[1], Parts[2], Parts[3]});
  CASE(hipify_ldlu(Word + 3));
  const auto *Constant = reinterpret_cast<const BFloat2 *>(T.Out.ReadOnly);
  CASE(__ldg(Constant + Limit));
  CASE(__ldg(&Constant[Limit].y));

  CALL(atomicExch_block, Word, B);
  CALL(atomicAdd_block, Word, A);
  CALL(atomicSub_block, Word, Limit);
  CALL(atomicMin_block, Word, A);
  CALL(atomicMax_block, reinterpret_cast<int *>(Word), int(B));
  CALL(atomicXor_block, Word, A);
  CALL(atomicOr_block, Word, B);
  CALL(atomicAnd_block, Word, 3u);
  CALL(atomicInc_block, Word, Limit);
  CALL(atomicDec_block, Word, 1u);
  CALL(atomicInc_system, Word, 2u);
  CALL(atomicDec_system, Word, Limit);
  CALL(atomicCAS_block, Word, Limit, A);
  CASE(atomicCAS(Short, static_cast<unsigned short>(0),
                 static_cast<unsigned short>(B)));
  auto *Long = reinterpret_cast<long long *>(Word);
  CASE(atomicXor(Long, T.any<long long>()));
  CASE(atomicAnd(Long, T.any<long long>()));
  CASE(atomicOr(Long, T.any<long long>()));
  CASE(atomicXor_system(Long, T.any<long long>()));
  CASE(atomicAnd_system(Long, T.any<long long>()));
  CASE(atomicOr_system(Long, T.any<long long>()));
  CASE((hipify_prefetch(Long), hipify_ldcv(Long)));

  auto *Four = reinterpret_cast<float4 *>(Word);
  auto *Two = reinterpret_cast<float2 *>(Word);
  *Four = float4{1, 2, float(A % 100), float(B % 100)};
  CASE(atomicAdd(Four, float4{0.5F, float(Limit), 3, 4}));
  CASE(atomicAdd_system(Four, float4{5, 6, 0.25F, float(Limit)}));
  CASE(atomicAdd(Two + 1, float2{7, float(Limit)}));
  CASE(atomicAdd_system(Two, float2{float(Limit), 8}));
  CASE(hipify_ldcv(Four));
  CASE(__ldg(reinterpret_cast<const ushort4 *>(T.Out.ReadOnly) + Limit / 2));

  __shared__ uint4 Shared[BlockSize];
  *Vector = uint4{A, B, B, A};
  Shared[T.Rank] = uint4{1, 1, 1, 1};
  __threadfence_system();
  hipify_pipeline_memcpy_async(&Shared[T.Rank], Vector, 16, 4 * Limit);
  hipify_pipeline_commit();
  hipify_pipeline_wait_prior(0);
  CASE(Shared[T.Rank]);

  hipify_nanosleep(100 * Limit);
  CASE(hipify_isShared(Shared) + 2 * hipify_isShared(Word));
  CASE(hipify_isLocal(Parts) + 2 * hipify_isLocal(Shared));
  CASE(hipify_isGlobal(Word) + 2 * hipify_isGlobal(Shared) +
       4 * hipify_isGlobal(Parts));
}

#endif
