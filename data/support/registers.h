// hipify: off
// Moving values between PTX's untyped registers.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_REGISTERS_H
#define HIPIFY_REGISTERS_H
#include "base.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
template <class To, class From>
__device__ inline To hipify_bit_cast(From from) {
  return hipify_detail::bit_cast<To>(from);
}

/// Stores the members of a vector in one variable each.
template <class Vector, class First, class Second>
__device__ inline void hipify_unpack(Vector vector, First &first,
                                     Second &second) {
  first = vector.x;
  second = vector.y;
}
template <class Vector, class First, class Second, class Third, class Fourth>
__device__ inline void hipify_unpack(Vector vector, First &first,
                                     Second &second, Third &third,
                                     Fourth &fourth) {
  hipify_unpack(vector, first, second);
  third = vector.z;
  fourth = vector.w;
}
}
#endif
#endif
