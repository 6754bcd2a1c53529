// hipify: off
// CUDA's conversions between pointers and the addresses of one kind of memory.
// On AMD too, an address of shared or local memory has 32 bits.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_ADDRESS_SPACES_H
#define HIPIFY_ADDRESS_SPACES_H
#include "base.h"
#if defined(HIPIFY_SUPPORT_VERSION) && HIPIFY_SUPPORT_VERSION != 1
#error "this header does not fit the base.h of another version of hipify"
#endif
#ifdef HIPIFY_GPU
extern "C++" {
#ifdef __HIP__
namespace hipify_detail {
using global_byte = __attribute__((address_space(1))) char;
using shared_byte = __attribute__((address_space(3))) char;
using local_byte = __attribute__((address_space(5))) char;
} // namespace hipify_detail
#define HIPIFY_AMD_OR_CUDA(amd, cuda) amd
#else
#define HIPIFY_AMD_OR_CUDA(amd, cuda) cuda
#endif

HIPIFY_DEVICE size_t hipify_cvta_generic_to_shared(const void *pointer) {
  return HIPIFY_AMD_OR_CUDA((size_t)(hipify_detail::shared_byte *)pointer,
                            __cvta_generic_to_shared(pointer));
}
HIPIFY_DEVICE void *hipify_cvta_shared_to_generic(size_t address) {
  return HIPIFY_AMD_OR_CUDA((void *)(hipify_detail::shared_byte *)address,
                            __cvta_shared_to_generic(address));
}
HIPIFY_DEVICE size_t hipify_cvta_generic_to_local(const void *pointer) {
  return HIPIFY_AMD_OR_CUDA((size_t)(hipify_detail::local_byte *)pointer,
                            __cvta_generic_to_local(pointer));
}
HIPIFY_DEVICE void *hipify_cvta_local_to_generic(size_t address) {
  return HIPIFY_AMD_OR_CUDA((void *)(hipify_detail::local_byte *)address,
                            __cvta_local_to_generic(address));
}
HIPIFY_DEVICE size_t hipify_cvta_generic_to_global(const void *pointer) {
  return HIPIFY_AMD_OR_CUDA((size_t)pointer, __cvta_generic_to_global(pointer));
}
HIPIFY_DEVICE void *hipify_cvta_global_to_generic(size_t address) {
  return HIPIFY_AMD_OR_CUDA((void *)(hipify_detail::global_byte *)address,
                            __cvta_global_to_generic(address));
}
/// Constant memory is global memory on AMD, so its addresses need 64 bits.
HIPIFY_DEVICE size_t hipify_cvta_generic_to_constant(const void *pointer) {
  return HIPIFY_AMD_OR_CUDA((size_t)pointer,
                            __cvta_generic_to_constant(pointer));
}
HIPIFY_DEVICE void *hipify_cvta_constant_to_generic(size_t address) {
  return HIPIFY_AMD_OR_CUDA((void *)(hipify_detail::global_byte *)address,
                            __cvta_constant_to_generic(address));
}
#undef HIPIFY_AMD_OR_CUDA
}
#endif
#endif
