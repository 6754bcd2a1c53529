// Braced lists keep their meaning where HIP orders a struct's members otherwise.
// RUN: rm -rf %t && mkdir %t && cp %s %t/main.cu && hipify --inplace %t 2> %t.log
// RUN: cat %t/main.cu | %check
// RUN: FileCheck %s --check-prefix=LOG --implicit-check-not=warning: < %t.log
// RUN: %if rocm %{ %hipcheck %t/main.cu %}
// RUN: hipify --no-support %s 2>&1 >/dev/null | FileCheck %s --check-prefix=BARE

// BARE: warning: these values go to other members of 'hipMemsetParams' than of 'cudaMemsetParams' [member-order]
#include <cuda_fp16.h>
#include <cuda_runtime.h>

// CHECK: return HIPIFY_CUDA_ORDER(hipMemsetParams, {p, 0, 7});
cudaMemsetParams sevens(void *p) { return {p, 0, 7}; }

void fill(void *p, void **arguments, cudaKernelNodeAttrValue &value) {
  // CHECK: hipMemsetParams a = HIPIFY_CUDA_ORDER(hipMemsetParams, {p, 0, 7, 4, 100, 1});
  cudaMemsetParams a = {p, 0, 7, 4, 100, 1};
  // CHECK: hipMemsetParams b = HIPIFY_CUDA_ORDER(hipMemsetParams, {.pitch = 8, .height = 2});
  cudaMemsetParams b{.pitch = 8, .height = 2};
  // CHECK: a = HIPIFY_CUDA_ORDER(hipMemsetParams, {p, 8});
  a = {p, 8};
  // CHECK: b = HIPIFY_CUDA_ORDER(hipMemsetParams, {p, 8});
  b = cudaMemsetParams{p, 8};
  // CHECK: hipKernelNodeParams nodes[] = {HIPIFY_CUDA_ORDER(hipKernelNodeParams, {p, dim3(2), dim3(8), 0, arguments})};
  cudaKernelNodeParams nodes[] = {{p, dim3(2), dim3(8), 0, arguments}};
  // CHECK: = HIPIFY_CUDA_ORDER(hipAccessPolicyWindow, {p, 64, 0.5f, hipAccessPropertyPersisting});
  value.accessPolicyWindow = {p, 64, 0.5f, cudaAccessPropertyPersisting};

  // CHECK: hipMemsetParams zero = {0}, first = {p}, copy{a};
  cudaMemsetParams zero = {0}, first = {p}, copy{a};
  // LOG: :[[#@LINE+1]]:{{.*}} warning: these values go to other members of 'hipPointerAttribute_t'
  cudaPointerAttributes attributes = {cudaMemoryTypeHost, 0, p, p, {1}};
}

// CHECK: __half_raw one = {.x = 0x3c00};
constexpr __half_raw one = {0x3c00};
static_assert(one.x == 0x3c00);
// CHECK: __half2_raw pair = {__half_raw{.x = 0x3c00}, __half_raw{.x = 0x4000}};
__half2_raw pair = {0x3c00, 0x4000};

// LOG: :[[#@LINE+1]]:{{.*}} warning: HIP aligns 'double4' to 32 bytes and CUDA to 16, so this struct has 64 bytes in place of 48 [record-layout]
struct Body { double2 mass; double4 place; };
static_assert(sizeof(Body) == 64);
class Tail {
  __device__ int size() const { return 1; }
public:
  // LOG: :[[#@LINE+1]]:{{.*}} has 96 bytes in place of 80 [record-layout]
  longlong4 a[2];
  unsigned short flag = 0;
};
static_assert(sizeof(Tail) == 96);
struct Unchanged { double4 a, b; float4 c; int *d, *e; };
struct Unknown { Body first; double4 place; };
