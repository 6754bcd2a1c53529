// RUN: hipify %s 2>&1 >/dev/null | FileCheck %s --implicit-check-not=warning:
__global__ void child() {}
#define LAUNCH(k) k<<<1, 1>>>()
#define SPAWN() LAUNCH(child)
// CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}} [device-launch]
__global__ void parent() { SPAWN(); }
void host() { LAUNCH(parent); }
