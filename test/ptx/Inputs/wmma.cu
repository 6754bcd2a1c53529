// Every shape and type of nvcuda::wmma. For each it prints a digest of the
// fragments' elements, lane by lane, and of the stored product. Of a block's
// five warps, the first two run together, the next two in different arms of a
// branch, and the last alone.
#include <cstdio>
#include <cuda_bf16.h>
#include <mma.h>
#include <vector>

using namespace nvcuda::wmma;
namespace sub_byte = nvcuda::wmma::experimental::precision;

constexpr int Warps = 5, Stride = 128, Size = 32 * Stride, Seen = 64;

template <class Fragment>
__device__ void note(const Fragment &From, double *&To) {
  *To++ = From.num_elements;
  for (int At = 0; At < From.num_storage_elements; ++At)
    if constexpr (sizeof From.x[0] == 2)
      *To++ = static_cast<float>(From.x[At]);
    else
      *To++ = From.x[At];
}

template <int M, int N, int K, class Element, class OfA, class OfB,
          class Addend, class Result, bool Variant, class Stored>
__device__ __forceinline__ void product(const Stored *A, const Stored *B,
                                        const Addend *C, Result *D,
                                        double *Notes) {
  fragment<matrix_a, M, N, K, Element, OfA> Left;
  fragment<matrix_b, M, N, K, Element, OfB> Right;
  fragment<accumulator, M, N, K, Addend> Start;
  fragment<accumulator, M, N, K, Result> Sum;
  const layout_t Layout = Variant ? mem_col_major : mem_row_major;
  load_matrix_sync(Left, A, Stride);
  load_matrix_sync(Right, B, Stride);
  load_matrix_sync(Start, C, Stride, Layout);
  if constexpr (std::is_same_v<Element, precision::tf32>)
    for (float &Value : Left.x)
      Value = __float_to_tf32(Value * 1.0003f);
  if constexpr (K == 128)
    bmma_sync(Sum, Left, Right, Start,
              Variant ? experimental::bmmaBitOpAND
                      : experimental::bmmaBitOpXOR);
  else if constexpr (std::is_same_v<Result, int>)
    mma_sync(Sum, Left, Right, Start, Variant);
  else
    mma_sync(Sum, Left, Right, Start);
  store_matrix_sync(D, Sum, Stride, Layout);
  note(Left, Notes);
  note(Right, Notes);
  note(Sum, Notes);
  fill_fragment(Right, 3.0f);
  note(Right, Notes);
}

template <int M, int N, int K, class Element, class OfA, class OfB,
          class Addend, class Result, bool Variant, class Stored>
__global__ void products(const Stored *In, const Addend *C, Result *D,
                         double *Notes) {
  const int Warp = threadIdx.x / 32;
  const auto Run = [&](const Stored *A, const Stored *B) {
    product<M, N, K, Element, OfA, OfB, Addend, Result, Variant>(
        A, B, C + Warp * Size, D + Warp * Size, Notes + threadIdx.x * Seen);
  };
  // The loop keeps the two calls of one wavefront apart.
#pragma unroll 1
  for (int Turn = 0; Turn < 2; ++Turn)
    if (Turn == (Warp == 3))
      Run(In + Warp * Size, In + (Warp + 1) * Size);
}

template <class Value> Value *filled(int Count, unsigned Seed) {
  std::vector<Value> Values;
  for (int At = 0; At < Count; ++At) {
    Seed = Seed * 1664525 + 1013904223;
    if constexpr (std::is_integral_v<Value>)
      Values.push_back(At % 7 ? Seed >> 8 ^ Seed << 24 : 0x7fffff00);
    else
      Values.push_back(static_cast<float>(static_cast<int>(Seed >> 28) - 8));
  }
  Value *Device;
  cudaMalloc(&Device, Count * sizeof(Value));
  cudaMemcpy(Device, Values.data(), Count * sizeof(Value),
             cudaMemcpyHostToDevice);
  return Device;
}

template <class Value>
unsigned long long digest(const Value *Device, int Count) {
  std::vector<Value> Values(Count);
  cudaMemcpy(Values.data(), Device, Count * sizeof(Value),
             cudaMemcpyDeviceToHost);
  unsigned long long Digest = 0;
  for (Value Each : Values) {
    long long Scaled;
    if constexpr (sizeof Each == 2)
      Scaled = static_cast<float>(Each) * 4096;
    else
      Scaled = Each * 4096.0;
    Digest = (Digest ^ Digest >> 29 ^ Scaled) * 0x100000001b3;
  }
  return Digest;
}

template <int M, int N, int K, class Element, class OfA, class OfB,
          class Addend, class Result, bool Variant>
void run(const char *Name) {
  using Stored =
      typename fragment<matrix_a, M, N, K, Element, OfA>::storage_element_type;
  Result *D = filled<Result>(Warps * Size, 1);
  double *Notes = filled<double>(Warps * 32 * Seen, 2);
  products<M, N, K, Element, OfA, OfB, Addend, Result, Variant>
      <<<1, Warps * 32>>>(filled<Stored>((Warps + 1) * Size, 3),
                          filled<Addend>(Warps * Size, 4), D, Notes);
  printf("%s\t%016llx %016llx\n", Name, digest(Notes, Warps * 32 * Seen),
         digest(D, Warps * Size));
}
#define RUN(...) run<__VA_ARGS__>(#__VA_ARGS__)

int main() {
  using bf16 = __nv_bfloat16;
  using s8 = signed char;
  using u8 = unsigned char;
  RUN(16, 16, 16, half, row_major, col_major, float, float, false);
  RUN(16, 16, 16, half, col_major, row_major, half, half, true);
  RUN(32, 8, 16, half, row_major, row_major, half, float, false);
  RUN(32, 8, 16, half, col_major, col_major, float, float, true);
  RUN(8, 32, 16, half, row_major, col_major, float, half, false);
  RUN(8, 32, 16, half, col_major, row_major, float, float, true);
  RUN(16, 16, 16, bf16, row_major, row_major, float, float, false);
  RUN(32, 8, 16, bf16, col_major, col_major, float, float, false);
  RUN(8, 32, 16, bf16, row_major, col_major, float, float, true);
  RUN(16, 16, 8, precision::tf32, row_major, col_major, float, float, false);
  RUN(16, 16, 8, precision::tf32, col_major, row_major, float, float, true);
  RUN(8, 8, 4, double, row_major, col_major, double, double, false);
  RUN(8, 8, 4, double, col_major, row_major, double, double, true);
  RUN(16, 16, 16, s8, row_major, col_major, int, int, true);
  RUN(16, 16, 16, u8, col_major, row_major, int, int, false);
  RUN(32, 8, 16, s8, col_major, col_major, int, int, false);
  RUN(8, 32, 16, s8, row_major, row_major, int, int, false);
  RUN(8, 32, 16, u8, col_major, col_major, int, int, true);
  RUN(8, 8, 32, sub_byte::s4, row_major, col_major, int, int, false);
  RUN(8, 8, 32, sub_byte::u4, row_major, col_major, int, int, true);
  RUN(8, 8, 128, sub_byte::b1, row_major, col_major, int, int, false);
  RUN(8, 8, 128, sub_byte::b1, row_major, col_major, int, int, true);
  return cudaDeviceSynchronize() != cudaSuccess;
}
