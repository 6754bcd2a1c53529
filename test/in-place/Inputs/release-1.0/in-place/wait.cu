#include "hipify_support/guards.h"
#if HIPIFY_VERSION(CUDART_VERSION, 12000) >= 11000
#include <hip/hip_runtime.h>
void wait() { hipDeviceSynchronize(); }
#endif
