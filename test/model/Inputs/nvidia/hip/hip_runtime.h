// All that the support headers need of this header on NVIDIA.
#include <cuda_runtime.h>
