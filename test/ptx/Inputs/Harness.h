//===- Harness.h - Inputs and results of the generated PTX cases ----------===//
//
// The program prints a digest of each case's results over all threads, or some
// of the values if they are approximate. With an argument it prints every
// thread's result, to find where two runs differ.
//
//===----------------------------------------------------------------------===//

#include <cstdio>
#include <cstring>
#include <random>
#include <string>
#include <vector>

constexpr int Blocks = 6, BlockSize = 96, Threads = Blocks * BlockSize;
constexpr int Columns = 16;
using Bits = unsigned long long;

// NOLINTBEGIN(readability-identifier-naming): the names that cases use.
enum Kind {
  u16,
  u32,
  u64,
  f16,
  bf16,
  f32,
  f64,
  f16x2,
  bf16x2,
  count,    ///< 0 to 70.
  bit,      ///< 0 or 1.
  positive, ///< A float from 1/4 to 3.
  places,   ///< The metadata of mma.sp.
  // Whole numbers from -4 to 4. A tf32 also has low bits, which do not count.
  smallf16x2,
  smallbf16x2,
  smallf32,
  smalltf32,
  smallf64,
  smalle4m3,
  smalle5m2,
  Kinds,
  tf32,
  unused,
  b16 = u16,
  s16 = u16,
  b32 = u32,
  s32 = u32,
  b64 = u64,
  s64 = u64,
  smallf16 = smallf16x2,
  smallbf16 = smallbf16x2,
};
// NOLINTEND(readability-identifier-naming)

struct Buffers {
  Bits *Inputs, *Results;
  uint4 *Cells;
};

/// The bits of a float with \p Fraction of \p Width bits, with one NaN for all.
__device__ inline Bits canonical(Bits Value, int Width, int Fraction) {
  const Bits Magnitude = ~0ull >> (65 - Width);
  return (Value & Magnitude) > Magnitude >> Fraction << Fraction ? Magnitude
                                                                 : Value;
}

class Thread {
public:
  __device__ explicit Thread(Buffers All)
      : All(All), Id(blockIdx.x * BlockSize + threadIdx.x) {
    __shared__ __align__(32) uint4 Cells[BlockSize];
    Shared = Cells;
  }

  template <class Value> __device__ Value input(Kind Of, int Column) const {
    return *reinterpret_cast<const Value *>(
        &All.Inputs[(Of * Columns + Column % Columns) * Threads + Id]);
  }

  __device__ void *globalAddress() const { return All.Cells + Id; }
  __device__ void *uniformAddress() const { return All.Inputs + 300; }
  __device__ void *genericAddress() const { return Shared + threadIdx.x; }
  __device__ unsigned sharedAddress() const {
    return __cvta_generic_to_shared(Shared + threadIdx.x);
  }
  /// The cell of a thread in another warp.
  __device__ unsigned oppositeAddress() const {
    return __cvta_generic_to_shared(Shared + (threadIdx.x + 37) % BlockSize);
  }

  __device__ __noinline__ void fillMemory() const {
    const auto Word = [&](int Column) { return input<unsigned>(u32, Column); };
    __syncthreads();
    All.Cells[Id] = make_uint4(Word(8), Word(9), Word(10), Word(11));
    Shared[threadIdx.x] = make_uint4(Word(12), Word(13), Word(14), Word(15));
    __syncthreads();
  }
  __device__ __noinline__ void addMemory() {
    __syncthreads();
    const uint4 Cells[] = {All.Cells[Id], Shared[threadIdx.x]};
    for (uint4 Cell : Cells) {
      add(u64, Bits{Cell.x} << 32 | Cell.y);
      add(u64, Bits{Cell.z} << 32 | Cell.w);
    }
  }

  __device__ void add(Kind Of, float Value) { add(Of, __float_as_uint(Value)); }
  __device__ void add(Kind Of, double Value) {
    add(Of, static_cast<Bits>(__double_as_longlong(Value)));
  }
  template <class Integer>
  __device__ __forceinline__ void add(Kind Of, Integer Given) {
    Bits Value = Given;
    if (Of == f16 || Of == f16x2 || Of == bf16 || Of == bf16x2) {
      const int Fraction = Of == f16 || Of == f16x2 ? 10 : 7;
      Value = canonical(Value & 0xffff, 16, Fraction) |
              canonical(Value >> 16, 16, Fraction) << 16;
    } else if (Of == f32 || Of == tf32) {
      Value = canonical(Of == tf32 ? Value & ~0x1fffull : Value, 32, 23);
    } else if (Of == f64) {
      Value = canonical(Value, 64, 52);
    }
    if (Of != unused)
      Result = (Result << 33 | Result >> 31) * 5 + Value;
  }
  __device__ void store(int Case) {
    All.Results[Case * Threads + Id] = Result;
    Result = 0;
  }

private:
  Buffers All;
  int Id;
  uint4 *Shared;
  Bits Result = 0;
};

/// Makes the inputs. The first 256 threads get every pair of 16 edge cases in
/// their first two columns, and the others random values.
class Inputs {
public:
  Bits make(Kind Of, int Column, int Id) {
    const int Edge = Id >= 256     ? -1
                     : Column == 0 ? Id % 16
                     : Column == 1 ? Id / 16
                                   : static_cast<int>(Random() % 16);
    switch (Of) {
    case u16:
      return integer(16, Edge);
    case u32:
      return integer(32, Edge);
    case u64:
      return integer(64, Edge);
    case f16:
      return real(16, 10, Edge);
    case bf16:
      return real(16, 7, Edge);
    case f32:
      return real(32, 23, Edge);
    case f64:
      return real(64, 52, Edge);
    case f16x2:
      return repeat(16, [&](int At) { return real(16, 10, At ? -1 : Edge); });
    case bf16x2:
      return repeat(16, [&](int At) { return real(16, 7, At ? Edge : -1); });
    case count:
      return Random() % 71;
    case bit:
      return Random() % 2;
    case positive:
      return 0x3e800000 + Random() % 0x1c00000;
    case places:
      return repeat(4, [&](int) { return 0x489cde >> Random() % 6 * 4 & 15; });
    case smallf16x2:
      return repeat(16, [&](int) { return small(16, 10); });
    case smallbf16x2:
      return repeat(16, [&](int) { return small(16, 7); });
    case smalle4m3:
      return repeat(8, [&](int) { return small(8, 3); });
    case smalle5m2:
      return repeat(8, [&](int) { return small(8, 2); });
    case smallf32:
      return small(32, 23);
    case smalltf32:
      return small(32, 23) | (Id * 77 & 0x1fff);
    default:
      return small(64, 52);
    }
  }

private:
  template <class Make> static Bits repeat(int Width, Make Part) {
    Bits Word = 0;
    for (int At = 0; At < 32; At += Width)
      Word |= Bits(Part(At)) << At;
    return Word;
  }
  static Bits one(int Width, int Fraction) {
    return ~0ull >> (66 - Width) >> Fraction << Fraction;
  }

  Bits integer(int Width, int Edge) {
    const Bits All = ~0ull >> (64 - Width), Top = All / 2 + 1;
    const Bits Edges[] = {0,       1,       2,         127,
                          128,     255,     256,       0x7fff,
                          All,     All - 1, All - 128, Top,
                          Top - 1, Top + 1, All / 3,   All >> Width / 2};
    if (Edge >= 0)
      return Edges[Edge];
    const Bits Value = Random() & All;
    return Random() % 2 ? Value : Value >> Random() % Width;
  }

  Bits real(int Width, int Fraction, int Edge) {
    const Bits Sign = 1ull << (Width - 1), Unit = 1ull << Fraction;
    const Bits One = one(Width, Fraction), Infinity = Sign - Unit;
    const Bits Edges[] = {0,
                          Sign,
                          1,
                          Sign | (Unit - 1),
                          Unit,
                          One,
                          Sign | One,
                          One + 1,
                          One - Unit,
                          Sign | (One + Unit / 2),
                          One + Unit + Unit / 4,
                          Infinity - 1,
                          Sign | (Infinity - 1),
                          Infinity,
                          Sign | Infinity,
                          Sign - 1};
    if (Edge >= 0)
      return Edges[Edge];
    const int Range = Fraction == 10 ? 14 : Random() % 4 ? 17 : 70;
    const Bits Exponent = One + (Random() % (2 * Range + 1) - Range) * Unit;
    // Few set bits make ties.
    const Bits Kept = Random() % 2 ? ~0ull : ~0ull << Random() % Fraction;
    return Exponent | (Random() & (Sign | (Unit - 1)) & Kept);
  }

  Bits small(int Width, int Fraction) {
    const Bits Unit = 1ull << Fraction, One = one(Width, Fraction);
    const Bits Sizes[] = {0, One, One + Unit, One + Unit + Unit / 2,
                          One + 2 * Unit};
    const Bits Size = Sizes[Random() % 5];
    return Size && Random() % 2 ? Size | 1ull << (Width - 1) : Size;
  }

  std::mt19937_64 Random;
};

struct Harness {
  explicit Harness(std::vector<std::string> Cases) : Names(std::move(Cases)) {
    Inputs Maker;
    std::vector<Bits> Values;
    for (int Row = 0; Row < Kinds * Columns; ++Row)
      for (int Id = 0; Id < Threads; ++Id)
        Values.push_back(Maker.make(Kind(Row / Columns), Row % Columns, Id));
    cudaMalloc(&buffers.Inputs, Values.size() * sizeof(Bits));
    cudaMalloc(&buffers.Results, Names.size() * Threads * sizeof(Bits));
    cudaMalloc(&buffers.Cells, Threads * sizeof(uint4));
    cudaMemcpy(buffers.Inputs, Values.data(), Values.size() * sizeof(Bits),
               cudaMemcpyHostToDevice);
  }

  int print(bool Everything) const {
    std::vector<Bits> Results(Names.size() * Threads);
    if (cudaMemcpy(Results.data(), buffers.Results,
                   Results.size() * sizeof(Bits),
                   cudaMemcpyDeviceToHost) != cudaSuccess)
      return 1;
    const Bits *Result = Results.data();
    for (const std::string &Name : Names) {
      const bool IsApproximate = Name.find("~f32") != std::string::npos;
      Bits Digest = 0;
      printf("%s\t", Name.c_str());
      for (int Id = 0; Id < Threads; ++Id, ++Result) {
        Digest = (Digest ^ Digest >> 29 ^ *Result) * 0x100000001b3;
        float Value;
        memcpy(&Value, Result, sizeof Value);
        if (Everything)
          printf("%llx ", *Result);
        else if (IsApproximate && Id % 71 == 0)
          printf("%.8g ", Value);
      }
      if (!IsApproximate)
        printf("%016llx", Digest);
      printf("\n");
    }
    return 0;
  }

  std::vector<std::string> Names;
  Buffers buffers;
};
