// RUN: hipify %s -o %t.cu 2> %t.log && cat %t.cu | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=LOG --implicit-check-not=warning < %t.log
// RUN: %if rocm %{ %hipclang --offload-arch=gfx90a -D__AMDGCN_WAVEFRONT_SIZE=64 --cuda-device-only -S -emit-llvm %t.cu -o - | FileCheck %s --check-prefix=IR %}
// RUN: hipify --no-support %s 2>&1 > /dev/null | grep -c launch-bounds] | grep -x 2

// Eight blocks of 128 threads are 16 wavefronts, on four SIMDs.
// IR: "amdgpu-waves-per-eu"="4"
// CHECK: __global__ void HIPIFY_LAUNCH_BOUNDS(128, 8) a() {}
__global__ void __launch_bounds__(128, 8) a() {}
// CHECK: __global__ void __launch_bounds__(128) b() {}
__global__ void __launch_bounds__(128) b() {}
// LOG: launch-bounds.cu:[[#@LINE+1]]:21: warning: {{.*}} [launch-bounds]
#define BOUNDS(...) __launch_bounds__(__VA_ARGS__)
