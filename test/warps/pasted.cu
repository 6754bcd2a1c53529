// Warp functions that ## builds are translated like those spelled out.
// RUN: hipify %s 2>%t.err > %t.hip
// RUN: cat %t.hip | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=FINDING --implicit-check-not=warning: < %t.err
// RUN: hipify %t.hip | diff %t.hip -
// RUN: hipify --warp=native %s | %check --check-prefix=NATIVE
// RUN: hipify --no-support %s 2>&1 >/dev/null | FileCheck %s --check-prefix=WITHHELD

// CHECK: #define SHUFFLE(way, v) hipify_shfl_##way##_sync(~0u, v, 1)
// NATIVE: #define SHUFFLE(way, v) hipify_wave_shfl_##way##_sync(~0u, v, 1)
// WITHHELD: :[[#@LINE+1]]:{{.*}}[needs-support]
#define SHUFFLE(way, v) __shfl_##way##_sync(~0u, v, 1)
// CHECK: #define OLD(way, v) hipify_shfl_##way(v, 1)
#define OLD(way, v) __shfl_##way(v, 1)
// CHECK: #define ANY(name) __##name
#define ANY(name) __##name

__global__ void k(int *p) {
  p[0] = SHUFFLE(up, p[0]) + OLD(down, p[1]);
  // FINDING: :[[#@LINE+1]]:{{.*}} warning: {{.*}}'__ballot'{{.*}}[pasted-name]
  p[1] = ANY(ballot)(p[0]);
}
