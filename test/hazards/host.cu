// RUN: hipify %s 2>&1 > /dev/null | FileCheck %s --implicit-check-not=warning
void capability(cudaDeviceProp p) {
  printf("%d.%d\n", p.major, p.minor);
  // No GPU of today is that old, whoever made it.
  if (p.major < 3 || (p.major == 3 && p.minor < 5))
    return;
  // CHECK: :[[#@LINE+1]]:9: warning: {{.*}} [compute-capability]
  if (p.major < 7 || (p.major == 7 && p.minor < 5))
    return;
  // CHECK: :[[#@LINE+1]]:19: warning: {{.*}} [compute-capability]
  bool fast = ((p.major << 4) + p.minor) >= 0x70;
}

void strings() {
  // CHECK: :[[#@LINE+1]]:10: warning: this string names NVIDIA's tool nvidia-smi; ROCm's nearest is amd-smi [nvidia-in-string]
  system("nvidia-smi -L");
  // CHECK: :[[#@LINE+1]]:22: warning: this string names NVIDIA's library cudart; ROCm's is libamdhip64 [nvidia-in-string]
  void *lib = dlopen("libcudart.so.12", 1);
  // CHECK: :[[#@LINE+1]]:14: warning: 'cudaMalloc' is looked up by name; in HIP it is 'hipMalloc' [nvidia-in-string]
  dlsym(lib, "cudaMalloc");
  // CHECK: :[[#@LINE+1]]:8: warning: AMD GPUs cannot load a .ptx file{{.*}} [nvidia-binary]
  load("kernels/sum.ptx");
  printf("nvcc was not found\n");
  load("cuda_results.sorted", "cudaMalloc", "compiled with nvcc");
}

bool submerged(int surface, int depth) { return surface < depth; }

void versions() {
  int driver, runtime = 0;
  cudaDriverGetVersion(&driver);
  printf("%d.%d\n", driver / 1000, (driver % 100) / 10);
  // CHECK: :[[#@LINE+1]]:3: warning: {{.*}} version numbers {{.*}} [name-caveat]
  cudaRuntimeGetVersion(&runtime);
  if (runtime < 11000) return;
}

const char *label = "nvcc version";
