// hipify: off
// PTX's atomic addition of half and bfloat16 numbers and pairs.
#ifndef HIPIFY_PTX_HALF_ATOMICS_H
#define HIPIFY_PTX_HALF_ATOMICS_H
#include "ptx_float.h"
#include "ptx_memory.h"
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
