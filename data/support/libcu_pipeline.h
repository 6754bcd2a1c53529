// hipify: off
// libcu++'s `cuda::barrier`, `cuda::pipeline` and `cuda::memcpy_async`, which
// libhipcxx lacks too. On AMD a copy is complete when its call returns.
//
// A wait polls. A wavefront runs the arms of a branch in turn, so its threads
// must not wait in one arm for those that arrive in another.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_LIBCU_PIPELINE_H
#define HIPIFY_LIBCU_PIPELINE_H
#include "libcu_atomic.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
namespace hipify_libcu {
using cuda::thread_scope;

/// A size in bytes, of a copy whose addresses and size are multiples of Align.
template <size_t Align> struct aligned_size_t {
  static constexpr size_t align = Align;
  size_t value;
  explicit constexpr aligned_size_t(size_t bytes) : value(bytes) {}
  constexpr operator size_t() const { return value; }
};

enum class async_contract_fulfillment { none, async };
enum class pipeline_role { producer, consumer };

struct no_completion {
  constexpr void operator()() const {}
};

template <thread_scope Scope, class Completion = no_completion> class barrier {
public:
  /// The parity of the phase in which a thread arrived.
  enum class arrival_token : bool {};

  barrier() = default;
  barrier(const barrier &) = delete;
  constexpr barrier(ptrdiff_t expected, Completion completion = Completion())
      : state(expected * (one_expected + 1)), complete(completion) {}
  __device__ friend void init(barrier *place, ptrdiff_t expected,
                              Completion completion = Completion()) {
    new (place) barrier(expected, completion);
  }
  static constexpr ptrdiff_t(max)() { return one_expected - 1; }

  __device__ arrival_token arrive(ptrdiff_t count = 1) {
    return count_down(count);
  }
  __device__ void arrive_and_drop() { count_down(one_expected + 1); }
  __device__ void arrive_and_wait() { wait(arrive()); }
  __device__ bool try_wait_parity(bool parity) const {
    return shared().load(cuda::memory_order_acquire) / one_phase % 2 != parity;
  }
  __device__ void wait_parity(bool parity) const {
    while (!try_wait_parity(parity))
      __builtin_amdgcn_s_sleep(1);
  }
  __device__ void wait(arrival_token &&token) const {
    wait_parity(bool(token));
  }

private:
  // From its lowest bits, the state has three numbers: the arrivals that this
  // phase still needs, those that a phase starts with, and the phase.
  using bits = unsigned long long;
  static constexpr bits one_expected = 1ull << 28, one_phase = 1ull << 56;

  __device__ cuda::atomic_ref<bits, Scope> shared() const {
    return cuda::atomic_ref<bits, Scope>(const_cast<bits &>(state));
  }
  __device__ arrival_token count_down(bits amount) {
    const bits left =
        shared().fetch_sub(amount, cuda::memory_order_acq_rel) - amount;
    if (left % one_expected == 0) {
      complete();
      shared().fetch_add(one_phase + left % one_phase / one_expected,
                         cuda::memory_order_release);
    }
    // The last lane starts the next phase before its neighbours wait for that.
    __builtin_amdgcn_wave_barrier();
    return arrival_token(left / one_phase % 2 != 0);
  }

  bits state;
  [[no_unique_address]] Completion complete;
};

template <thread_scope Scope> struct pipeline_stage {
  barrier<Scope> produced, consumed;
};

template <thread_scope Scope, unsigned char Stages>
struct pipeline_shared_state {
  pipeline_stage<Scope> stages[Stages];
  unsigned producers, members;
};

template <thread_scope Scope> class pipeline {
public:
  /// All of `group` call this. A thread produces, consumes, or does both.
  template <class Group, unsigned char Stages>
  __device__ pipeline(const Group &group,
                      pipeline_shared_state<Scope, Stages> *state,
                      bool produces, bool consumes)
      : stages(state->stages), members(&state->members), count(Stages),
        produces(produces), consumes(consumes) {
    cuda::atomic_ref<unsigned, Scope> producers(state->producers);
    const unsigned size = group.size();
    group.sync(); // An earlier pipeline may still use the state.
    if (group.thread_rank() == 0)
      state->producers = 0, state->members = size;
    group.sync();
    producers.fetch_add(produces, cuda::memory_order_relaxed);
    group.sync();
    for (unsigned at = group.thread_rank(); at < Stages; at += size) {
      init(&stages[at].produced, state->producers);
      init(&stages[at].consumed,
           produces && consumes ? size : size - state->producers);
    }
    group.sync();
  }

  __device__ void producer_acquire() {
    stages[head % count].consumed.wait_parity(head < count);
  }
  __device__ void producer_commit() {
    stages[head % count].produced.arrive();
    head = (head + 1) % (2 * count);
  }
  __device__ void consumer_wait() {
    stages[tail % count].produced.wait_parity(tail >= count);
  }
  __device__ void consumer_release() {
    stages[tail % count].consumed.arrive();
    tail = (tail + 1) % (2 * count);
  }
  /// Leaves the pipeline, and tells whether this thread was the last in it.
  __device__ bool quit() {
    for (unsigned at = 0; at < count; ++at) {
      if (produces)
        stages[at].produced.arrive_and_drop();
      if (consumes)
        stages[at].consumed.arrive_and_drop();
    }
    return cuda::atomic_ref<unsigned, Scope>(*members).fetch_sub(1) == 1;
  }

private:
  pipeline_stage<Scope> *stages;
  unsigned *members;
  /// `head` and `tail` go round the stages twice, for the barriers' parity.
  unsigned count, head = 0, tail = 0;
  bool produces, consumes;
};

/// One thread's own copies need no waiting.
template <> class pipeline<cuda::thread_scope_thread> {
public:
  __device__ void producer_acquire() {}
  __device__ void producer_commit() {}
  __device__ void consumer_wait() {}
  __device__ void consumer_release() {}
  __device__ bool quit() { return true; }
};

__device__ inline pipeline<cuda::thread_scope_thread> make_pipeline() {
  return {};
}
template <class Group, thread_scope Scope, unsigned char Stages>
__device__ pipeline<Scope>
make_pipeline(const Group &group, pipeline_shared_state<Scope, Stages> *state) {
  return {group, state, true, true};
}
template <class Group, thread_scope Scope, unsigned char Stages>
__device__ pipeline<Scope>
make_pipeline(const Group &group, pipeline_shared_state<Scope, Stages> *state,
              pipeline_role role) {
  return {group, state, role == pipeline_role::producer,
          role == pipeline_role::consumer};
}
template <class Group, thread_scope Scope, unsigned char Stages>
__device__ pipeline<Scope>
make_pipeline(const Group &group, pipeline_shared_state<Scope, Stages> *state,
              size_t producers) {
  return {group, state, group.thread_rank() < producers,
          group.thread_rank() >= producers};
}

template <unsigned char Prior>
__device__ void
pipeline_consumer_wait_prior(pipeline<cuda::thread_scope_thread> &) {}
template <thread_scope Scope>
__device__ void pipeline_producer_commit(pipeline<cuda::thread_scope_thread> &,
                                         barrier<Scope> &) {}

/// Copies every `threads`th piece of Align bytes, from piece `rank` on.
template <size_t Align>
__device__ void copy_share(size_t rank, size_t threads, void *to,
                           const void *from, size_t bytes) {
  constexpr size_t piece = Align < 16 ? Align : 16;
  for (size_t at = rank * piece; at + piece <= bytes; at += threads * piece)
    __builtin_memcpy(
        __builtin_assume_aligned(static_cast<char *>(to) + at, piece),
        __builtin_assume_aligned(static_cast<const char *>(from) + at, piece),
        piece);
  for (size_t at = bytes / piece * piece + rank; at < bytes; at += threads)
    static_cast<char *>(to)[at] = static_cast<const char *>(from)[at];
}

/// The alignment that a copy's size promises, or else the type of its elements.
template <class To, class From, class Size>
struct copy_alignment
    : std::alignment_of<std::conditional_t<std::is_same<To, From>::value &&
                                               !std::is_void<To>::value,
                                           To, char>> {};
template <class To, class From, size_t Align>
struct copy_alignment<To, From, aligned_size_t<Align>>
    : std::integral_constant<size_t, Align> {};

/// `waited_on` is a barrier or a pipeline, which has nothing to learn of it.
template <class To, class From, class Size, class Sync>
__device__ async_contract_fulfillment memcpy_async(To *to, const From *from,
                                                   Size bytes,
                                                   Sync & /*waited_on*/) {
  copy_share<copy_alignment<To, From, Size>::value>(0, 1, to, from, bytes);
  return async_contract_fulfillment::none;
}
template <class Group, class To, class From, class Size, class Sync>
__device__ async_contract_fulfillment memcpy_async(const Group &group, To *to,
                                                   const From *from, Size bytes,
                                                   Sync & /*waited_on*/) {
  copy_share<copy_alignment<To, From, Size>::value>(
      group.thread_rank(), group.size(), to, from, bytes);
  return async_contract_fulfillment::none;
}
} // namespace hipify_libcu

// A name that a later libhipcxx declares in this namespace hides ours.
namespace cuda {
using namespace hipify_libcu;
} // namespace cuda
#else
#include <cuda/barrier>
#include <cuda/pipeline>
#endif
}
#endif
#endif
