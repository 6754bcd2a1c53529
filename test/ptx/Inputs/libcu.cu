// The parts of libcu++ that are translated. It prints what an NVIDIA GPU
// printed.
#include <cooperative_groups.h>
#include <cstdio>
#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/cmath>
#include <cuda/functional>
#include <cuda/pipeline>
#include <cuda/std/array>
#include <cuda/std/bit>
#include <cuda/std/cmath>
#include <cuda/std/complex>
#include <cuda/std/functional>
#include <cuda/std/limits>
#include <cuda/std/optional>
#include <cuda/std/span>
#include <cuda/std/tuple>
#include <cuda/std/type_traits>
#include <cuda/std/utility>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

namespace cg = cooperative_groups;
namespace cs = cuda::std;
constexpr int Threads = 128, Slots = 64;

static_assert(cs::is_same_v<cs::remove_cvref_t<const int &>, cs::int32_t>);
static_assert(cs::tuple_size<cs::array<int, 3>>::value == 3);
static_assert(cs::numeric_limits<__half>::digits == 11);

__device__ cs::pair<int, float> split(int Value) {
  return {Value / 2, Value % 2};
}

__global__ void values(const int *In, double *Out) {
  const int A = In[3], B = In[8];
  cs::array<int, 4> Four{A, B, 3, 4}, Copy;
  Copy.fill(7);
  Copy.swap(Four);
  cs::swap(Copy[0], Four.back());
  const auto [First, Second, Third, Fourth] = Copy;
  *Out++ = First + 10 * Second + 100 * Third + 1000 * Fourth + cs::get<3>(Four);
  *Out++ = (Four == Copy) + 2 * (Four < Copy);
  int Sum = 0;
  for (int Each : cs::span<const int>(In, 9).subspan(2, 5))
    Sum += Each;
  *Out++ = Sum + cs::span<int>(Copy).size_bytes();

  int Half;
  float Rest;
  cs::tie(Half, Rest) = split(B);
  auto Triple = cs::make_tuple(Half, Rest, 2.5);
  Triple = cs::tuple<int, float, double>(cs::get<0>(Triple) + 1, Rest, 0.5);
  auto Pair = cs::make_pair(A, 1.f);
  Pair = split(A);
  *Out++ =
      cs::apply([](int X, float Y, double Z) { return X + Y + Z; }, Triple);
  *Out++ = Pair.first + Pair.second + cs::exchange(Half, 1) + (Pair < split(B));
  *Out++ = cs::optional<int>(A).value_or(0) + cs::optional<int>().value_or(B);

  *Out++ = cs::plus<>()(A, cs::identity()(B)) + cuda::maximum<>()(A, 2.5) +
           cuda::minimum<int>()(A, B) + cuda::ceil_div(B, A) +
           cuda::round_up(B, A);
  *Out++ = cs::sqrt(A * A * 1.f) + cs::abs(-B) + cs::floor(A / 3.0) +
           cs::isnan(1.f * A);
  *Out++ = (cs::complex<float>(A, B) * cs::complex<float>(0, 2)).real();
  const unsigned Bits = B;
  *Out++ = cs::popcount(Bits) + 10 * cs::countl_zero(Bits) +
           1000 * cs::countr_zero(Bits);
  *Out++ = cs::bit_ceil(Bits) + cs::bit_floor(Bits) + cs::rotr(Bits, 3);
  *Out++ = cs::bit_cast<unsigned>(1.f * A);
  *Out++ = cs::numeric_limits<float>::lowest();
  *Out++ = __half2float(cs::numeric_limits<__half>::max());
  *Out++ = __half2float(cs::numeric_limits<__half>::epsilon());
  *Out++ = __bfloat162float(cs::numeric_limits<__nv_bfloat16>::lowest());
  *Out++ = __bfloat162float(cs::numeric_limits<__nv_bfloat16>::min());
}

struct alignas(8) Point {
  int X, Y;
};
struct Totals {
  cuda::atomic<unsigned long long, cuda::thread_scope_device> Count;
  cs::atomic<int> Bits;
  cuda::atomic<const int *> Next;
  cuda::atomic<Point> Corner;
  int Least, Left;
  float Sum, Most;
};

__global__ void atomics(const int *In, Totals *All) {
  __shared__ int InBlock;
  const int Own = In[threadIdx.x];
  cuda::atomic_ref<int, cuda::thread_scope_block> Shared(InBlock);
  if (threadIdx.x == 0)
    Shared = 5;
  __syncthreads();
  Shared += Own;
  __syncthreads();
  All->Count.fetch_add(Shared.load(cuda::memory_order_acquire),
                       cs::memory_order_relaxed);
  All->Bits |= 1 << Own % 20;
  ++All->Next;
  cuda::atomic_ref<int>(All->Least).fetch_min(-Own);
  cuda::atomic_ref<int, cuda::thread_scope_device>(All->Left).fetch_sub(2);
  cuda::atomic_ref<float, cuda::thread_scope_device>(All->Sum).fetch_add(Own *
                                                                         0.5f);
  cuda::atomic_ref<float, cuda::thread_scope_device>(All->Most).fetch_max(Own);
  Point Seen = All->Corner.load();
  while (!All->Corner.compare_exchange_weak(Seen,
                                            Point{Seen.X + 1, Seen.Y + Own})) {
  }
  cuda::atomic_thread_fence(cuda::memory_order_seq_cst,
                            cuda::thread_scope_device);
}

__global__ void totals(Totals *All, double *Out) {
  const Point Corner = All->Corner.exchange({});
  for (double Each :
       {1.0 * All->Count, 1.0 * All->Bits, 1.0 * (size_t)All->Next.load(),
        1.0 * All->Least, 1.0 * All->Left, 1.0 * All->Sum, 1.0 * All->Most,
        1.0 * Corner.X, 1.0 * Corner.Y})
    *Out++ = Each;
}

__device__ void total(int Value, double *Out) {
  atomicAdd(Out, 1.0 * Value * (threadIdx.x + 1));
}

struct CountPhases {
  int *Phases;
  __device__ void operator()() noexcept { ++*Phases; }
};

__global__ void barriers(const int *In, double *Out) {
  __shared__ cuda::barrier<cuda::thread_scope_block> Barrier;
  using Counting = cuda::barrier<cuda::thread_scope_block, CountPhases>;
  __shared__ alignas(Counting) char Room[sizeof(Counting)];
  __shared__ alignas(16) int Tile[Threads], Phases;
  auto *Counted = reinterpret_cast<Counting *>(Room);
  const auto Block = cg::this_thread_block();
  if (threadIdx.x == 0) {
    Phases = 0;
    init(&Barrier, Threads);
    new (Counted) Counting(Threads, CountPhases{&Phases});
  }
  Block.sync();
  int Sum = 0;
  for (int Round = 0; Round < 3; ++Round) {
    cuda::memcpy_async(Block, Tile, In + Round * Threads,
                       cuda::aligned_size_t<16>(sizeof Tile), Barrier);
    auto Token = Barrier.arrive();
    Barrier.wait(cs::move(Token));
    Sum += Tile[Threads - 1 - threadIdx.x];
    Counted->arrive_and_wait();
  }
  total(Sum + Phases, Out);
  if (threadIdx.x < 64)
    return Barrier.arrive_and_drop();
  for (int Round = 0; Round < 2; ++Round) {
    cuda::memcpy_async(Tile + threadIdx.x, In + threadIdx.x + Round,
                       sizeof(int), Barrier);
    Barrier.arrive_and_wait();
    total(Tile[Threads + 63 - threadIdx.x], Out + 1);
    Barrier.arrive_and_wait();
  }
}

__global__ void pipelines(const int *In, double *Out) {
  constexpr int Stages = 2, Batches = 7;
  __shared__ int Tiles[Stages][Threads];
  __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, Stages>
      Unified, Split;
  const auto Block = cg::this_thread_block();

  auto Own = cuda::make_pipeline();
  Own.producer_acquire();
  cuda::memcpy_async(&Tiles[0][threadIdx.x], In + threadIdx.x, sizeof(int),
                     Own);
  Own.producer_commit();
  cuda::pipeline_consumer_wait_prior<0>(Own);
  total(Tiles[0][threadIdx.x], Out);

  auto Both = cuda::make_pipeline(Block, &Unified);
  for (int Done = 0, Fetched = 0; Done < Batches; ++Done) {
    for (; Fetched < Batches && Fetched < Done + Stages; ++Fetched) {
      Both.producer_acquire();
      cuda::memcpy_async(Block, Tiles[Fetched % Stages], In + Fetched * 16,
                         sizeof Tiles[0], Both);
      Both.producer_commit();
    }
    Both.consumer_wait();
    total(Tiles[Done % Stages][Threads - 1 - threadIdx.x] * Done, Out + 1);
    Both.consumer_release();
  }

  // Each role has a wavefront to itself.
  const bool Produces = threadIdx.x < 64;
  auto Roles = cuda::make_pipeline(Block, &Split,
                                   Produces ? cuda::pipeline_role::producer
                                            : cuda::pipeline_role::consumer);
  for (int Batch = 0; Batch < Batches; ++Batch)
    if (Produces) {
      Roles.producer_acquire();
      cuda::memcpy_async(&Tiles[Batch % Stages][threadIdx.x],
                         In + Batch * 9 + threadIdx.x,
                         cuda::aligned_size_t<4>(4), Roles);
      Roles.producer_commit();
    } else {
      Roles.consumer_wait();
      total(Tiles[Batch % Stages][threadIdx.x - 64] * Batch, Out + 2);
      Roles.consumer_release();
    }
}

int main() {
  int Numbers[3 * Threads], *In;
  for (int At = 0; At < 3 * Threads; ++At)
    Numbers[At] = At * At % 97 + 3;
  double Results[Slots], *Out;
  Totals *All;
  cudaMalloc(&In, sizeof Numbers);
  cudaMalloc(&Out, sizeof Results);
  cudaMalloc(&All, sizeof *All);
  cudaMemcpy(In, Numbers, sizeof Numbers, cudaMemcpyHostToDevice);
  cudaMemset(Out, 0, sizeof Results);
  cudaMemset(All, 0, sizeof *All);
  values<<<1, 1>>>(In, Out);
  atomics<<<2, 96>>>(In, All);
  totals<<<1, 1>>>(All, Out + 17);
  barriers<<<1, Threads>>>(In, Out + 26);
  pipelines<<<1, Threads>>>(In, Out + 28);
  cudaMemcpy(Results, Out, sizeof Results, cudaMemcpyDeviceToHost);

  cuda::atomic<float> OnHost(1.5f);
  OnHost += 2;
  OnHost.fetch_max(3);
  Results[31] = OnHost;
  for (int At = 0; At < 32; ++At)
    printf("result %d\t%.17g\n", At, Results[At]);
}
