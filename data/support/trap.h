// hipify: off
// Stops the kernel or the program. Clang 22 can crash for gfx11 where a trap
// stands amid other code, so there it is a function of its own.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_TRAP_H
#define HIPIFY_TRAP_H

#if defined(__HIP__) && defined(__GFX11__)
extern "C++" {
namespace hipify_detail {
__attribute__((host, device, noinline, noreturn)) inline void trap() {
  __builtin_trap();
}
} // namespace hipify_detail
}
#define HIPIFY_TRAP() hipify_detail::trap()
#else
#define HIPIFY_TRAP() __builtin_trap()
#endif

#endif
