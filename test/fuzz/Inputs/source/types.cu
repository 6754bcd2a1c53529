#define CAT(a, b) a##b
#define GPU(x) CAT(cuda, x)
#define OP(T, op) inline __device__ void operator op##=(T##2 &a, T##2 b) {}
#define RUN(k) k<<<dim3{n}, 1>>>()
#ifdef __HIP_PLATFORM_AMD__
constexpr int kWarpSize = 64;
#endif
struct float4;
extern const uint3 threadIdx;
typedef float2 C;
typedef struct S { C c; } T;
struct V { __host__ __device__ V(int = 0); __device__ int get() const; };
V::V(int n) {}
int V::get() const { T t = {0}; float4 a{1}, b[2][2] = {0}, c = {.y = 2}; uint3 u = threadIdx; }
template <class T> __device__ T min(T a, T b) { RUN(k); }
int version(cudaDeviceProp p) { return (p.major << 4) + p.minor; }
void f(int n, cublasOperation_t op, CUdeviceptr d) {
  int v;
  cudaDriverGetVersion(&v);
  printf("%d", v);
  dim3 g{n, 2};
  if (op == 0 || version(p) < 0x70) CAT(cuda, Free)(d + 1), GPU(FreeHost)(d);
  auto w = cooperative_groups::tiled_partition<8>(w);
}
