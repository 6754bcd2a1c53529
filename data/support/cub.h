// hipify: off
// What CUB has and hipCUB lacks.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_SUPPORT_CUB_H
#define HIPIFY_SUPPORT_CUB_H

#include <cstdlib>
#include <hipcub/config.hpp>

// A whole statement, as in CUB: programs use it with and without a semicolon.
#define HIPIFY_CUB_DEBUG_EXIT(...)                                             \
  if (HipcubDebug((__VA_ARGS__)) != hipSuccess) {                              \
    std::exit(1);                                                              \
  }

#endif
