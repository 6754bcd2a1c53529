// Surface calls that HIP has keep their name; the other forms are supplied.
// RUN: hipify %s -o %t.hip 2> %t.findings && cat %t.hip | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=FOUND --implicit-check-not=warning < %t.findings
// RUN: %if rocm %{ %hipcheck --cuda-device-only %t.hip %}

__global__ void plain(cudaSurfaceObject_t s, int x, int y) {
  float v;
  // CHECK: surf2Dread(&v, s, x, y);
  surf2Dread(&v, s, x, y);
  // CHECK: surf2Dwrite(v, s, x, y);
  surf2Dwrite(v, s, x, y);
}

__global__ void supplied(cudaSurfaceObject_t s, int x, int y,
                         cudaSurfaceBoundaryMode edge) {
  // CHECK: uchar4 v = hipify_surf1Dread<uchar4>(s, x);
  uchar4 v = surf1Dread<uchar4>(s, x);
  // CHECK: v = hipify_surf2Dread<uchar4>(s, x, y, edge);
  v = surf2Dread<uchar4>(s, x, y, edge);
  // CHECK: hipify_surf3Dread(&v, s, x, y, 0, hipBoundaryModeZero);
  surf3Dread(&v, s, x, y, 0, cudaBoundaryModeZero);
  // CHECK: hipify_surfCubemapwrite(v, s, x, y, 5, hipBoundaryModeTrap);
  surfCubemapwrite(v, s, x, y, 5, cudaBoundaryModeTrap);
  // FOUND: :[[#@LINE+1]]:{{.*}} warning: {{.*}} do not clamp {{.*}} [name-caveat]
  surf1Dwrite(v, s, x, cudaBoundaryModeClamp);
  // FOUND: :[[#@LINE+1]]:{{.*}} warning: {{.*}} mipmap level{{.*}} [call-caveat]
  surf2DLayeredwrite(v, s, x, y, 1, edge);
}
