// What stands in for CUDA's declaration is renamed along with it.
// RUN: hipify --Werror %s | %check --match-full-lines
// CHECK: typedef struct ihipStream_t *hipStream_t;
typedef struct CUstream_st *cudaStream_t;
// CHECK: extern "C" hipError_t hipDeviceReset();
extern "C" cudaError_t cudaDeviceReset();
#ifdef NO_GPU
// CHECK: typedef int hipEvent_t;
typedef int cudaEvent_t;
#endif
// CHECK: hipEvent_t event;
cudaEvent_t event;

// The user's own bridge to HIP must not redefine HIP's names.
#ifdef USE_AMD
// CHECK: #define cudaDeviceProp hipDeviceProp_t
#define cudaDeviceProp hipDeviceProp_t
#endif

#define SLOT(name) decltype(&::name) name
// CHECK: struct Api { SLOT(hipInit); } api;
struct Api { SLOT(cuInit); } api;
// CHECK: int started = api.hipInit(0);
int started = api.cuInit(0);
