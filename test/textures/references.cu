// Texture and surface references, on a GPU without a texture unit and one with.
// REQUIRES: rocm
// RUN: hipify --Werror %s -o %t.hip
// RUN: %hiprun %t.hip | FileCheck %s --match-full-lines
// RUN: %hiprun32 %t.hip | FileCheck %s --match-full-lines
#include <cstdio>

texture<int> table;
texture<unsigned char, cudaTextureType2D, cudaReadModeNormalizedFloat> picture;
surface<void, cudaSurfaceType2D> canvas;

__device__ int lookUp(texture<int> t, int i) { return tex1Dfetch(t, i); }
__global__ void fetch(int i) { printf("%d\n", lookUp(table, i)); }
__global__ void sample(float x) { printf("%.2f\n", tex2D(picture, x, 0.5f)); }
__global__ void paint() { surf2Dwrite<unsigned char>(255, canvas, 0, 0); }

int main() {
  int numbers[4] = {5, 6, 7, 8}, *memory;
  cudaMalloc(&memory, sizeof numbers);
  cudaMemcpy(memory, numbers, sizeof numbers, cudaMemcpyHostToDevice);
  // Each launch sees the binding that was made before it.
  // CHECK: 6
  cudaBindTexture(0, table, memory, sizeof numbers);
  fetch<<<1, 1>>>(1);
  // CHECK-NEXT: 8
  // CHECK-NEXT: 0
  cudaBindTexture(nullptr, &table, memory + 2, &table.channelDesc, 2 * sizeof(int));
  fetch<<<1, 1>>>(1);
  fetch<<<1, 1>>>(2);
  cudaUnbindTexture(table);

  unsigned char texels[2] = {0, 51};
  cudaArray *array;
  cudaMallocArray(&array, &picture.channelDesc, 2, 1, cudaArraySurfaceLoadStore);
  cudaMemcpyToArray(array, 0, 0, texels, 2, cudaMemcpyHostToDevice);
  cudaBindTextureToArray(picture, array);
  // The default is to clamp.
  // CHECK-NEXT: 0.20
  sample<<<1, 1>>>(9);
  // A setting takes effect without a new binding.
  // CHECK-NEXT: 0.10
  picture.filterMode = cudaFilterModeLinear;
  sample<<<1, 1>>>(1);
  // CHECK-NEXT: 0.60
  picture.normalized = true;
  picture.addressMode[0] = picture.addressMode[1] = cudaAddressModeWrap;
  cudaBindSurfaceToArray(canvas, array);
  paint<<<1, 1>>>();
  sample<<<1, 1>>>(3);
  return cudaDeviceSynchronize();
}
