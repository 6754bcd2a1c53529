// hipify: off
// Marks a function of yours that HIP has too. Clang then counts it as another
// overload, and calls it in place of HIP's. The mark is part of the function's
// symbol, so each declaration needs it.
#ifndef HIPIFY_PREFER_H
#define HIPIFY_PREFER_H

#if defined(__clang__) && !defined(__CUDACC__)
#define HIPIFY_PREFER __attribute__((enable_if(true, "")))
#else
#define HIPIFY_PREFER
#endif

#endif
