// With the support headers, unqualified calls have CUDA's types on both sides,
// beside the standard library's overloads and the user's own.
// REQUIRES: rocm
// RUN: %hipcheck -I %root/data/support %s

#include <hip/hip_runtime.h>

#define max(a, b) ((a) > (b) ? (a) : (b))
#define umin(a, b) ((a) < (b) ? (a) : (b))
extern "C" {
#include "host_math.h"
#include "minmax.h"
}
static_assert(max(1, 2.5) == 2.5, "the macro is still there");
#undef max
#include <algorithm>

#define HAS_TYPE(Type, ...)                                                    \
  {                                                                            \
    auto result = __VA_ARGS__;                                                 \
    static_assert(std::is_same<decltype(result), Type>::value, #__VA_ARGS__);  \
  }
enum Count { Seven = 7 };
#define CHECK_TYPES                                                            \
  HAS_TYPE(int, min(1, 2))                                                     \
  HAS_TYPE(float, max(1.f, 2.f))                                               \
  HAS_TYPE(double, max(1.f, 2.))                                               \
  HAS_TYPE(double, ::min(1., 2.))                                              \
  HAS_TYPE(unsigned, min(1, 2u))                                               \
  HAS_TYPE(unsigned, max(1u, 2u))                                              \
  HAS_TYPE(unsigned, max(short(1), 2u))                                        \
  HAS_TYPE(int, min('a', 2))                                                   \
  HAS_TYPE(unsigned, min(Seven, 2u))                                           \
  HAS_TYPE(long, max(1l, 2l))                                                  \
  HAS_TYPE(unsigned long, min(1l, 2ul))                                        \
  HAS_TYPE(unsigned long long, max(1ull, 2ll))                                 \
  HAS_TYPE(unsigned, umax(1, 2))                                               \
  HAS_TYPE(bool, isfinite(1.f))                                                \
  HAS_TYPE(bool, isnan(1.))                                                    \
  HAS_TYPE(float, rsqrtf(2))                                                   \
  HAS_TYPE(double, rsqrt(2.))

void onHost() { CHECK_TYPES }
__global__ void onDevice() { CHECK_TYPES }
__host__ __device__ void onBoth() { CHECK_TYPES }

namespace with_std {
using namespace std;
void onHost() {
  CHECK_TYPES
  HAS_TYPE(size_t, max<size_t>(1, 2))
  HAS_TYPE(int, max({1, 2, 3}))
}
__global__ void onDevice() { CHECK_TYPES }
} // namespace with_std

// The user's own functions win, and their templates cause no ambiguity.
struct Mine {};
Mine max(double, double);
Mine rsqrtf(float);
__host__ __device__ float2 min(float2, float2);
template <class Any> Any min(const Any &, const Any &);
void withOwn(float2 pair) {
  using namespace std;
  HAS_TYPE(Mine, max(1., 2.))
  HAS_TYPE(Mine, rsqrtf(2.f))
  HAS_TYPE(float2, min(pair, pair))
  HAS_TYPE(float, min(1.f, 2.f))
}
