// Where the obvious spelling compiles and means something else, it is not chosen.
// RUN: hipify %s 2>/dev/null | %check --match-full-lines
#include <cuda.h>

// CHECK: auto success = hipSuccess;
auto success = CUDA_SUCCESS;
// CHECK: auto inverse = HIPFFT_BACKWARD;
auto inverse = CUFFT_INVERSE;
// CHECK: auto correlation = miopenConvolution;
auto correlation = CUDNN_CROSS_CORRELATION;
// CHECK: auto convolution = CUDNN_CONVOLUTION;
auto convolution = CUDNN_CONVOLUTION;
// CHECK: auto height = cudaDevAttrMaxSurface2DHeight;
auto height = cudaDevAttrMaxSurface2DHeight;
// CHECK: hipify_fp8_e4m3 small;
__nv_fp8_e4m3 small;
// CHECK: auto copy = hipify_memcpyParam2D;
auto copy = cuMemcpy2D;
// CHECK: auto launch = hipModuleLaunchKernel;
auto launch = cuLaunchKernel;
// CHECK: auto create = hipStreamCreateWithFlags;
auto create = cuStreamCreate;
