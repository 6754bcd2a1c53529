// hipify: off
// PTX's atomic addition of half and bfloat16 numbers and pairs.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_PTX_HALF_ATOMICS_H
#define HIPIFY_PTX_HALF_ATOMICS_H
#include "ptx_float.h"
#include "ptx_memory.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#if defined(HIPIFY_GPU) && defined(__HIP__)
extern "C++" {
template <class Type, hipify_ptx_modifiers Modifiers = 0>
HIPIFY_PTX_INLINE auto hipify_ptx_atom_add_noftz(void *address,
                                                 hipify_ptx_bits<Type> value) {
  return hipify_ptx_atom_update<hipify_ptx_bits<Type>, Modifiers>(
      address, [=](auto found) { return hipify_ptx_add<Type>(found, value); });
}
}
#endif
#endif
