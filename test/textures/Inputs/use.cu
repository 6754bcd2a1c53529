#include <cstdio>
#include <cuda.h>

extern "C" CUtexObject create(const unsigned short *texels, CUarray *array);

// An object is a number, which may travel in halves.
__global__ void sample(unsigned low, unsigned high) {
  cudaTextureObject_t texture = cudaTextureObject_t(high) << 32 | low;
  printf("sample %.2f\n", tex2D<float>(texture, 0.75f, 0.75f));
}

__global__ void layer(cudaTextureObject_t texture) {
  uchar4 bytes = tex2DLayered<uchar4>(texture, 0, 0, 0);
  printf("view %d %d\n", bytes.x, bytes.w);
}

__global__ void outside(cudaSurfaceObject_t surface) { surf2Dwrite(1, surface, 8, 0); }

int main(int count, char **) {
  unsigned short texels[4] = {0, 1, 2, 13107}, back[4] = {};
  cudaArray_t array, other, layers;
  cudaTextureObject_t texture = create(texels, (CUarray *)&array);
  sample<<<1, 1>>>(texture, texture >> 32);
  cudaDeviceSynchronize();

  cudaTextureDesc how;
  cudaResourceDesc resource;
  cudaChannelFormatDesc format;
  cudaGetTextureObjectTextureDesc(&how, texture);
  cudaGetTextureObjectResourceDesc(&resource, texture);
  cudaGetChannelDesc(&format, array);
  printf("described %d %d %d\n", how.normalizedCoords, resource.res.array.array == array, format.x);

  // The second column goes to the first of another array, and back to the host.
  cudaMallocArray(&other, &format, 1, 2);
  cudaMemcpy2DArrayToArray(other, 0, 0, array, 2, 0, 2, 2);
  cudaMemcpy2DFromArray(back, 4, other, 0, 0, 2, 2, cudaMemcpyDeviceToHost);
  printf("copied %d %d\n", back[0], back[2]);
  printf("too wide %d\n", cudaMemcpy2DToArray(other, 2, 0, texels, 4, 2, 2, cudaMemcpyHostToDevice) == cudaErrorInvalidValue);

  unsigned words[3] = {0, 0x04030201, 0};
  format = cudaCreateChannelDesc<unsigned>();
  cudaMalloc3DArray(&layers, &format, make_cudaExtent(1, 1, 3), cudaArrayLayered);
  cudaMemcpy3DParms copy = {};
  copy.srcPtr = make_cudaPitchedPtr(words, 4, 1, 1);
  copy.dstArray = resource.res.array.array = layers;
  copy.extent = make_cudaExtent(1, 1, 3);
  copy.kind = cudaMemcpyHostToDevice;
  cudaMemcpy3DAsync(&copy);
  cudaResourceViewDesc view = {cudaResViewFormatUnsignedChar4, 1, 1, 3, 0, 0, 1, 2};
  how = {};
  cudaCreateTextureObject(&texture, &resource, &how, &view);
  layer<<<1, 1>>>(texture);
  cudaDeviceSynchronize();

  if (count > 1) {
    cudaSurfaceObject_t surface;
    resource.res.array.array = array;
    cudaCreateSurfaceObject(&surface, &resource);
    outside<<<1, 1>>>(surface);
  }
  return cudaDeviceSynchronize();
}
