//===- Cases.h - What is asked of every support function --------*- C++ -*-===//
//
// One block of threads runs the cases, on a GPU or in hipify-sim. A case is an
// expression; its result is a digest of the values that all threads got for it
// in all rounds.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_TEST_MODEL_CASES_H
#define HIPIFY_TEST_MODEL_CASES_H

#include "half_types.h"
#include <cstdio>
#include <cstring>

#ifdef __HIP__
using BFloat = __hip_bfloat16;
using BFloat2 = __hip_bfloat162;
#else
using BFloat = __nv_bfloat16;
using BFloat2 = __nv_bfloat162;
#endif
using U64 = unsigned long long;
using hipify_detail::bit_cast;

/// Three warps: at 64 lanes, a whole wavefront and half of one.
constexpr unsigned BlockSize = 96;
/// Rounds for the cases in which lanes cooperate, and for the others.
constexpr unsigned LaneRounds = 3;
constexpr unsigned Rounds = 24;
constexpr unsigned MaxCases = 1024;

__host__ __device__ inline U64 mix(U64 Bits) {
  for (int Step = 0; Step < 2; ++Step)
    Bits = (Bits ^ Bits >> 29) * 0x9e3779b97f4a7c15ull + 0x1234567;
  return Bits ^ Bits >> 32;
}

// A value's bits. All NaNs count as one, since hardware differs in payloads.
template <class Value> __device__ U64 bitsOf(Value V) {
  U64 Words[(sizeof V + 7) / 8] = {};
  memcpy(Words, &V, sizeof V);
  return sizeof V > 8 ? Words[0] + mix(Words[(sizeof V - 1) / 8]) : Words[0];
}
template <class Float> __device__ U64 bitsOfFloat(Float V, U64 Infinity) {
  const U64 Bits = bitsOf<Float>(V), Sign = 1ull << (8 * sizeof V - 1);
  return (Bits & ~Sign) > Infinity ? ~0ull : Bits;
}
__device__ inline U64 bitsOf(float V) { return bitsOfFloat(V, 0xffu << 23); }
__device__ inline U64 bitsOf(double V) {
  return bitsOfFloat(V, 0x7ffull << 52);
}
__device__ inline U64 bitsOf(__half V) { return bitsOfFloat(V, 0x7c00); }
__device__ inline U64 bitsOf(BFloat V) { return bitsOfFloat(V, 0x7f80); }
__device__ inline U64 bitsOf(__half2 V) {
  return bitsOf(V.x) ^ bitsOf(V.y) << 16;
}
__device__ inline U64 bitsOf(BFloat2 V) {
  return bitsOf(V.x) ^ bitsOf(V.y) << 16;
}

/// The results, and memory for the cases to work on.
struct Recording {
  unsigned Count = 0;
  char Names[MaxCases][120] = {};
  U64 Digests[MaxCases][BlockSize] = {};
  alignas(16) unsigned ReadOnly[4] = {0x3f804000, 0xc0400001, 0x7f800000, 0x12345678};
  alignas(16) unsigned Scratch[2][BlockSize][4] = {};

  void print() const {
    for (unsigned Case = 0; Case < Count; ++Case) {
      U64 Digest = 0;
      for (const U64 OfThread : Digests[Case])
        Digest = mix(Digest + OfThread);
      std::printf("%08x %s\n", static_cast<unsigned>(Digest), Names[Case]);
    }
  }
};

/// One thread in one round: its seeded inputs, and where its results go.
class Thread {
public:
  __device__ Thread(Recording &Out, unsigned Round)
      : Out(Out), Round(Round), Rank(threadIdx.x + blockDim.x * threadIdx.y),
        State(mix(Round * BlockSize + Rank)) {}

  /// The result's size and sign count too, so that a wrong type fails.
  template <class Value> __device__ void record(const char *Name, Value V) {
    add(Name, bitsOf(V) + mix(2 * sizeof V + std::is_signed<Value>::value));
  }

  /// Makes the inputs that follow independent of which cases came before.
  __device__ void reseed() { State = mix(Round * BlockSize + Rank); }
  __device__ U64 random() { return mix(++State); }
  __device__ unsigned below(unsigned Limit) { return random() % Limit; }

  /// An integer of any size, often with bytes that lie at a limit.
  __device__ U64 integer() {
    U64 Bits = random();
    const unsigned Kind = below(4);
    for (int At = 0; Kind < 2 && At < 64; At += 8) {
      const U64 Byte = 0x0000ff7f800180ffull >> 8 * below(8) & 255;
      Bits = (Bits & ~(255ull << At)) | Byte << At;
    }
    return Kind == 2 ? static_cast<long long>(Bits) >> below(64) : Bits;
  }

  /// A number with that many bits of fraction: often near 1, short, zero,
  /// subnormal, infinite or NaN.
  template <class Float, class Bits> __device__ Float number(int Fraction) {
    const int Width = 8 * sizeof(Bits);
    const U64 Top = (1ull << (Width - 1 - Fraction)) - 1;
    const U64 Exponents[] = {0,
                             Top,
                             below(3),
                             Top - 1 - below(2),
                             random() & Top,
                             Top / 2 + below(15),
                             Top / 2 - below(15),
                             Top / 2};
    const U64 Exponent = Exponents[below(8)];
    const unsigned Zeros = below(2) ? 0 : below(2) ? Fraction : below(Fraction);
    const U64 Digits = random() >> (64 - Fraction) >> Zeros << Zeros;
    return bit_cast<Float>(static_cast<Bits>(U64{below(2)} << (Width - 1) |
                                             Exponent << Fraction | Digits));
  }
  __device__ void draw(float &V) { V = number<float, unsigned>(23); }
  __device__ void draw(double &V) { V = number<double, U64>(52); }
  __device__ void draw(__half &V) { V = number<__half, unsigned short>(10); }
  __device__ void draw(BFloat &V) { V = number<BFloat, unsigned short>(7); }
  template <class Integer> __device__ void draw(Integer &V) {
    V = static_cast<Integer>(integer());
  }
  template <class Value> __device__ Value any() {
    Value V;
    draw(V);
    return V;
  }

  Recording &Out;
  const unsigned Round, Rank;

private:
  __device__ __attribute__((noinline)) void add(const char *Name, U64 Bits) {
    Out.Digests[Case][Rank] = mix(Out.Digests[Case][Rank] + Bits);
    if (Rank == 0 && Round == 0) {
      for (unsigned At = 0; Name[At] && At + 1 < sizeof Out.Names[0]; ++At)
        Out.Names[Case][At] = Name[At];
      Out.Count = Case + 1;
    }
    ++Case;
  }

  U64 State;
  unsigned Case = 0;
};

/// Every thread passes every CASE, in one order. Its expression may diverge.
#define CASE(...) T.record(#__VA_ARGS__, (__VA_ARGS__))

#endif
