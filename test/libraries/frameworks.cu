// Headers that are built on CUDA and come with other packages.
// RUN: hipify %s 2>&1 > /dev/null | FileCheck %s --implicit-check-not=warning
#include <cuda_runtime.h>
// CHECK: :[[#@LINE+1]]:{{.*}} warning: {{.*}}cuDNN frontend{{.*}} [foreign-library]
#include <cudnn_frontend.h>
// ROCm's PyTorch changes these paths itself, as it builds an extension.
#include <c10/cuda/CUDAStream.h>
#include <ATen/ATen.h>
