// nvcc never constructs a shared variable, and Clang refuses to try.
// RUN: not hipify --repair %s -o %t.cu 2> %t.log
// RUN: cat %t.cu | %check --match-full-lines
// RUN: FileCheck %s --check-prefix=LOG --implicit-check-not=error: < %t.log
struct Sum { float value = 0; };

__global__ void k(float *out) {
  __shared__ Sum sums[4][2];
  // CHECK: alignas(Sum) __shared__ char sums_bytes[sizeof(Sum[4][2])]; auto &sums = reinterpret_cast<Sum (&)[4][2]>(sums_bytes);
  __shared__ float plain[4];
  // CHECK: __shared__ float plain[4];
  *out = sums[0][1].value + plain[0];
}

__global__ void several() {
  __shared__ Sum first, *second;
  // LOG: shared-constructor.cu:[[@LINE-1]]:18: error{{:}} initialization is not supported
}
