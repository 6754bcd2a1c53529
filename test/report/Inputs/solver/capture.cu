#include <cuda_runtime.h>

void describe(Tiling *tiling, cudaArray_t image) {
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  cudaArrayGetSparseProperties(tiling, image);
  cudaStreamSynchronize(stream);
  cudaStreamDestroy(stream);
}
