//===- LaneCases.h - Cases in which lanes cooperate -------------*- C++ -*-===//

#ifndef HIPIFY_TEST_MODEL_LANECASES_H
#define HIPIFY_TEST_MODEL_LANECASES_H

#include "Cases.h"
#include "cg_async.h"
#include "cg_partition.h"
#include "cg_reduce.h"
#include "cg_shape.h"
#include "cg_votes.h"
#include "clocks.h"
#include "cub_warp.h"
#include "warp.h"
#include "warp_size.h"
#include "wavefront.h"

namespace cg = cooperative_groups;

// GPUs since Volta have only the _sync forms, which with these masks stand for
// the older ones.
#ifdef __CUDA_ARCH__
#define UNSYNCED(name, mask, ...) name##_sync(mask, __VA_ARGS__)
#else
#define UNSYNCED(name, mask, ...) name(__VA_ARGS__)
#endif

/// A warp's lanes fall into two sides, otherwise in each warp and round.
struct Sides {
  __device__ explicit Sides(Thread &T)
      : Lane(T.Rank % 32),
        Chosen(static_cast<unsigned>(mix(T.Round * 8 + T.Rank / 32))),
        In(Chosen >> Lane & 1), Own(In ? Chosen : ~Chosen), Next(Lane) {
    do
      Next = (Next + 1) % 32;
    while (!(Own >> Next & 1));
  }
  unsigned Lane, Chosen;
  bool In;
  unsigned Own;  ///< The lanes of this one's side.
  unsigned Next; ///< The next of them.
};

/// The usual broadcast: only the first lane of a warp sets the value that it
/// passes, and a compiler must not conclude that every lane is the first.
#define BROADCAST(shuffle)                                                     \
  [&] {                                                                        \
    unsigned *Taken = T.Out.Scratch[0][T.Rank], Unset;                         \
    *Taken = 0;                                                                \
    if (S.Lane == 0)                                                           \
      Unset = Word + atomicAdd(Taken, 1);                                      \
    return (shuffle) + *Taken;                                                 \
  }()

/// Cases of the functions whose names start with P, which is hipify_ or
/// hipify_wave_. The latter return wider masks.
#define WARP_CASES(P)                                                          \
  CASE(P##shfl_sync(~0u, Word, Index));                                        \
  CASE(P##shfl_sync(~0u, Word, Index - 40, Width));                            \
  CASE(P##shfl_up_sync(~0u, Word, Index));                                     \
  CASE(P##shfl_up_sync(~0u, Word, Index % Width, Width));                      \
  CASE(P##shfl_down_sync(~0u, Word, Index));                                   \
  CASE(P##shfl_down_sync(~0u, Word, Index % Width, Width));                    \
  CASE(P##shfl_xor_sync(~0u, Word, Index));                                    \
  CASE(P##shfl_xor_sync(~0u, Word, Index, Width));                             \
  CASE(S.In ? P##shfl_sync(S.Own, Word, S.Next) : 0);                          \
  CASE(P##shfl_sync(S.Own, Word, S.Next));                                     \
  CASE(S.Lane < 16 ? P##shfl_down_sync(0xffffu, Word, 3, 16) : 0);             \
  CASE(UNSYNCED(P##shfl, ~0u, Word, Index));                                   \
  CASE(UNSYNCED(P##shfl_up, ~0u, Word, Index));                                \
  CASE(UNSYNCED(P##shfl_down, ~0u, Word, Index));                              \
  CASE(UNSYNCED(P##shfl_xor, ~0u, Word, Index));                               \
  CASE(BROADCAST(P##shfl_sync(~0u, Unset, 0)));                                \
  CASE(BROADCAST(P##shfl_up_sync(~0u, Unset, S.Lane)));                        \
  CASE(BROADCAST(P##shfl_xor_sync(~0u, Unset, S.Lane)));                       \
  CASE(BROADCAST(P##shfl_down_sync(~0u, Unset, 0) * (S.Lane == 0)));           \
  CASE(BROADCAST(UNSYNCED(P##shfl, ~0u, Unset, 0)));                           \
  CASE(U64{P##ballot_sync(~0u, Word & 2)});                                    \
  CASE(U64{P##ballot_sync(S.Own, Word & 2)});                                  \
  CASE(U64{S.In ? UNSYNCED(P##ballot, S.Own, Word & 2) : 0});                  \
  CASE(P##any_sync(~0u, Rare));                                                \
  CASE(P##any_sync(S.Own, Rare));                                              \
  CASE(S.In ? UNSYNCED(P##any, S.Own, Rare) : 2);                              \
  CASE(P##all_sync(~0u, !Rare));                                               \
  CASE(P##all_sync(S.Own, !Rare));                                             \
  CASE(S.In ? UNSYNCED(P##all, S.Own, !Rare) : 2);                             \
  CASE(P##uni_sync(S.Own, Rare != S.In));                                      \
  CASE((P##syncwarp(), U64{P##activemask()}));                                 \
  CASE(U64{S.In ? (P##syncwarp(S.Own), P##activemask()) : 0});                 \
  CASE(U64{P##match_any_sync(~0u, Word & 0x80000003)});                        \
  CASE(U64{P##match_any_sync(S.Own, Long & 0x100000001)});                     \
  CASE(U64{P##match_any_sync(~0u, Word & 1 ? 0.0f : -0.0f)});                  \
  CASE(U64{P##match_all_sync(S.Own, Rare, &Equal)});                           \
  CASE((P##match_all_sync(~0u, Long & Rare, &Equal), Equal));                  \
  CASE(P##reduce_add_sync(~0u, Word));                                         \
  CASE(P##reduce_add_sync(S.Own, Signed));                                     \
  CASE(S.In ? P##reduce_add_sync(S.Own, Word) : 0);                            \
  CASE(P##reduce_min_sync(~0u, Signed));                                       \
  CASE(P##reduce_min_sync(S.Own, Word));                                       \
  CASE(P##reduce_max_sync(~0u, Word));                                         \
  CASE(P##reduce_max_sync(S.Own, Signed));                                     \
  CASE(P##reduce_and_sync(S.Own, ~(1u << Index)));                             \
  CASE(P##reduce_or_sync(~0u, 1u << Index));                                   \
  CASE(P##reduce_xor_sync(S.Own, Word));                                       \
  CASE(P##laneid());                                                           \
  CASE(P##warp_in_block());                                                    \
  CASE(U64{P##lanemask_eq()});                                                 \
  CASE(U64{P##lanemask_lt()});                                                 \
  CASE(U64{P##lanemask_le()});                                                 \
  CASE(U64{P##lanemask_gt()});                                                 \
  CASE(U64{P##lanemask_ge()})

__device__ inline void warpCases(Thread &T) {
  T.reseed();
  const Sides S(T);
  const auto Word = T.any<unsigned>();
  const auto Signed = T.any<int>();
  const auto Long = T.any<long>();
  const int Index = T.below(32), Width = 16 >> T.Round, Rare = T.below(40) == 0;
  int Equal = 2;
  WARP_CASES(hipify_);

  CASE(hipify_shfl_down_sync(~0u, Word, Index + 32));
  CASE(hipify_shfl_xor_sync(~0u, Word, Index + 32));
  CASE(hipify_shfl_xor_sync(~0u, T.any<char>(), 1));
  CASE(hipify_shfl_xor_sync(~0u, T.any<unsigned short>(), 2));
  CASE(hipify_shfl_xor_sync(~0u, Long, 3));
  CASE(hipify_shfl_xor_sync(~0u, T.any<U64>(), 4));
  CASE(hipify_shfl_xor_sync(~0u, T.any<float>(), 5));
  CASE(hipify_shfl_xor_sync(~0u, T.any<double>(), 6));
  CASE(hipify_shfl_up_sync(~0u, T.any<__half>(), 7));
  CASE(hipify_shfl_up_sync(~0u, bit_cast<__half2>(Word), 8));
  CASE(hipify_shfl_down_sync(~0u, T.any<BFloat>(), 9));
  CASE(hipify_shfl_sync(~0u, bit_cast<BFloat2>(Word), 10));
  CASE(hipify_ballot_sync(~0u, Rare));
  CASE(hipcub::hipify_warp_any(Rare, S.Own));
  CASE(hipcub::hipify_warp_all(!Rare, S.Own));
  CASE(hipcub::hipify_warp_ballot(Word & 4, S.Own));

  // No NVIDIA GPU has 64 lanes; Wavefront.cu covers that width.
  if (warpSize == 32) {
    WARP_CASES(hipify_wave_);
  }
}

/// Its sum depends on the order of the operands, and it is three words long.
struct Chain {
  unsigned First, Last, Mixed;
  __device__ Chain operator+(Chain Other) const {
    return {First, Other.Last, Mixed * 3 + Other.Mixed};
  }
};

template <class Group> __device__ unsigned describe(const Group &G) {
  return G.size() | G.thread_rank() << 8 | G.meta_group_rank() << 16 |
         G.meta_group_size() << 24;
}

__device__ inline void groupCases(Thread &T) {
  T.reseed();
  const Sides S(T);
  const auto Word = T.any<unsigned>();
  const float Real = static_cast<float>(T.below(1 << 20)) / 7;
  const Chain Link = {T.Rank, T.Rank, Word};
  const auto Block = cg::this_thread_block();
  const auto Warp = cg::tiled_partition<32>(Block);
  const auto Tile = cg::tiled_partition<8>(Block);
  const auto Side = cg::hipify_binary_partition(Warp, S.In);
  const auto Label = cg::hipify_labeled_partition(Side, Word % 3);

  CASE((hipify_syncwarp(), describe(cg::hipify_coalesced_threads())));
  CASE(describe(Side));
  CASE(describe(Label));
  CASE(describe(cg::hipify_binary_partition(Tile, Word & 1)));
  CASE(describe(cg::hipify_binary_partition(Tile, true)));
  CASE(cg::reduce(Warp, Real, cg::plus<float>()));
  CASE(cg::reduce(Side, Real, cg::plus<float>()));
  CASE(cg::reduce(Tile, Link, cg::plus<Chain>()));
  CASE(cg::reduce(Label, Link, cg::plus<Chain>()));
  CASE(cg::reduce(cg::hipify_binary_partition(Warp, false), Real,
                  cg::plus<float>()));
  CASE(cg::reduce(Tile, Real, cg::less<float>()));
  CASE(cg::reduce(Side, Word, cg::greater<unsigned>()));
  CASE(cg::reduce(Tile, Word, cg::bit_and<unsigned>()));
  CASE(cg::reduce(Tile, Word, cg::bit_or<unsigned>()));
  CASE(cg::reduce(Warp, Word, cg::bit_xor<unsigned>()));
  CASE(cg::inclusive_scan(Warp, Real));
  CASE(cg::inclusive_scan(Side, Link, cg::plus<Chain>()));
  CASE(cg::exclusive_scan(Tile, Word));
  CASE(cg::exclusive_scan(Label, Real, cg::greater<float>()));

  int Equal = 2;
  CASE(hipify_group_ballot(Tile, Word & 1));
  CASE(hipify_group_ballot(Side, Word & 1));
  CASE(hipify_group_any(Tile, Word % 16 == 1));
  CASE(hipify_group_all(Label, Word % 16 != 1));
  CASE(hipify_group_match_any(Warp, Word % 5));
  CASE(hipify_group_match_any(Side, Word % 5));
  CASE(hipify_group_match_all(Tile, Word % 16 == 1 ? 1 : 0, Equal));
  CASE((hipify_group_match_all(Label, Word % 16 == 1 ? 1 : 0, Equal), Equal));

  const auto Grid = cg::this_grid();
  CASE(U64{hipify_group_num_threads(Side)});
  CASE(hipify_group_dim_threads(Block));
  CASE(hipify_group_dim_threads(Grid));
  CASE(hipify_group_dim_blocks(Grid));
  CASE(hipify_group_block_index(Grid));
  CASE(hipify_group_num_blocks(Grid));
  CASE(hipify_group_block_rank(Grid));

  // These have no values to record, only properties.
  const U64 Earlier = hipify_globaltimer();
  CASE(Earlier > 0 && hipify_globaltimer() - Earlier < 1000000000);
  CASE(hipify_shfl_sync(~0u, hipify_smid(), 0) == hipify_smid());

  // Each tile copies within its own 32 words.
  unsigned *From = T.Out.Scratch[0][T.Rank / 8 * 8];
  unsigned *To = T.Out.Scratch[1][T.Rank / 8 * 8];
  const unsigned At = T.Rank % 8;
  From[At] = Word;
  To[At] = 0;
  Tile.sync();
  cg::memcpy_async(Tile, To, 3, From, 5);
  cg::wait(Tile);
  CASE(To[7 - At]);
  Tile.sync();
  cg::memcpy_async(Tile, To, From, 28);
  cg::wait_prior<0>(Tile);
  CASE(To[(At + 1) % 8]);
  Tile.sync();
}

#endif
