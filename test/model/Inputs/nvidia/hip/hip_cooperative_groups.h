// All that the support headers need of this header on NVIDIA.
#include <cooperative_groups.h>
