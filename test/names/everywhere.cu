// RUN: hipify --Werror %s | %check --match-full-lines
// CHECK: // cudaMalloc in a comment
// cudaMalloc in a comment
// CHECK: const char *text = "cudaMalloc", *raw = R"x(")cudaFree)x";
const char *text = "cudaMalloc", *raw = R"x(")cudaFree)x";
#if 0
// CHECK: don't hipFree(p);
don't hipFree(p);
// CHECK: hipFree(p);
cudaFree(p);
#elif defined(cudaStreamPerThread)
// CHECK: #error cudaMalloc isn't here
#error cudaMalloc isn't here
#endif
// CHECK: #define OK(call) ((call) == hipSuccess)
#define OK(call) ((call) == cudaSuccess)
// CHECK: auto kind = hipMemcpyKind::hipMemcpyDefault;
auto kind = cudaMemcpyKind::cudaMemcpyDefault;
// CHECK: hipError_t spliced = ::hipDeviceSynchronize();
cudaError_t spliced = ::cudaDevice\
Synchronize();
// CHECK: int myCudaMalloc, cudaMalloc2, digits = 1'000, more = hipSuccess;
int myCudaMalloc, cudaMalloc2, digits = 1'000, more = cudaSuccess;
// CHECK: namespace blocks = hipcub;
namespace blocks = cub;
// CHECK: int cub = 3;
int cub = 3;
// CHECK: auto policy = thrust::hip::par;
auto policy = thrust::cuda::par;
