// Surfaces get through the back end for each kind of GPU, with aligned offsets
// in their scalar loads.
// REQUIRES: rocm-7
// RUN: hipify --Werror %s > %t.hip
// RUN: %hipclang --offload-arch=gfx1100 --cuda-device-only -O2 -c %t.hip -o %t.o
// RUN: %hipclang --offload-arch=gfx942 --cuda-device-only -O2 -S %t.hip -o - | FileCheck %s \
// RUN:   --implicit-check-not='{{s_load_dword.*[1235679abdef]$}}'
// CHECK: s_load_dword

__global__ void put(cudaSurfaceObject_t surface, int layer) {
  surf2DLayeredwrite(10.0f + layer, surface, 0, 0, layer);
}
__global__ void get(cudaSurfaceObject_t surface, float *out) {
  surf2DLayeredread(&out[threadIdx.x], surface, 0, 0, (int)threadIdx.x);
}
