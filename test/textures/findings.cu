// RUN: hipify %s 2>&1 > %t.hip | FileCheck %s --implicit-check-not=warning --check-prefixes=CHECK,ALL
// RUN: hipify %s --offload-arch=gfx90a,gfx1100 2>&1 > /dev/null | FileCheck %s --implicit-check-not=warning
// RUN: cat %t.hip | %check --check-prefix=OUT
void share(cudaGraphicsResource_t *r, cudaTextureDesc &how, CUmodule m, CUtexref *ref) {
  // ALL: :[[#@LINE+1]]:3: warning: {{.*}} none on gfx942 and gfx950 [shared-image]
  cudaGraphicsGLRegisterImage(r, 0, 0, 0);
  cudaGraphicsGLRegisterBuffer(r, 0, 0);
  how.maxAnisotropy = 1;
  // CHECK: :[[#@LINE+1]]:7: warning: 'maxAnisotropy' is ignored{{.*}} [texture-feature]
  how.maxAnisotropy = 16;
  // CHECK: :[[#@LINE+1]]:3: warning: {{.*}} [texture-feature]
  cuModuleGetTexRef(ref, m, "t");
  // CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} block-compressed {{.*}} [texture-feature]
  int format = cudaResViewFormatUnsignedBlockCompressed1;
  // OUT: how.seamlessCubemap = 1;
  how.seamlessCubemap = 1;
}

void vulkan(VkSamplerCreateInfo &sampler) { sampler.maxAnisotropy = 16; }

namespace game {
template <class T> struct texture {};
// OUT: {{^}}texture<float> mine;
texture<float> mine;
}
// OUT: {{^}}hipify_texture<float> cudas;
texture<float> cudas;
// OUT: bool less(int texture) { return texture < 2 > 1; }
bool less(int texture) { return texture < 2 > 1; }
