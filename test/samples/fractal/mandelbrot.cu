#include "mandelbrot.h"

#include <cstdio>

struct Complex {
  float re, im;
};

__device__ Complex squarePlus(Complex z, Complex c) {
  return {z.re * z.re - z.im * z.im + c.re, 2 * z.re * z.im + c.im};
}

__device__ Pixel shade(int steps, int limit) {
  if (steps == limit)
    return {0, 0, 0};
  return {(unsigned char)(steps * 9), (unsigned char)(steps * 5),
          (unsigned char)(255 - steps * 3)};
}

__global__ void draw(Pixel *pixels, int width, int height, View view,
                     int limit) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= width || y >= height)
    return;
  Complex c = {view.left + x * view.step, view.top - y * view.step}, z = c;
  int steps = 0;
  for (; steps < limit && z.re * z.re + z.im * z.im <= 4; ++steps)
    z = squarePlus(z, c);
  pixels[y * width + x] = shade(steps, limit);
}

Mandelbrot::Mandelbrot(int width, int height) : width(width), height(height) {
  cudaMallocManaged(&pixels, sizeof(Pixel) * width * height);
}

Mandelbrot::~Mandelbrot() {
  cudaFree(pixels);
  cudaDeviceReset();
}

bool Mandelbrot::render(View view, int limit) {
  dim3 block(16, 16), grid((width + 15) / 16, (height + 15) / 16);
  draw<<<grid, block>>>
      (pixels, width, height, view, limit);
  return pixels && cudaDeviceSynchronize() == cudaSuccess;
}

bool Mandelbrot::writePpm(const char *path) const {
  FILE *file = std::fopen(path, "wb");
  if (!file)
    return false;
  std::fprintf(file, "P6\n%d %d\n255\n", width, height);
  std::fwrite(pixels, sizeof(Pixel), width * height, file);
  return std::fclose(file) == 0;
}
