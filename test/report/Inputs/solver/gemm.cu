#include <cublas_v2.h>

cublasGemmAlgo_t algorithm() { return CUBLAS_GEMM_ALGO3; }
