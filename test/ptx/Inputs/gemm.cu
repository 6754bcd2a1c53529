// A tiled product of halves: a block of four warps computes 64x64 from tiles in
// shared memory. The first kernel uses mma.sync, the second nvcuda::wmma and,
// on CDNA, the third AMD's builtins. It prints how many results are wrong.
#include <cstdio>
#include <mma.h>
#include <vector>

constexpr int M = 64, N = 128, K = 256, Tile = 64, Depth = 32, Row = Depth + 8;

struct Tiles {
  __align__(16) half A[Tile][Row], B[Tile][Row];

  /// B is stored by columns.
  __device__ void load(const half *FromA, const half *FromB, int Start) {
    __syncthreads();
#pragma unroll
    for (int Part = 0; Part < 2; ++Part) {
      const int Line = Part * 32 + threadIdx.x / 4, At = threadIdx.x % 4 * 8;
      *(uint4 *)&A[Line][At] = *(const uint4 *)&FromA[Line * K + Start + At];
      *(uint4 *)&B[Line][At] =
          *(const uint4 *)&FromB[(blockIdx.x * Tile + Line) * K + Start + At];
    }
    __syncthreads();
  }
};

__device__ void loadMatrices(unsigned (&To)[4], const half *Line) {
  asm volatile(
      "ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
      : "=r"(To[0]), "=r"(To[1]), "=r"(To[2]), "=r"(To[3])
      : "r"((unsigned)__cvta_generic_to_shared(Line)));
}

__global__ void withMma(const half *A, const half *B, float *C) {
  __shared__ Tiles Shared;
  const int Lane = threadIdx.x % 32, Top = threadIdx.x / 64 * 32,
            Left = threadIdx.x & 32;
  float Sum[2][4][4] = {};
  for (int Start = 0; Start < K; Start += Depth) {
    Shared.load(A, B, Start);
#pragma unroll
    for (int Step = 0; Step < Depth; Step += 16) {
      unsigned OfA[2][4], OfB[2][4];
#pragma unroll
      for (int I = 0; I < 2; ++I) {
        loadMatrices(OfA[I],
                     &Shared.A[Top + 16 * I + Lane % 16][Step + Lane / 16 * 8]);
        loadMatrices(OfB[I], &Shared.B[Left + 16 * I + Lane / 16 * 8 + Lane % 8]
                                      [Step + (Lane & 8)]);
      }
#pragma unroll
      for (int At = 0; At < 8; ++At) {
        float *D = Sum[At / 4][At % 4];
        const unsigned *X = OfA[At / 4], *Y = OfB[At % 4 / 2] + At % 2 * 2;
        asm volatile(
            "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 "
            "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
            : "+f"(D[0]), "+f"(D[1]), "+f"(D[2]), "+f"(D[3])
            : "r"(X[0]), "r"(X[1]), "r"(X[2]), "r"(X[3]), "r"(Y[0]), "r"(Y[1]));
      }
    }
  }
#pragma unroll
  for (int At = 0; At < 32; ++At)
    C[(Top + At / 16 * 16 + Lane / 4 + (At & 2) * 4) * N + blockIdx.x * Tile +
      Left + At / 4 % 4 * 8 + Lane % 4 * 2 + At % 2] =
        Sum[At / 16][At / 4 % 4][At % 4];
}

__global__ void withWmma(const half *A, const half *B, float *C) {
  using namespace nvcuda::wmma;
  __shared__ Tiles Shared;
  const int Top = threadIdx.x / 64 * 32, Left = threadIdx.x & 32;
  fragment<accumulator, 16, 16, 16, float> Sum[4];
  for (auto &Each : Sum)
    fill_fragment(Each, 0);
  for (int Start = 0; Start < K; Start += Depth) {
    Shared.load(A, B, Start);
#pragma unroll
    for (int Step = 0; Step < Depth; Step += 16) {
      fragment<matrix_a, 16, 16, 16, half, row_major> OfA[2];
      fragment<matrix_b, 16, 16, 16, half, col_major> OfB[2];
#pragma unroll
      for (int I = 0; I < 2; ++I) {
        load_matrix_sync(OfA[I], &Shared.A[Top + 16 * I][Step], Row);
        load_matrix_sync(OfB[I], &Shared.B[Left + 16 * I][Step], Row);
      }
#pragma unroll
      for (int At = 0; At < 4; ++At)
        mma_sync(Sum[At], OfA[At / 2], OfB[At % 2], Sum[At]);
    }
  }
#pragma unroll
  for (int At = 0; At < 4; ++At)
    store_matrix_sync(C + (Top + At / 2 * 16) * N + blockIdx.x * Tile + Left +
                          At % 2 * 16,
                      Sum[At], N, mem_row_major);
}

#ifdef WITH_BUILTINS
/// Each of the two wavefronts computes 32x64.
__global__ void withBuiltins(const half *A, const half *B, float *C) {
  using Halves = _Float16 __attribute__((ext_vector_type(4)));
  using Floats = float __attribute__((ext_vector_type(4)));
  __shared__ Tiles Shared;
  const int Line = threadIdx.x % 16, Group = threadIdx.x % 64 / 16 * 4;
  const int Top = threadIdx.x / 64 * 32;
  Floats Sum[8] = {};
  for (int Start = 0; Start < K; Start += Depth) {
    Shared.load(A, B, Start);
#pragma unroll
    for (int Step = 0; Step < Depth; Step += 16)
#pragma unroll
      for (int At = 0; At < 8; ++At)
        Sum[At] = __builtin_amdgcn_mfma_f32_16x16x16f16(
            *(Halves *)&Shared.A[Top + At / 4 * 16 + Line][Step + Group],
            *(Halves *)&Shared.B[At % 4 * 16 + Line][Step + Group], Sum[At], 0,
            0, 0);
  }
#pragma unroll
  for (int At = 0; At < 32; ++At)
    C[(Top + At / 16 * 16 + Group + At % 4) * N + blockIdx.x * Tile +
      At / 4 % 4 * 16 + Line] = Sum[At / 4][At % 4];
}
#endif

int main() {
  const auto Value = [](int At) { return At * 7 % 13 - At % 5 - 4; };
  std::vector<half> In;
  for (int At = 0; At < (M + N) * K; ++At)
    In.push_back(__int2half_rn(Value(At)));
  half *A;
  float *C;
  cudaMalloc(&A, In.size() * sizeof(half));
  cudaMalloc(&C, M * N * sizeof(float));
  cudaMemcpy(A, In.data(), In.size() * sizeof(half), cudaMemcpyHostToDevice);
  const auto Check = [&](const char *Name) {
    std::vector<float> Got(M * N);
    cudaMemcpy(Got.data(), C, M * N * sizeof(float), cudaMemcpyDeviceToHost);
    cudaMemset(C, 0xff, M * N * sizeof(float));
    int Wrong = 0;
    for (int At = 0; At < M * N; ++At) {
      int Sum = 0;
      for (int Step = 0; Step < K; ++Step)
        Sum += Value(At / N * K + Step) * Value((M + At % N) * K + Step);
      Wrong += Got[At] != Sum;
    }
    printf("%s: %d wrong\n", Name, Wrong);
  };
  withMma<<<N / Tile, 128>>>(A, A + M * K, C);
  Check("mma.sync");
  withWmma<<<N / Tile, 128>>>(A, A + M * K, C);
  Check("wmma");
#ifdef WITH_BUILTINS
  withBuiltins<<<N / Tile, 128>>>(A, A + M * K, C);
  Check("builtins");
#endif
}
