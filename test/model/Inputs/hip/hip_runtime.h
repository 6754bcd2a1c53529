//===- hip_runtime.h - The model's stand-in for HIP -------------*- C++ -*-===//
//
// The AMD primitives that the support headers stand on, for a host compiler.
// Those in which lanes cooperate come down to the two of Wavefront.h.
//
//===----------------------------------------------------------------------===//

#ifndef HIPIFY_TEST_MODEL_HIP_RUNTIME_H
#define HIPIFY_TEST_MODEL_HIP_RUNTIME_H

#include "../Wavefront.h"
#include <algorithm>
#include <cmath>
#include <cstdlib>

#define __host__
#define __device__
#define __global__
#define __shared__ static

#define MODEL_VECTORS(name, Member)                                            \
  struct alignas(2 * sizeof(Member)) name##2 { Member x, y; };                 \
  struct alignas(4 * sizeof(Member)) name##4 { Member x, y, z, w; };
MODEL_VECTORS(char, signed char)
MODEL_VECTORS(uchar, unsigned char)
MODEL_VECTORS(short, short)
MODEL_VECTORS(ushort, unsigned short)
MODEL_VECTORS(uint, unsigned)
MODEL_VECTORS(float, float)

using dim3 = model::Index;
using model::blockDim;
using model::blockIdx;
using model::gridDim;
using model::threadIdx;
using model::warpSize;

inline int min(int A, int B) { return A < B ? A : B; }
inline int max(int A, int B) { return A > B ? A : B; }

inline long long wall_clock64() {
  static long long Ticks;
  return ++Ticks;
}
inline unsigned __smid() { return blockIdx.x; }

inline unsigned __lane_id() { return model::lane(); }
inline unsigned long long __ballot(int Vote) {
  return model::ballot(Vote != 0);
}

template <class Word> Word __shfl(Word Value, int From, int Width = warpSize) {
  return model::permute(Value, (model::lane() & -Width) + (From & (Width - 1)));
}
template <class Word>
Word __shfl_up(Word Value, unsigned By, int Width = warpSize) {
  const unsigned Lane = model::lane();
  return model::permute(Value, Lane % Width < By ? Lane : Lane - By);
}
template <class Word>
Word __shfl_down(Word Value, unsigned By, int Width = warpSize) {
  const unsigned Lane = model::lane();
  return model::permute(Value,
                        Lane % Width + By >= 0u + Width ? Lane : Lane + By);
}
template <class Word>
Word __shfl_xor(Word Value, int Flip, int Width = warpSize) {
  const int Lane = model::lane();
  return model::permute(
      Value, (Lane ^ Flip) / Width > Lane / Width ? Lane : Lane ^ Flip);
}

// Lanes take turns, so every access is atomic and in order.
#define __builtin_amdgcn_wave_barrier() model::ballot(true)
#define __builtin_amdgcn_fence(order, scope) static_cast<void>(0)
#define __builtin_amdgcn_s_sleep(steps) static_cast<void>(0)
#define __builtin_amdgcn_is_shared(address) model::isShared(address)
#define __builtin_amdgcn_is_private(address) model::isPrivate(address)
#define __builtin_debugtrap() std::abort()
#define __builtin_nontemporal_load(address) (*(address))
#define __builtin_nontemporal_store(value, address) (*(address) = (value))
inline void __threadfence_system() {}

#ifndef __HIP_MEMORY_SCOPE_AGENT
#define __HIP_MEMORY_SCOPE_WORKGROUP 3
#define __HIP_MEMORY_SCOPE_AGENT 4
#define __HIP_MEMORY_SCOPE_SYSTEM 5
#endif

namespace model {
template <class Value> Value exchange(Value *Address, Value New) {
  const Value Old = *Address;
  *Address = New;
  return Old;
}
} // namespace model
#define __hip_atomic_load(at, order, scope) (*(at))
#define __hip_atomic_store(at, value, order, scope) (*(at) = (value))
#define __hip_atomic_exchange(at, value, order, scope)                         \
  model::exchange(at, value)
#define __hip_atomic_fetch_add(at, value, order, scope)                        \
  __atomic_fetch_add(at, value, order)
#define __hip_atomic_fetch_and(at, value, order, scope)                        \
  __atomic_fetch_and(at, value, order)
#define __hip_atomic_fetch_or(at, value, order, scope)                         \
  __atomic_fetch_or(at, value, order)
#define __hip_atomic_fetch_xor(at, value, order, scope)                        \
  __atomic_fetch_xor(at, value, order)
#define __hip_atomic_fetch_min(at, value, order, scope)                        \
  model::exchange(at, std::min(*(at), value))
#define __hip_atomic_fetch_max(at, value, order, scope)                        \
  model::exchange(at, std::max(*(at), value))
#define __hip_atomic_compare_exchange_strong(at, old, value, order, failure,   \
                                             scope)                            \
  __atomic_compare_exchange_n(at, old, value, false, order, failure)
inline float atomicAdd(float *At, float Value) { return model::exchange(At, *At + Value); }
inline float atomicAdd_system(float *At, float Value) { return atomicAdd(At, Value); }

#endif
