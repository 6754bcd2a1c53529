#include <cuda_runtime.h>

void readRow(float *row, cudaArray_t image, int y, size_t bytes) {
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  cudaMemcpyFromArrayAsync(row, image, 0, y, bytes, cudaMemcpyDeviceToHost, stream);
  cudaStreamSynchronize(stream);
  cudaStreamDestroy(stream);
}
