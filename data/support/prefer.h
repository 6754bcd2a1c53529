// hipify: off
// Marks a function of yours that HIP has too. Clang then counts it as another
// overload, and calls it in place of HIP's. The mark is part of the function's
// symbol, so each declaration needs it.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_PREFER_H
#define HIPIFY_PREFER_H

#if defined(__clang__) && !(defined(__NVCC__) || defined(__CUDA__))
#define HIPIFY_PREFER __attribute__((enable_if(true, "")))
#else
#define HIPIFY_PREFER
#endif

#endif
