// hipify: off
// The types that the headers of rocRAND and MIOpen use, and declare only in
// C++.
//
// hipify, the CUDA-to-HIP translator, wrote this file. You may edit it.
#ifndef HIPIFY_C_TYPES_H
#define HIPIFY_C_TYPES_H
#ifndef __cplusplus

typedef struct __half {
  unsigned short x;
} __half;
typedef struct miopenTensorArgument_t miopenTensorArgument_t;

#endif
#endif
