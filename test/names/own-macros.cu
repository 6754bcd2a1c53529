// Where the user's macro of a CUDA name does not expand, the name is CUDA's.
// RUN: hipify --Werror %s -o %t.cu && cat %t.cu | %check --match-full-lines
// RUN: hipify %t.cu | cmp - %t.cu
// RUN: %if rocm %{ %hipcheck %t.cu %}
// CHECK: void release(void *p) { hipFree(p); }
void release(void *p) { cudaFree(p); }
#define cudaFree release
void check(cudaError_t);
// CHECK: #define cudaMemcpy(...) check(hipMemcpy(__VA_ARGS__))
#define cudaMemcpy(...) check(cudaMemcpy(__VA_ARGS__))
#define cudaMalloc(p, n) allocate(p, n)
// CHECK: void allocate(void **p, size_t n) { (hipMalloc)(p, n); }
void allocate(void **p, size_t n) { (cudaMalloc)(p, n); }
// CHECK: void use(void *p) { cudaMalloc(&p, 4), cudaMemcpy(p, p, 4, hipMemcpyDefault), cudaFree(p); }
void use(void *p) { cudaMalloc(&p, 4), cudaMemcpy(p, p, 4, cudaMemcpyDefault), cudaFree(p); }
#undef cudaFree
// CHECK: void drop(void *p) { hipFree(p); }
void drop(void *p) { cudaFree(p); }
